/* glslang's default limits, for glslang_input_t::resource. */
#pragma once

#include "../Include/glslang_c_interface.h"

#ifdef __cplusplus
extern "C" {
#endif

GLSLANG_EXPORT const glslang_resource_t* glslang_default_resource(void);

#ifdef __cplusplus
}
#endif
