// Variables and their parts, with the rules that GLSL has for indices and SPIR-V has not.
#include <utility>

#include "ir/access.h"
#include "ir/decorations.h"
#include "ir/types.h"
#include "passes/legalize/forward_handles.h"
#include "passes/legalize/split_varying_structs.h"
#include "text/common/mentions.h"
#include "text/glsl/constants.h"
#include "text/glsl/expressions.h"
#include "text/glsl/helpers.h"
#include "text/glsl/interface.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using spirv::StorageClass;

// Whether a compiler of the text would work the value out.
bool is_constant_in_text(Context& context, Value value) {
  const ir::Module& module = context.module;
  if (!context.code.is_inline(value)) {
    const Spelling* spelling = context.spellings.find(value);
    return spelling != nullptr && !is_constant(module, value)
               ? spelling->is_constant
               : is_constant(module, value) || module.op(value) == Op::ExtInstImport;
  }
  bool is_known = true;
  for_each_mention(module, value,
                   [&](Value part) { is_known = is_known && is_constant_in_text(context, part); });
  return is_known;
}

// GLSL and ESSL make it an error for a constant index to be out of range, even in
// code that never runs. In SPIR-V it is only undefined.
bool may_be_refused_index(Context& context, Value composite_type, Value index) {
  const ir::Module& module = context.module;
  if (!is_constant_in_text(context, index)) {
    return false;
  }
  std::optional<uint64_t> length = ir::part_count(module, composite_type);
  if (ir::is_array(module, composite_type)) {
    const Value written = ir::ArrayType(module, composite_type).length();
    length = written ? context.defaults.lane(written) : INT32_MAX;
  }
  const std::optional<uint64_t> known =
      spirv::is_constant(module.op(index)) ? context.defaults.lane(index) : std::nullopt;
  return !known || !length || *known >= *length;
}

// Without any change of its sign, which an index does not need.
Value plain_index(const Context& context, Value index) {
  const ir::Module& module = context.module;
  while (context.code.is_inline(index) &&
         (module.op(index) == Op::Bitcast || module.op(index) == Op::CopyObject)) {
    const Value source = ir::Unary(module, index).operand();
    if (module.op(module.type_of(source)) != Op::TypeInt) {
      break;
    }
    index = source;
  }
  return index;
}

bool is_invocation_id(const ir::Module& module, Value index) {
  while (module.op(index) == Op::Bitcast || module.op(index) == Op::CopyObject) {
    index = ir::Unary(module, index).operand();
  }
  return module.op(index) == Op::Load &&
         ir::built_in(module, ir::Load(module, index).pointer()) == spirv::BuiltIn::InvocationId;
}

Expression index_text(Context& context, Value composite_type, Value index) {
  const ir::Module& module = context.module;
  // It must stand bare as the index of what a control shader writes, and it never changes.
  if (is_invocation_id(module, index)) {
    return {"gl_InvocationID"};
  }
  if (may_be_refused_index(context, composite_type, index)) {
    return call_helper(context, "at_run_time", {}, {as_scalar(context, index, ScalarType::Int)});
  }
  if (const std::optional<uint64_t> known = ir::constant_bits(module, index)) {
    return {std::to_string(*known)};
  }
  index = plain_index(context, index);
  return bit_width(scalar_of(context, index)) == 32 ? operand(context, index)
                                                    : as_scalar(context, index, ScalarType::Int);
}

// The outermost index of some variables must be a constant in some versions.
void check_first_index(Context& context, Value pointer, const ir::Access& access) {
  const ir::Module& module = context.module;
  const Value type = ir::stored_type(module, access.root);
  const Value index = access.indices[0];
  if (!ir::is_array(module, type) || module.op(access.root) != Op::Variable ||
      (is_constant(module, index) && !may_be_refused_index(context, type, index))) {
    return;
  }
  const StorageClass storage = ir::Variable(module, access.root).storage();
  if (is_block_variable(module, access.root) || passes::is_opaque(module, type)) {
    if ((module[pointer].flags | module[index].flags).has(ir::Flag::NonUniform)) {
      context.refuse("a non-uniform index");
    }
    context.require(feature_to_choose(module, access.root));
  } else if (storage == StorageClass::Output && context.is_es() &&
             context.translation.stage == Stage::Fragment && !ir::built_in(module, access.root)) {
    context.refuse("a fragment output that is chosen at run time");
  }
}

}  // namespace

Expression part_of(Context& context, Expression whole, Value& type, Value index) {
  const ir::Module& module = context.module;
  const Value outer = type;
  const std::optional<uint64_t> known = ir::constant_bits(module, index);
  type = ir::part_type(module, outer, known.value_or(0));
  if (module.op(outer) == Op::TypeStruct) {
    return member(std::move(whole), member_name(context, outer, static_cast<uint32_t>(*known)));
  }
  if (module.op(outer) == Op::TypeVector && known && *known < ir::component_count(module, outer)) {
    const uint8_t component[] = {static_cast<uint8_t>(*known)};
    return swizzle(std::move(whole), component);
  }
  type = ir::element_type(module, outer);
  Expression element = subscript(std::move(whole), index_text(context, outer, index));
  return wraps_elements(context, outer) ? member(std::move(element), kWrappedArray) : element;
}

Expression pointer_expression(Context& context, Value pointer) {
  const ir::Module& module = context.module;
  if (module.op(pointer) == kSwizzlePointer) {
    SmallVector<uint8_t, 4> components;
    for (const ir::Operand component : module[pointer].operands().subspan(1)) {
      components.push_back(static_cast<uint8_t>(component.index));
    }
    return swizzle(pointer_expression(context, module[pointer].operand(0)), components);
  }
  const ir::Access access = ir::trace_access(module, pointer);
  Expression text = operand(context, access.root);
  if (access.indices.empty()) {
    return text;
  }
  check_first_index(context, pointer, access);
  Value type = ir::stored_type(module, access.root);
  std::span<const Value> indices = access.indices;
  if (const std::string& builtin = context.spellings[access.root].member; !builtin.empty()) {
    text = member(subscript(std::move(text), index_text(context, type, indices[0])), builtin);
    type = ir::element_type(module, type);
    indices = indices.subspan(1);
  }
  for (const Value index : indices) {
    text = part_of(context, std::move(text), type, index);
  }
  return text;
}

void check_write(Context& context, Value pointer) {
  const ir::Module& module = context.module;
  if (context.translation.stage != Stage::TessControl) {
    return;
  }
  const bool is_swizzled = module.op(pointer) == kSwizzlePointer;
  const ir::Access access =
      ir::trace_access(module, is_swizzled ? module[pointer].operand(0) : pointer);
  if (module.op(access.root) == Op::Variable && passes::is_per_vertex(module, access.root) &&
      (access.indices.empty() || !is_invocation_id(module, access.indices[0]))) {
    context.refuse("a write to the output of a vertex other than 'gl_InvocationID'");
  }
}

}  // namespace gliss::text::gl
