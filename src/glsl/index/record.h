// How the parser and the checker add to the index. Each is called just after the checker has dealt
// with the name, and only if the context has an index.
#pragma once

#include "base/platform.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

// A use of what the name means in the current scope.
GLISS_COLD void index_use(Context& context, Name name, Span span);
// A further declaration of what the name means already, such as the one that sizes an array.
GLISS_COLD void index_redeclaration(Context& context, Name name, Span span);
// The name has just entered the current scope.
GLISS_COLD void index_binding(Context& context, Name name, const Symbol& symbol);
// A prototype or a definition.
GLISS_COLD void index_function(Context& context, FunctionId function, Span span);
// `call` is null if no overload matched.
GLISS_COLD void index_call(Context& context, Name name, Span span, size_t argument_count,
                           ExprId call);
// `base.name`, which gave `result`.
GLISS_COLD void index_field(Context& context, ExprId base, Name name, Span span, ExprId result);

// As the source has it. When checking ends, the tree renames a subroutine uniform.
Name declared_name(const Shader& shader, const Index& index, VariableId variable);

// Once the parser has ended: adds the declarations that the tree has kept, which are those of
// variables, parameters, members, structs and blocks.
void index_declarations(const Shader& shader, Index& index);

}  // namespace gliss::glsl
