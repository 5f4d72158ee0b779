// How GLSL spells SPIR-V's types.
#pragma once

#include <string>

#include "ir/module.h"

namespace gliss::reflection {

// Of a type that is not an array or a pointer. One that GLSL lacks has the name of its opcode.
std::string glsl_type_name(const ir::Module& module, ir::Value type);

// As in a layout qualifier: "rgba8_snorm". Empty for Unknown.
std::string glsl_format_name(spirv::ImageFormat format);

}  // namespace gliss::reflection
