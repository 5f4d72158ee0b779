// The functions that the text defines for operations that WGSL lacks, as templates.
#pragma once

#include <string_view>

namespace gliss::text::wgsl {

// All that follows the function's name. A `$` and a letter stand for a type:
//
//   $A  of the first argument          $R  of the result
//   $U, $I, $F  like $A, but of u32, i32 or f32
//   $S  of the result's second member   $N  like $A, but of u32 if that is of bool
std::string_view helper_template(std::string_view name);

}  // namespace gliss::text::wgsl
