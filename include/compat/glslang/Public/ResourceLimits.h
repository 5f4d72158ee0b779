// glslang's default limits, for TShader::parse.
#pragma once

#include <string>

#include "../Include/ResourceLimits.h"
#include "../Include/gliss_export.h"

GLISS_GLSLANG_API const TBuiltInResource* GetDefaultResources();
// One set of limits for the whole process to write to. They start at zero.
GLISS_GLSLANG_API TBuiltInResource* GetResources();
// The defaults as lines of `Name value`.
GLISS_GLSLANG_API std::string GetDefaultTBuiltInResourceString();
// Sets the limits that such text names. A mistake in it is named on the error stream.
GLISS_GLSLANG_API void DecodeResourceLimits(TBuiltInResource* resources, char* text);
