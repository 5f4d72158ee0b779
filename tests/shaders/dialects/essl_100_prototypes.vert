#version 100
// args: --dialect=gl
void helper();
void helper();  // error[prototype-repeated]: 'helper'
void main() {}
