#version 400
// args: --dialect=gl -fsyntax-only
subroutine void Defined() {}  // error[subroutine-type-has-body]: a body
subroutine void Step();
void run(int count) {}
subroutine(Step) void run() {}  // error[subroutine-overloaded]: overloaded
void main() {}
