// args: --dialect=gl
precision mediump float;  // error[precision-without-version]: compile with '-std=100'
void main() { mediump float unused; }
