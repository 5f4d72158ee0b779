#version 450
// The file that defines `shade` may write the output.
// args: --dialect=gl -fsyntax-only -Wall -Werror
out vec2 uv;
void shade();
void main() { shade(); }
