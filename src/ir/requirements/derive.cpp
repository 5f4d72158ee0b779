#include "ir/requirements/derive.h"

#include <string_view>
#include <utility>

#include "base/small_vector.h"
#include "ir/operands.h"
#include "ir/requirements/needs.h"
#include "ir/requirements/rules.h"
#include "ir/types.h"
#include "ir/views.h"
#include "spirv/operand_parser.h"

namespace gliss::ir {
namespace {

using spirv::Capability;
using spirv::OperandKind;

// Whether the instruction's enumerants, if its opcode has any, are ones that every module may use.
bool has_only_basic_operands(const Instruction& instruction) {
  switch (instruction.op) {
    case Op::Load:
      return instruction.operand_count() == 1;
    case Op::Store:
      return instruction.operand_count() == 2;
    case Op::Variable:
    case Op::SelectionMerge:
      return true;
    case Op::TypePointer:
      return PointerType(instruction).storage() == spirv::StorageClass::Function;
    case Op::LoopMerge:
      return Merge(instruction).control() <= static_cast<uint32_t>(spirv::LoopControl::DontUnroll);
    default:
      return !spirv::shape(instruction.op).has_enumerants;
  }
}

// A short cut past most of a module: any module may use these, whatever their types.
bool needs_nothing(const Module& module, Value value) {
  const Instruction& instruction = module[value];
  switch (instruction.op) {
    case Op::Load:
    case Op::Store:
    case Op::CompositeExtract:
    case Op::CompositeConstruct:
    case Op::VectorShuffle:
    case Op::FAdd:
    case Op::FSub:
    case Op::FMul:
    case Op::FDiv:
    case Op::VectorTimesScalar:
    case Op::FNegate:
    case Op::IAdd:
    case Op::ISub:
    case Op::IMul:
    case Op::UDiv:
    case Op::UMod:
    case Op::BitwiseAnd:
    case Op::BitwiseOr:
    case Op::ShiftLeftLogical:
    case Op::ShiftRightLogical:
    case Op::IEqual:
    case Op::ULessThan:
    case Op::SLessThan:
    case Op::FOrdLessThan:
    case Op::FOrdGreaterThan:
    case Op::Constant:
    case Op::ConstantComposite:
    case Op::SelectionMerge:
    case Op::BranchConditional:
    case Op::Branch:
      return has_only_basic_operands(instruction) && !instruction.flags.has(Flag::NonUniform) &&
             !module.may_be_annotated(value);
    default:
      return false;
  }
}

// Rules out the commonest instructions, if they have only basic operands.
bool may_name_scope(Op op) {
  using enum spirv::OpClass;
  constexpr Flags<spirv::OpClass> kWithoutScopes = {
      Arithmetic, Bit, Composite, ConstantCreation, ControlFlow, Conversion, RelationalAndLogical};
  return !kWithoutScopes.has(spirv::shape(op).op_class) && op != Op::Load && op != Op::Store &&
         op != Op::AccessChain && op != Op::Variable;
}

// The grammar's capabilities for these predate the extensions that reuse them.
bool is_plain_scan(OperandKind kind, Operand operand) {
  return kind == OperandKind::GroupOperation &&
         static_cast<spirv::GroupOperation>(operand.index) <= spirv::GroupOperation::ExclusiveScan;
}

// The writer chooses between the two forms of OpExtInst itself, and what a float atomic needs
// depends on its type alone.
bool has_needs_in_grammar(Op op) {
  return spirv::shape(op).has_requirements && !is_ext_inst(op) && op != Op::AtomicFAddEXT;
}

class Deriver {
 public:
  explicit Deriver(const Module& module) : module_(module), needs_(module) {}

  Requirements run(std::span<const Value> globals) && {
    needs_.add(OperandKind::MemoryModel, module_.memory_model);
    if (module_.bindless_handle_bits != 0) {
      needs_.add(Capability::BindlessTextureNV);
    }
    for (const EntryPoint& entry : module_.entry_points) {
      add_entry_point(entry);
    }
    for (const Value global : globals) {
      if (!needs_nothing(module_, global)) {
        add_instruction(global);
      }
    }
    for (const Value function : module_.functions()) {
      add_function(function);
    }
    add_small_type_needs(module_, globals, needs_);
    return std::move(needs_).settle();
  }

 private:
  void add_entry_point(const EntryPoint& entry) {
    if (entry.model >= spirv::ExecutionModel::RayGenerationKHR &&
        entry.model <= spirv::ExecutionModel::CallableKHR) {
      static constexpr Capability kRayTracing[] = {Capability::RayTracingKHR,
                                                   Capability::RayTracingNV};
      needs_.add_one_of(kRayTracing);
    } else {
      needs_.add(OperandKind::ExecutionModel, entry.model);
    }
    for (const Mode& mode : entry.modes) {
      needs_.add(OperandKind::ExecutionMode, mode.mode);
      if (mode.operands_are_ids) {
        needs_.add(spirv::find_instruction(Op::ExecutionModeId));
      }
    }
  }

  void add_function(Value function) {
    add_instruction(function);
    for (const Value parameter : module_.parameters(function)) {
      add_instruction(parameter);
    }
    for (const Value block : module_.blocks(function)) {
      for (Value value = module_.first_instruction(block); value; value = module_[value].next) {
        if (!needs_nothing(module_, value)) {
          add_instruction(value);
        }
      }
    }
  }

