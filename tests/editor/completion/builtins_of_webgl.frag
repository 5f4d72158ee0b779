// args: --dialect=webgl1
precision mediump float;
void main() {
  gl_
//   ^ offers: gl_FragColor texture2D varying
//   ^ omits: texture uint dFdx layout switch
}
