// args: --dialect=gl
precision mediump float;  // error: compile with '-std=100'
void main() { mediump float unused; }
