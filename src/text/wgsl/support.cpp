// Refuses what no rewriting can bring into WGSL, at the first instruction that uses it. The later
// steps refuse what only they can see, and the printer any operation that its tables lack.
#include <algorithm>
#include <optional>
#include <utility>

#include "gliss/names.h"
#include "ir/operands.h"
#include "ir/walk.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

using spirv::ExecutionMode;

// Those that WGSL has, and those that only promise something or describe what WebGPU does anyway.
// EarlyFragmentTests is looked at with the interface.
constexpr ExecutionMode kAcceptedModes[] = {
    ExecutionMode::OriginUpperLeft,    ExecutionMode::OriginLowerLeft,
    ExecutionMode::LocalSize,          ExecutionMode::LocalSizeId,
    ExecutionMode::DepthReplacing,     ExecutionMode::DepthGreater,
    ExecutionMode::DepthLess,          ExecutionMode::DepthUnchanged,
    ExecutionMode::EarlyFragmentTests, ExecutionMode::FPFastMathDefault,
};

bool is_buffer_class(StorageClass storage) {
  return storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer ||
         storage == StorageClass::PushConstant;
}

bool has_address_space(StorageClass storage) {
  return is_buffer_class(storage) || storage == StorageClass::Function ||
         storage == StorageClass::Private || storage == StorageClass::Workgroup ||
         storage == StorageClass::Input || storage == StorageClass::Output ||
         storage == StorageClass::UniformConstant;
}

class SupportChecker {
 public:
  explicit SupportChecker(Context& context) : context_(context), module_(context.module) {}

  void run() {
    check_entry_point();
    ir::for_each_instruction(module_, [&](Value value) { check_instruction(value); });
  }

 private:
  void check_entry_point() {
    const Stage stage = context_.stage();
    if (stage != Stage::Vertex && stage != Stage::Fragment && stage != Stage::Compute) {
      context_.refuse(context_.entry, "wgsl-stage"_diag,
                      "WGSL has vertex, fragment and compute shaders, but no '{}' stage",
                      stage_extension(stage));
    }
    for (const ir::Mode& mode : module_.entry_points.front().modes) {
      if (std::ranges::find(kAcceptedModes, mode.mode) == std::end(kAcceptedModes)) {
        context_.refuse(
            context_.entry, "wgsl-mode"_diag, "WGSL has no form of the mode '{}'",
            mode.mode == ExecutionMode::Xfb
                ? "transform feedback"
                : spirv::name(spirv::OperandKind::ExecutionMode, static_cast<uint32_t>(mode.mode)));
      }
    }
  }

  void check_instruction(Value value) {
    const ir::Instruction& instruction = module_[value];
    context_.instruction_classes.add(spirv::shape(instruction.op).op_class);
    check_type(instruction.type, value);
    if (instruction.op == Op::Store) {
      check_type(module_.type_of(ir::Store(instruction).object()), value);
    } else if (instruction.op == Op::ExtInst) {
      const std::optional<spirv::Std450> function = ir::as_std450(module_, value);
      if (function >= spirv::Std450::InterpolateAtCentroid &&
          function <= spirv::Std450::InterpolateAtOffset) {
        context_.refuse(value, "wgsl-operation"_diag,
                        "WGSL cannot interpolate an input at a place that the shader chooses");
      }
    }
  }

  // Recurses as deeply as types nest, which the reader and the checker limit.
  void check_type(Value type, Value user) {
    if (!type || std::exchange(is_checked_[type], 1) != 0) {
      return;
    }
    switch (const Op op = module_.op(type)) {
      case Op::TypeVoid:
      case Op::TypeBool:
      case Op::TypeSampler:
      case Op::TypeImage:
      case Op::TypeSampledImage:
        break;
      case Op::TypeInt:
      case Op::TypeFloat:
        check_number(type, user);
        break;
      case Op::TypeVector:
      case Op::TypeMatrix:
        if (context_.part_count(type) > 4) {
          context_.refuse(user, "wgsl-type"_diag, "WGSL has no vectors of more than 4 components");
        }
        [[fallthrough]];
      case Op::TypeArray:
      case Op::TypeRuntimeArray:
        check_type(ir::element_type(module_, type), user);
        break;
      case Op::TypeStruct:
        for (const Value member : ir::StructType(module_, type).members()) {
          check_type(member, user);
        }
        break;
      case Op::TypePointer:
        check_pointer(ir::PointerType(module_, type), user);
        break;
      default:
        context_.refuse(user, "wgsl-type"_diag, "WGSL has no type like {}", spirv::name(op));
    }
  }

  void check_number(Value type, Value user) {
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, type);
    if (scalar != ScalarType::Int && scalar != ScalarType::Uint && scalar != ScalarType::Float &&
        scalar != ScalarType::Float16) {
      context_.refuse(user, "wgsl-type"_diag, "WGSL has no {}-bit {}{}",
                      ir::NumberType(module_, type).width(),
                      module_.op(type) == Op::TypeInt ? "integers" : "floats",
                      scalar == ScalarType::BFloat16 ? " with bfloat16's exponent" : "");
    }
  }

  void check_pointer(const ir::PointerType& pointer, Value user) {
    switch (const StorageClass storage = pointer.storage()) {
      case StorageClass::PhysicalStorageBuffer:
        context_.refuse(user, "wgsl-type"_diag, "WGSL has no buffer references");
      case StorageClass::Image:
        context_.refuse(user, "wgsl-atomic"_diag, "WGSL has no atomic operations on images");
      default:
        if (!has_address_space(storage)) {
          context_.refuse(
              user, "wgsl-type"_diag, "WGSL has no address space like '{}'",
              spirv::name(spirv::OperandKind::StorageClass, static_cast<uint32_t>(storage)));
        }
        // A buffer may have members of any type, so long as the shader does not use them.
        if (!is_buffer_class(storage)) {
          check_type(pointer.pointee(), user);
        }
    }
  }

  Context& context_;
  const ir::Module& module_;
  IdMap<ir::Instruction, uint8_t> is_checked_;
};

}  // namespace

void check_support(Context& context) { SupportChecker(context).run(); }

}  // namespace gliss::text::wgsl
