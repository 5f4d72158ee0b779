/* glslang's default limits, for glslang_input_t::resource. */
#pragma once

#include "../Include/glslang_c_interface.h"

#ifdef __cplusplus
extern "C" {
#endif

GLSLANG_EXPORT const glslang_resource_t* glslang_default_resource(void);
/* One set of limits for the whole process to write to. They start at zero. */
GLSLANG_EXPORT glslang_resource_t* glslang_resource(void);
/* The defaults as lines of `Name value`. The text lasts as long as the process. */
GLSLANG_EXPORT const char* glslang_default_resource_string(void);
/* Sets the limits that such text names. A mistake in it is named on the error stream. */
GLSLANG_EXPORT void glslang_decode_resource_limits(glslang_resource_t* resources, char* text);

#ifdef __cplusplus
}
#endif
