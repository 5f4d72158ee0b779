#include "glsl/check/declarations/attributes.h"

#include <algorithm>
#include <map>

#include "base/static_table.h"
#include "glsl/check/expressions/make_expr.h"
#include "glsl/check/interface/stage_modes.h"

namespace gliss::glsl {
namespace {

using spirv::ExecutionMode;
using spirv::FunctionControl;
using spirv::LoopControl;
using spirv::SelectionControl;

struct AttributeRow {
  InlineText<31> name;
  AttributeTarget target = AttributeTarget::Other;
  Ext extension = Ext::None;
  uint32_t control = 0;
  // The control that this one contradicts.
  uint32_t opposite = 0;
  // Set if it takes a number.
  std::optional<uint32_t> lowest;
  // A hint that the target's SPIR-V lacks is dropped.
  SpirvVersion since = SpirvVersion::V1_0;
  std::optional<ExecutionMode> mode;
};

template <typename Control>
constexpr AttributeRow hint(InlineText<31> name, AttributeTarget target, Control control,
                            Control opposite) {
  const Ext extension = target == AttributeTarget::Function ? Ext::EXT_function_control_attributes
                                                            : Ext::EXT_control_flow_attributes;
  return {name, target, extension, static_cast<uint32_t>(control), static_cast<uint32_t>(opposite)};
}

constexpr AttributeRow counted(InlineText<31> name, LoopControl control, uint32_t lowest,
                               Ext extension = Ext::EXT_control_flow_attributes2,
                               SpirvVersion since = SpirvVersion::V1_4) {
  return {name, AttributeTarget::Loop, extension, static_cast<uint32_t>(control), 0, lowest, since};
}

constexpr AttributeRow mode(InlineText<31> name, Ext extension, ExecutionMode value) {
  return {.name = name, .target = AttributeTarget::Function, .extension = extension, .mode = value};
}

constexpr AttributeRow kAttributes[] = {
    hint("unroll", AttributeTarget::Loop, LoopControl::Unroll, LoopControl::DontUnroll),
    hint("dont_unroll", AttributeTarget::Loop, LoopControl::DontUnroll, LoopControl::Unroll),
    hint("loop", AttributeTarget::Loop, LoopControl::DontUnroll, LoopControl::Unroll),
    {.name = "dependency_infinite",
     .target = AttributeTarget::Loop,
     .extension = Ext::EXT_control_flow_attributes,
     .control = static_cast<uint32_t>(LoopControl::DependencyInfinite),
     .since = SpirvVersion::V1_1},
    counted("dependency_length", LoopControl::DependencyLength, 1, Ext::EXT_control_flow_attributes,
            SpirvVersion::V1_1),
    counted("min_iterations", LoopControl::MinIterations, 0),
    counted("max_iterations", LoopControl::MaxIterations, 0),
    counted("iteration_multiple", LoopControl::IterationMultiple, 1),
    counted("peel_count", LoopControl::PeelCount, 0),
    counted("partial_count", LoopControl::PartialCount, 0),
    counted("multiple_wait_queuesQCOM", LoopControl::MultipleWaitQueuesQCOM, 0,
            Ext::QCOM_multiple_wait_queues),
    hint("flatten", AttributeTarget::Selection, SelectionControl::Flatten,
         SelectionControl::DontFlatten),
    hint("dont_flatten", AttributeTarget::Selection, SelectionControl::DontFlatten,
         SelectionControl::Flatten),
    hint("branch", AttributeTarget::Selection, SelectionControl::DontFlatten,
         SelectionControl::Flatten),
    hint("inline", AttributeTarget::Function, FunctionControl::Inline, FunctionControl::DontInline),
    hint("noinline", AttributeTarget::Function, FunctionControl::DontInline,
         FunctionControl::Inline),
    mode("subgroup_uniform_control_flow", Ext::EXT_subgroup_uniform_control_flow,
         ExecutionMode::SubgroupUniformControlFlowKHR),
    mode("maximally_reconverges", Ext::EXT_maximal_reconvergence,
         ExecutionMode::MaximallyReconvergesKHR),
};

// As glslc, either extension for control flow gives the attributes of both.
Availability availability_of(const AttributeRow& row) {
  constexpr Availability kControlFlow =
      only(Ext::EXT_control_flow_attributes) | Ext::EXT_control_flow_attributes2;
  const bool is_control_flow = row.extension == Ext::EXT_control_flow_attributes ||
                               row.extension == Ext::EXT_control_flow_attributes2;
  return is_control_flow ? kControlFlow : only(row.extension);
}

const AttributeRow* find_row(Context& context, const Attribute& attribute, AttributeTarget target) {
  const std::string_view name = context.text(attribute.name);
  const auto* row =
      std::find_if(std::begin(kAttributes), std::end(kAttributes),
                   [&](const AttributeRow& each) { return each.name.view() == name; });
  const bool is_optional =
      row != std::end(kAttributes) && row->extension == Ext::QCOM_multiple_wait_queues;
  if (row == std::end(kAttributes)) {
    // GL_EXT_control_flow_attributes: an attribute is a hint, so one that is not understood only
    // warns.
    context.diagnostics.warning(attribute.span, "attribute-unknown"_diag, "unknown attribute '{}'",
                                name);
  } else if (row->target != target) {
    context.diagnostics.warning(attribute.span, "attribute-misplaced"_diag,
                                "attribute '{}' has no meaning here", name);
  } else if (attribute.arguments.size() != (row->lowest ? 1U : 0U) &&
             !(is_optional && attribute.arguments.empty())) {
    context.diagnostics.warning(attribute.span, "attribute-arguments"_diag,
                                "attribute '{}' takes {}", name,
                                row->lowest ? "one number" : "no arguments");
  } else if (context.require(availability_of(*row), attribute.span, "this attribute")) {
    return row;
  }
  return nullptr;
}

// GL_EXT_control_flow_attributes and GL_EXT_control_flow_attributes2: a count is a constant
// integer, and some counts cannot be 0. glslc compiles the loop all the same, so only the hint is
// lost, and nothing is returned.
std::optional<uint32_t> read_operand(Context& context, const Attribute& attribute,
                                     uint32_t lowest) {
  if (attribute.arguments.empty() || !attribute.arguments[0]) {
    return lowest;
  }
  const std::optional<int64_t> value = integer_value(context, attribute.arguments[0]);
  if (!value || *value < lowest) {
    context.tolerate(value && lowest != 0 ? RuleSet{} : kAsGlslc, attribute.span,
                     "attribute-value"_diag, "'{}' must be at least {}, and a constant integer",
                     context.text(attribute.name), lowest);
    return std::nullopt;
  }
  return static_cast<uint32_t>(*value);
}

}  // namespace

Id<ControlHints> apply_attributes(Context& context, std::span<const Attribute> attributes,
                                  AttributeTarget target) {
  ControlHints hints;
  std::map<uint32_t, uint32_t> operands;
  for (const Attribute& attribute : attributes) {
    const AttributeRow* row = find_row(context, attribute, target);
    if (row == nullptr) {
      continue;
    }
    const std::optional<uint32_t> operand =
        row->lowest ? read_operand(context, attribute, *row->lowest) : 0;
    if (!operand) {
      continue;
    }
    if (row->mode) {
      imply_mode(context, *row->mode);
    } else if (context.language.target().spirv_version() >= row->since) {
      hints.mask = (hints.mask & ~row->opposite) | row->control;
      if (row->lowest) {
        operands[row->control] = *operand;
      }
    }
  }
  // SPIR-V does not let a loop that must not be unrolled say how to unroll it.
  if ((hints.mask & static_cast<uint32_t>(LoopControl::DontUnroll)) != 0) {
    for (const LoopControl control : {LoopControl::PeelCount, LoopControl::PartialCount}) {
      hints.mask &= ~static_cast<uint32_t>(control);
      operands.erase(static_cast<uint32_t>(control));
    }
  }
  for (const auto& [control, operand] : operands) {
    hints.operands.push_back(operand);
  }
  return hints.mask != 0 ? context.shader.hints.add(std::move(hints)) : Id<ControlHints>{};
}

void apply_function_attributes(Context& context, std::span<const Attribute> attributes,
                               FunctionId function) {
  for (const Attribute& attribute : attributes) {
    const Id<ControlHints> added =
        apply_attributes(context, {&attribute, 1}, AttributeTarget::Function);
    if (!added) {
      continue;
    }
    Id<ControlHints>& hints = context.shader[function].hints;
    // GL_EXT_function_control_attributes: `inline` and `noinline` are the only hints of a function,
    // and each contradicts the other.
    if (hints && context.shader.hints[hints].mask != context.shader.hints[added].mask) {
      context.error(attribute.span, "function-attributes-conflict"_diag,
                    "'{}' cannot be both 'inline' and 'noinline'",
                    context.text(context.shader[function].name));
    }
    hints = added;
  }
}

}  // namespace gliss::glsl
