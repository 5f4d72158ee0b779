#version 450
#include "set.h"

layout(set = SET, binding = SLOT) buffer Data { int value; };

void main() { value = 1; }
