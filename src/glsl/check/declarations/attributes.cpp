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

// glslc takes the second extension's attributes under the first.
Availability availability_of(const AttributeRow& row) {
  return row.extension == Ext::EXT_control_flow_attributes2
             ? only(row.extension) | Ext::EXT_control_flow_attributes
             : only(row.extension);
}

const AttributeRow* find_row(Context& context, const Attribute& attribute, AttributeTarget target) {
  const std::string_view name = context.text(attribute.name);
  const auto* row =
      std::find_if(std::begin(kAttributes), std::end(kAttributes),
                   [&](const AttributeRow& each) { return each.name.view() == name; });
  const bool is_optional =
      row != std::end(kAttributes) && row->extension == Ext::QCOM_multiple_wait_queues;
  if (row == std::end(kAttributes)) {
    context.diagnostics.warning(attribute.span, "unknown attribute '{}'", name);
  } else if (row->target != target) {
    context.diagnostics.warning(attribute.span, "attribute '{}' has no meaning here", name);
  } else if (attribute.arguments.size() != (row->lowest ? 1U : 0U) &&
             !(is_optional && attribute.arguments.empty())) {
    context.diagnostics.warning(attribute.span, "attribute '{}' takes {}", name,
                                row->lowest ? "one number" : "no arguments");
  } else if (context.require(availability_of(*row), attribute.span, "this attribute")) {
    return row;
  }
  return nullptr;
}

uint32_t read_operand(Context& context, const Attribute& attribute, uint32_t lowest) {
  if (attribute.arguments.empty()) {
    return lowest;
  }
  const int64_t value =
      require_integer(context, attribute.arguments[0], "an attribute's argument").value_or(lowest);
  if (value < lowest) {
    context.error(attribute.span, "'{}' must be at least {}", context.text(attribute.name), lowest);
  }
  return static_cast<uint32_t>(value);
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
    const uint32_t operand = row->lowest ? read_operand(context, attribute, *row->lowest) : 0;
    if (row->mode) {
      imply_mode(context, *row->mode);
    } else if (context.language.target().spirv_version() >= row->since) {
      hints.mask = (hints.mask & ~row->opposite) | row->control;
      if (row->lowest) {
        operands[row->control] = operand;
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

}  // namespace gliss::glsl
