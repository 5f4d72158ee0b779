// A shader's blocks as C structs whose members lie where the shader's do.
#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "gliss/reflect.h"
#include "reflect/c_names.h"

namespace gliss::reflection {

// Thrown when there can be no header.
struct HeaderError {
  std::string reason;
};

// A header while it is being written.
struct CHeader {
  std::string prefix;
  std::string text;
  CNames scope;
  // The name that each struct has got, by the name that it asked for and its contents.
  std::map<std::pair<std::string, std::string>, std::string> struct_names;
};

// The types of the blocks that the host fills or reads.
std::vector<const Type*> host_blocks(const Reflection& reflection);

// Declares those blocks and the structs that they lead to, but none that the header has already.
// `struct_names` has the name to ask for, for each of the reflection's structs.
void add_structs(const Reflection& reflection, std::span<const std::string> struct_names,
                 CHeader& header);

}  // namespace gliss::reflection
