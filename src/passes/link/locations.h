// Gives a location to each input and output of a program that has none.
//
// Attributes and fragment outputs take the lowest that are free, in order of declaration, and
// gl_Vertex and its kin their customary ones. Between two stages, variables of one name get one
// location. Those go in alphabetical order, so that stages which declare the same ones also agree
// when they are compiled apart.
//
// An input that the stage before does not write is removed, or if it is used, reads zero.
#pragma once

#include "passes/program.h"

namespace gliss::passes {

void assign_locations(const Program& program);

}  // namespace gliss::passes
