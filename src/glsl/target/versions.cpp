// The features that the target's version of SPIR-V cannot have, not even by an extension. SPIR-V's
// grammar and the dependencies of its extensions give the versions.
#include "spirv/versions.h"

#include <optional>

#include "glsl/builtins/functions.h"
#include "glsl/target/rules.h"
#include "glsl/tree/memory_model.h"

namespace gliss::glsl {
namespace {

using spirv::Extension;
using spirv::LeastVersion;
using spirv::OperandKind;

// Keeps the first use of the newest feature, so that one message names a version that will do.
class NewestFeature {
 public:
  explicit NewestFeature(const TargetCheck& check)
      : check_(check), shader_(check.shader), version_(shader_.language.target().spirv_version()) {}

  void find() {
    note_stage();
    for (const VariableId id : shader_.globals) {
      note_variable(id);
    }
    for (const ExprId call : check_.builtin_calls) {
      note_builtin_call(call);
    }
    for (const ExprId call : check_.calls) {
      const std::optional<SpirvInstruction>& spelled =
          shader_[shader_[call].function()].instruction;
      if (spelled && !spelled->set) {
        note_instruction(spelled->opcode, shader_[call].span);
      }
    }
  }

  void report() const {
    if (!newest_.is_met_by(version_)) {
      check_.diagnostics.error(span_, "needs-later-spirv"_diag,
                               "the shader needs '{0}', and so SPIR-V 1.{1}: raise '--target-env' "
                               "or pass '--target-spv=spv1.{1}'",
                               newest_.feature, newest_.minor);
    }
  }

 private:
  bool is_news(LeastVersion least) const {
    return least.minor > newest_.minor && !least.is_met_by(version_);
  }

  void note(LeastVersion least, Span span) {
    if (is_news(least)) {
      newest_ = least;
      span_ = span;
    }
  }

  template <typename Enum>
  static LeastVersion version_of(OperandKind kind, Enum value) {
    return spirv::least_version(spirv::find_enumerant(kind, static_cast<uint32_t>(value)));
  }

  void note_instruction(uint32_t opcode, Span span) {
    if (const auto op = static_cast<spirv::Op>(opcode); spirv::shape(op).has_requirements) {
      note(spirv::least_version(spirv::find_instruction(op)), span);
    }
  }

  // What has no place of its own is reported at the entry point.
  void note_stage() {
    const Language& language = shader_.language;
    const Span entry = shader_[shader_.entry_point].span;
    if ((language.stage() == Stage::Task || language.stage() == Stage::Mesh) &&
        language.is_enabled(Ext::EXT_mesh_shader)) {
      note(spirv::least_version(Extension::EXT_mesh_shader), entry);
    }
    if (const std::optional<ExprId> reason = reason_for_vulkan_memory_model(shader_, check_.kept)) {
      note(spirv::least_version(Extension::KHR_vulkan_memory_model),
           *reason ? shader_[*reason].span : entry);
    }
    for (const DecorationOrMode& mode : shader_.modes) {
      note(version_of(OperandKind::ExecutionMode, mode.code), entry);
      if (mode.operand_kind == DecorationOrMode::OperandKind::Ids) {
        note(spirv::least_version(spirv::find_instruction(spirv::Op::ExecutionModeId)), entry);
      }
    }
    for (const uint32_t capability : shader_.spirv_capabilities) {
      if (const spirv::Entry* known = spirv::find_enumerant(OperandKind::Capability, capability)) {
        note(spirv::own_least_version(*known), entry);
      }
    }
  }

  void note_variable(VariableId id) {
    const Variable& variable = shader_[id];
    const Layout& layout = shader_.layout_of(id);
    const Storage storage = variable.qualifiers.storage;
    if (layout.builtin) {
      // A built-in is declared only if the module's code names it.
      if (const LeastVersion least = version_of(OperandKind::BuiltIn, *layout.builtin);
          is_news(least)) {
        if (const Span use = check_.first_use_in_code(id); use.begin) {
          note(least, use);
        }
      }
    } else if (storage == Storage::Shared &&
               shader_.types.is_block(shader_.types.without_arrays(variable.type))) {
      note(spirv::least_version(Extension::KHR_workgroup_memory_explicit_layout), variable.span);
    } else if (storage == Storage::HitObjectAttributeNV) {
      note(spirv::least_version(Extension::NV_shader_invocation_reorder), variable.span);
    } else if (storage == Storage::HitObjectAttributeEXT) {
      note(spirv::least_version(Extension::EXT_shader_invocation_reorder), variable.span);
    }
    for (const DecorationOrMode& decoration : shader_.annotations[layout.decorations]) {
      note(version_of(OperandKind::Decoration, decoration.code), variable.span);
    }
  }

  void note_builtin_call(ExprId call) {
    const Action& action = builtin_function(shader_[call].payload).action;
    // The other kinds have no opcode of the core set, or one that every version has.
    if (action.kind == ActionKind::Instruction || action.kind == ActionKind::PerLane ||
        action.kind == ActionKind::Barrier || action.kind == ActionKind::Cooperative ||
        action.kind == ActionKind::ImageProcessing) {
      const std::span<const ExprId> arguments = shader_.operands(call);
      note_instruction(action.opcode(arguments.empty() ? ScalarType::Uint
                                                       : shader_.type_of(arguments[0]).scalar),
                       shader_[call].span);
    }
  }

  const TargetCheck& check_;
  const Shader& shader_;
  SpirvVersion version_;
  LeastVersion newest_;
  Span span_;
};

}  // namespace

void check_spirv_version(const TargetCheck& check) {
  NewestFeature newest(check);
  newest.find();
  newest.report();
}

}  // namespace gliss::glsl
