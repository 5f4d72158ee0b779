// What the WebGL specifications forbid beyond ESSL: WebGL 1.0 sections 4.3 and 6, which make
// appendix A of ESSL 1.00 binding, and WebGL 2.0 section 5.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// Looks at the finished tree.
void check_webgl_restrictions(Context& context);

}  // namespace gliss::glsl