  void add_instruction(Value value) {
    const Instruction& instruction = module_[value];
    if (has_needs_in_grammar(instruction.op)) {
      needs_.add(spirv::find_instruction(instruction.op));
    }
    if (!has_only_basic_operands(instruction) ||
        (module_.memory_model == spirv::MemoryModel::Vulkan && may_name_scope(instruction.op))) {
      add_operands(instruction);
    }
    if (instruction.flags.has(Flag::NonUniform)) {
      needs_.add(Capability::ShaderNonUniform);
      if (instruction.op == Op::Load) {
        add_non_uniform_load_needs(module_, instruction, needs_);
      }
    }
    if (module_.may_be_annotated(value)) {
      add_decorations(value);
    }
    switch (instruction.op) {
      case Op::ExtInstImport:
        add_import(string_operand(instruction.operands()));
        break;
      case Op::ExtInst:
        if (const auto set = module_.instruction_set(ExtInst(instruction).import())) {
          needs_.add(spirv::find_instruction(*set, ExtInst(instruction).number()));
        }
        break;
      case Op::AccessChain:
      case Op::InBoundsAccessChain:
        add_access_chain_needs(module_, instruction, needs_);
        break;
      default:
        break;
    }
    if (instruction.op == kIntrinsic || instruction.op == kIntrinsicType) {
      add_intrinsic(instruction);
    } else {
      add_type_dependent_needs(module_, value, needs_);
    }
  }

  // What GL_EXT_spirv_intrinsics spells out needs what the grammar says, whether or not the source
  // lists it. Its operands have not been checked, so the rules that read their types do not apply.
  void add_intrinsic(const Instruction& intrinsic) {
    const auto op = intrinsic.literal<Op>(0);
    SmallVector<Operand> operands;
    for (uint32_t word = 2; word < intrinsic.operand_count(); word += 2) {
      operands.push_back(intrinsic.operand(word));
    }
    if (has_needs_in_grammar(op)) {
      needs_.add(spirv::find_instruction(op));
    }
    const bool names_set = op == Op::ExtInst && operands.size() > 1 && intrinsic.literal(1) != 0 &&
                           module_.op(operands[0]) == Op::ExtInstImport;
    if (const auto set = names_set ? module_.instruction_set(operands[0]) : std::nullopt) {
      needs_.add(spirv::find_instruction(*set, operands[1].index));
    }
  }

  void add_import(std::string_view name) {
    if (name.starts_with("NonSemantic.") && module_.version < SpirvVersion::V1_6) {
      needs_.add(spirv::Extension::KHR_non_semantic_info);
    } else if (const std::optional<spirv::Extension> extension = spirv::find_extension(name)) {
      needs_.add(*extension);
    }
  }

  void add_operands(const Instruction& instruction) {
    for (spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands()));
         parser.next();) {
      const OperandKind kind = parser.operand().kind;
      const Operand operand = instruction.operand(parser.operand().first);
      if (kind == OperandKind::IdScope) {
        add_scope(instruction, operand);
      } else if (spirv::category(kind) == spirv::Category::ValueEnum &&
                 !is_plain_scan(kind, operand)) {
        needs_.add(kind, operand.index);
      } else if (spirv::category(kind) == spirv::Category::BitEnum) {
        for (uint32_t bits = operand.index; bits != 0; bits &= bits - 1) {
          needs_.add(kind, bits & (~bits + 1));
        }
      }
    }
  }

  void add_scope(const Instruction& instruction, Value scope) {
    if (module_.memory_model == spirv::MemoryModel::Vulkan && instruction.op != Op::ReadClockKHR &&
        default_bits(module_, scope) == static_cast<uint64_t>(spirv::Scope::Device)) {
      needs_.add(Capability::VulkanMemoryModelDeviceScope);
    }
  }

  void add_decorations(Value value) {
    add_decorations_of(value);
    if (module_.op(value) == Op::TypeStruct) {
      for (uint32_t member = 0; member < module_[value].operand_count(); ++member) {
        add_decorations_of({value, member});
      }
    }
  }

  void add_decorations_of(Subject subject) {
    module_.for_each_annotation(subject, [&](const Annotation& annotation) {
      if (annotation.decoration == Annotation::kName) {
        return;
      }
      needs_.add(OperandKind::Decoration, annotation.decoration);
      if (annotation.decoration == spirv::Decoration::BuiltIn && !annotation.operands.empty()) {
        add_built_in_needs(module_, subject,
                           static_cast<spirv::BuiltIn>(annotation.operands[0].index), needs_);
      }
      if (annotation.form == Annotation::Form::Strings) {
        needs_.add(spirv::find_instruction(Op::DecorateString));
      } else if (annotation.form == Annotation::Form::Ids) {
        const bool is_member = subject.member != Subject::kWhole;
        needs_.add(spirv::find_instruction(is_member ? Op::MemberDecorateIdEXT : Op::DecorateId));
      }
    });
  }

  const Module& module_;
  Needs needs_;
};

}  // namespace

Requirements derive_requirements(const Module& module, std::span<const Value> globals) {
  return Deriver(module).run(globals);
}

}  // namespace gliss::ir
