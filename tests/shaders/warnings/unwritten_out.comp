#version 450
// args: -Wunwritten-out
void half_done(out float written,
               out float forgotten,  // warning[unwritten-out]: 'out' parameter 'forgotten' is never written [-Wunwritten-out]
               inout float kept) {
  written = kept;
}
void main() {}
