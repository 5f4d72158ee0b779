// args: --dialect=webgl1 -fgl-extensions=WEBGL_draw_buffers
// error[device-extension-name]@0: 'WEBGL_draw_buffers'
void main() {}
