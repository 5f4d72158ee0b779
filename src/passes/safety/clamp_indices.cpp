#include "passes/safety/clamp_indices.h"

#include <algorithm>

#include "ir/access.h"
#include "ir/builder.h"
#include "ir/types.h"
#include "ir/views.h"
#include "ir/walk.h"

namespace gliss::passes {
namespace {

using ir::Op;
using ir::Value;
using spirv::Std450;

class IndexClamper {
 public:
  explicit IndexClamper(ir::Module& module) : module_(module), builder_(module) {}

  void visit(Value value) {
    const Op op = module_.op(value);
    if (ir::is_access_chain(op)) {
      builder_.move_before(value);
      clamp_chain(value);
    } else if (op == Op::VectorExtractDynamic || op == Op::VectorInsertDynamic) {
      builder_.move_before(value);
      const std::span<Value> operands = module_[value].operands();
      clamp_into(module_.type_of(operands.front()), operands.back());
    }
  }

 private:
  ScalarType scalar_of(Value value) const {
    return ir::scalar_type_of(module_, module_.type_of(value)).value_or(ScalarType::Int);
  }

  // SPIR-V takes every index as signed, whatever its type.
  void clamp_to(Value& index, Value last) {
    builder_.set_flags(module_[index].flags & ir::Flag::NonUniform);
    index = builder_.std450(Std450::SClamp, module_.type_of(index),
                            {index, builder_.constant(scalar_of(index), 0), last});
    builder_.set_flags({});
  }

  void clamp_below_constant(Value& index, uint32_t length) {
    const ScalarType scalar = scalar_of(index);
    const uint64_t largest = (uint64_t{1} << (bit_width(scalar) - 1)) - 1;
    const uint64_t last = std::min<uint64_t>(length - 1, largest);
    if (const std::optional<uint64_t> known = ir::constant_bits(module_, index)) {
      index = builder_.constant(scalar, *known > largest ? 0 : std::min(*known, last));
    } else {
      clamp_to(index, builder_.constant(scalar, last));
    }
  }

  void clamp_below(Value& index, Value length) {
    const uint32_t width = std::max(bit_width(scalar_of(index)), bit_width(scalar_of(length)));
    const ScalarType scalar = integer_type(width, true);
    const Value type = builder_.scalar_type(scalar);
    const auto widen = [&](Value value, Op conversion) {
      if (module_.type_of(value) == type) {
        return value;
      }
      const Value wide = builder_.emit(
          bit_width(scalar_of(value)) == width ? Op::Bitcast : conversion, type, {value});
      module_[wide].flags = module_[value].flags & ir::Flag::NonUniform;
      return wide;
    };
    index = widen(index, Op::SConvert);
    // A run-time sized array may be empty.
    const Value one = builder_.constant(scalar, 1);
    const Value count = builder_.std450(Std450::SMax, type, {widen(length, Op::SConvert), one});
    clamp_to(index, builder_.emit(Op::ISub, type, {count, one}));
  }

  void clamp_into(Value type, Value& index) {
    const Op op = module_.op(type);
    if (const std::optional<uint32_t> length = ir::part_count(module_, type)) {
      clamp_below_constant(index, std::max(*length, 1U));
    } else if (op == Op::TypeArray) {
      clamp_below(index, ir::ArrayType(module_, type).length());
    } else if (op == Op::TypeVectorIdEXT) {
      clamp_below(index, ir::LongVectorType(module_, type).count());
    }
  }

  // The length of the run-time sized array that the chain reaches with its first `count` indices.
  Value run_time_length(Value chain, size_t count) {
    const ir::AccessChain view(module_, chain);
    ir::Access access = ir::trace_access(module_, view.base());
    access.indices.append(view.indices().first(count));
    const std::optional<spirv::StorageClass> storage =
        ir::storage_class(module_, module_.type_of(chain));
    const bool is_uniform_block =
        storage == spirv::StorageClass::Uniform &&
        module_.has_decoration(ir::without_arrays(module_, ir::stored_type(module_, access.root)),
                               spirv::Decoration::Block);
    if (access.indices.empty() || storage == spirv::StorageClass::PhysicalStorageBuffer ||
        is_uniform_block) {
      return {};
    }
    const uint64_t member = ir::constant_bits(module_, access.indices.back()).value_or(0);
    access.indices.pop_back();
    builder_.set_flags(module_[chain].flags & ir::Flag::NonUniform);
    const Value block = builder_.access_chain(access.root, access.indices);
    builder_.set_flags({});
    return builder_.emit(Op::ArrayLength, builder_.uint_type(), {block, ir::literal(member)});
  }

  void clamp_chain(Value chain) {
    const std::span<Value> indices =
        module_[chain].operands().subspan(ir::AccessChain::kFirstIndex);
    Value type = ir::stored_type(module_, ir::AccessChain(module_, chain).base());
    for (size_t position = 0; position < indices.size(); ++position) {
      Value& index = indices[position];
      if (module_.op(type) == Op::TypeRuntimeArray) {
        if (const Value length = run_time_length(chain, position)) {
          clamp_below(index, length);
        }
      } else if (module_.op(type) != Op::TypeStruct) {
        clamp_into(type, index);
      }
      type = ir::part_type(module_, type, ir::constant_bits(module_, index).value_or(0));
    }
  }

  ir::Module& module_;
  ir::Builder builder_;
};

}  // namespace

void clamp_indices(ir::Module& module) {
  IndexClamper clamper(module);
  ir::for_each_instruction(module, [&](Value value) { clamper.visit(value); });
}

}  // namespace gliss::passes
