// The steps from a module to one that the WGSL printer can spell, each in the file of its name.
// write.cpp says why they have their order. Any of them may refuse the shader.
#pragma once

#include "text/common/code.h"
#include "text/wgsl/context.h"

namespace gliss::text::wgsl {

// support.cpp: refuses the stages, modes, types and storage classes that WGSL lacks.
void check_support(Context& context);

// overrides.cpp: leaves no specialisation constant in the code but scalars that become overrides.
void settle_overrides(Context& context);

// pointers.cpp: leaves no pointer argument but a whole local variable that the call has only once.
void restrict_pointer_arguments(Context& context);

// resources.cpp: gives each texture, sampler and buffer a variable of its own, and lists them with
// the ways that they are used.
void split_resources(Context& context);

// textures.cpp: leaves only the accesses to images that one of WGSL's functions makes.
void simplify_texture_accesses(Context& context);

// barriers.cpp: folds memory barriers into the control barriers, whose semantics then name the
// functions to call.
void merge_barriers(Context& context);

// buffers.cpp: gives each buffer a type that has the host's offsets under WGSL's rules, and each
// target of an atomic operation an atomic type.
void lay_out_memory(Context& context);

// draw_parameters.cpp: makes private variables of the built-ins that the host must supply.
void detach_draw_parameters(Context& context);

// interface.cpp: leaves only inputs and outputs that are one built-in or one location each, have
// WGSL's types, and are used in the entry point's own function.
void flatten_interface(Context& context);

// early_values.cpp: keeps WGSL from finding errors in expressions that it evaluates early.
void defer_early_values(Context& context);

// arguments.cpp: takes out the copies of arguments that are not needed. It leaves calls that SPIR-V
// would not allow.
void simplify_arguments(Context& context);

// These two work on the recovered statements.
// behaviors.cpp: adds the jumps that WGSL's analysis of behaviours asks for.
void complete_behaviors(Context& context, Code& code);
// uniformity.cpp: makes each barrier's control flow uniform by WGSL's analysis.
void prove_uniformity(Context& context, Code& code);

}  // namespace gliss::text::wgsl
