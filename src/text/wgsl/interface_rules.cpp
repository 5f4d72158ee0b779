#include "text/wgsl/interface_rules.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "ir/decorations.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"

namespace gliss::text::wgsl {
namespace {

using spirv::BuiltIn;
using spirv::Decoration;

constexpr uint32_t kMostClipDistances = 8;

// Each would change what the shader reads or where its output goes.
constexpr Decoration kMissingDecorations[] = {Decoration::PerVertexKHR, Decoration::PerPrimitiveEXT,
                                              Decoration::ExplicitInterpAMD, Decoration::PerViewNV};

bool discards(Op op) {
  return op == Op::Kill || op == Op::TerminateInvocation || op == Op::DemoteToHelperInvocation;
}

}  // namespace

// WebGPU draws each point as one pixel, which is also what a smaller size gives.
void check_use_of_varying(Context& context, Value variable, Value user) {
  const ir::Module& module = context.module;
  if (module.op(user) != Op::Store || ir::built_in(module, variable) != BuiltIn::PointSize) {
    return;
  }
  const std::optional<uint64_t> bits = ir::constant_bits(module, ir::Store(module, user).object());
  if (!bits || std::bit_cast<float>(static_cast<uint32_t>(*bits)) > 1) {
    context.refuse(user, "wgsl-builtin"_diag,
                   "WebGPU's points are one pixel wide, so gl_PointSize can only be set to 1.0");
  }
}

void check_varying_part(Context& context, const VaryingPart& part, StorageClass storage,
                        std::span<const VaryingPart> sharing, Value blamed) {
  const ir::Module& module = context.module;
  if (part.builtin) {
    if (find_builtin_row(*part.builtin, context.stage(), storage) == nullptr) {
      context.refuse(
          blamed, "wgsl-builtin"_diag, "WGSL has no built-in like '{}' in this stage",
          spirv::name(spirv::OperandKind::BuiltIn, static_cast<uint32_t>(*part.builtin)));
    }
    if (part.builtin == BuiltIn::ClipDistance &&
        context.part_count(part.type) > kMostClipDistances) {
      context.refuse(blamed, "wgsl-limit"_diag, "WGSL has at most {} clip distances",
                     kMostClipDistances);
    }
    return;
  }
  for (const Decoration decoration : kMissingDecorations) {
    if (module.has_decoration(part.variable, decoration)) {
      context.refuse(
          blamed, "wgsl-varying"_diag, "WGSL has no inputs or outputs that are '{}'",
          spirv::name(spirv::OperandKind::Decoration, static_cast<uint32_t>(decoration)));
    }
  }
  const ScalarType scalar = ir::scalar_type_of(module, part.type).value_or(ScalarType::Bool);
  const bool has_type =
      scalar == ScalarType::Float16 || (scalar != ScalarType::Bool && bit_width(scalar) == 32);
  if (!has_type || context.stage() == Stage::Compute || part.location > INT32_MAX ||
      uint64_t{part.component} + ir::component_count(module, part.type) > 4) {
    context.refuse(
        blamed, "wgsl-varying"_diag,
        "a location in WGSL holds up to four of f32, f16, i32 or u32, and '{}' is not that",
        part.name);
  }
  if (!sharing.empty() && ir::scalar_type_of(module, sharing[0].type) != scalar) {
    context.refuse(blamed, "wgsl-varying"_diag,
                   "a location in WGSL has one type, but '{}' and '{}' share location {}",
                   sharing[0].name, part.name, part.location);
  }
}

// WGSL, "Input-output Locations".
void check_blend_sources(Context& context) {
  const ir::Module& module = context.module;
  std::vector<Value> colors = passes::variables_in(module, StorageClass::Output);
  std::erase_if(colors, [&](Value output) { return ir::built_in(module, output).has_value(); });
  const auto source_of = [&](Value output) {
    return *module.decoration_value(output, Decoration::Index);
  };
  if (std::ranges::none_of(colors, source_of)) {
    return;
  }
  if (colors.size() != 2 || source_of(colors[0]) != 0 || source_of(colors[1]) != 1 ||
      module.decoration_value(colors[1], Decoration::Location) != 0 ||
      module.type_of(colors[0]) != module.type_of(colors[1])) {
    context.refuse(
        colors.back(), "wgsl-varying"_diag,
        "dual-source blending in WGSL needs exactly two outputs, of one type, at location 0");
  }
}

// Without the mode, a device tests early only where nobody can tell.
void check_early_tests(Context& context) {
  const ir::Module& module = context.module;
  if (module.entry_points.front().find_mode(spirv::ExecutionMode::EarlyFragmentTests) == nullptr) {
    return;
  }
  bool can_tell = std::ranges::any_of(context.resources, &Resource::is_written);
  for (const BuiltIn output : {BuiltIn::FragDepth, BuiltIn::SampleMask}) {
    can_tell |=
        static_cast<bool>(passes::find_builtin(module, StorageClass::Output, output).variable);
  }
  ir::for_each_instruction(module, [&](Value value) { can_tell |= discards(module.op(value)); });
  if (can_tell) {
    context.refuse(context.entry, "wgsl-mode"_diag,
                   "WGSL cannot ask for early fragment tests, which matter to a shader that "
                   "discards, or writes memory, depth or a sample mask");
  }
}

}  // namespace gliss::text::wgsl
