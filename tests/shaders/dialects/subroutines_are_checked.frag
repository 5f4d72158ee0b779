#version 400
// args: --dialect=gl -fsyntax-only
subroutine vec4 Shade(float amount);
subroutine(Shade) vec4 grey(float amount) { return vec4(amount); }
subroutine(Shade) vec3 wrong(float amount) { return vec3(amount); }  // error[subroutine-type-mismatch]: does not match a subroutine type 'Shade'
subroutine uniform Shade shades[2];
uniform Shade plain;  // error[subroutine-variable]: needs 'subroutine uniform'
out vec4 color;
void main() {
  color = shades[1](0.5);
  color = shades[0](true);  // error[subroutine-call-mismatch]: cannot be called this way
}
