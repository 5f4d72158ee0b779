#version 450
void main() {
  int a = 1 + sizeof;  // error[reserved-word]: 'sizeof'
  a = 2 #define B;  // error[directive-inside-line]: must start its line
}
float unfinished =  // error[unexpected-end-of-file]: before the end of the file
