#include "passes/legalize/blocks_as_words.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "ir/layout.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "passes/legalize/split_accesses.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::Decoration;

constexpr uint32_t kBytesPerWord = 4;
constexpr uint32_t kWordsPerRow = 4;
constexpr uint32_t kBytesPerRow = kBytesPerWord * kWordsPerRow;

// Where a scalar or a vector lies in its block, in words.
struct WordAddress {
  // Into an array of blocks, if it is one.
  SmallVector<Value, 1> block_index;
  uint32_t fixed = 0;
  // A uint to add, or null.
  Value variable;
  // Whether `variable` is a multiple of a row.
  bool steps_by_rows = true;
  // From one component of the vector to the next; 0 if they are adjacent.
  uint32_t component_stride = 0;
};

class WordRewriter {
 public:
  WordRewriter(ir::Builder& builder, const Refusal& refuse)
      : module_(builder.module()), builder_(builder), refuse_(refuse), uint_(builder.uint_type()) {}

  // Gives the variable its new type.
  void retype(Value variable) {
    const Value stored = ir::stored_type(module_, variable);
    const Value block = ir::without_arrays(module_, stored);
    old_types_[variable] = stored;
    const bool is_storage = is_storage_buffer(module_, variable);
    Value words = builder_.runtime_array_type(uint_, kBytesPerWord);
    if (!is_storage) {
      const uint64_t size = ir::Layouts(module_).size(block).value_or(0);
      const uint64_t rows =
          std::clamp<uint64_t>((size + kBytesPerRow - 1) / kBytesPerRow, 1, INT32_MAX);
      words =
          builder_.array_type(builder_.vector_type(uint_, kWordsPerRow),
                              builder_.uint_constant(static_cast<uint32_t>(rows)), kBytesPerRow);
    }
    Value type = builder_.struct_type({words});
    module_.copy_annotations(block, type);
    module_.set_name({type, 0}, "words");
    module_.decorate({type, 0}, Decoration::Offset, 0);
    for (uint32_t member = 0; member < ir::StructType(module_, block).member_count(); ++member) {
      for (const Decoration kept :
           {Decoration::Coherent, Decoration::Volatile, Decoration::NonWritable}) {
        if (module_.has_decoration({block, member}, kept)) {
          module_.decorate({type, 0}, kept);
        }
      }
    }
    if (stored != block) {
      type = builder_.array_type(type, ir::ArrayType(module_, stored).length());
    }
    module_[variable].type = builder_.pointer_type(ir::Variable(module_, variable).storage(), type);
  }

  void rewrite(PointerUse& use) {
    user_ = use.user;
    root_ = use.access.root;
    Value type = old_types_.get(root_);
    const Op op = module_.op(user_);
    if (op != Op::ArrayLength) {
      check_scalar(use.pointer == root_ ? type : ir::stored_type(module_, use.pointer));
    }
    const WordAddress address = follow(use.access, type);
    if (op == Op::ArrayLength) {
      rewrite_length(address, type);
      return;
    }
    if (op == Op::Load) {
      module_.rewrite(user_, Op::CopyObject, type, {load(address, type)});
    } else if (op == Op::Store) {
      store(address, ir::Store(module_, user_).object());
      module_.erase(user_);
    } else if (type == uint_) {
      use.pointer = word(address, 0);
    } else {
      refuse_(user_, "an atomic operation on anything but a 'uint' in a block with this layout");
    }
  }

 private:
  void check_scalar(Value type) const {
    const ScalarType scalar = ir::scalar_type_of(module_, type).value_or(ScalarType::Bool);
    if (ir::is_pointer(module_, type)) {
      refuse_(user_, "buffer references");
    } else if (scalar == ScalarType::Bool || module_.op(type) == Op::TypeVectorIdEXT) {
      refuse_(user_, "values of this type in a block");
    } else if (bit_width(scalar) < 32) {
      refuse_(user_, "8-bit and 16-bit values in a block");
    }
  }

  Value add(Value sum, Value term) {
    return sum ? builder_.emit(Op::IAdd, uint_, {sum, term}) : term;
  }
  Value apply(Op op, Value left, uint32_t right) {
    return builder_.emit(op, uint_, {left, builder_.uint_constant(right)});
  }
  Value cast(Value type, Value value) {
    return module_.type_of(value) == type ? value : builder_.emit(Op::Bitcast, type, {value});
  }
  uint32_t in_words(uint32_t bytes) const {
    if (bytes % kBytesPerWord != 0) {
      refuse_(user_, "data that is not aligned to 4 bytes");
    }
    return bytes / kBytesPerWord;
  }
  uint32_t scalar_words(Value type) const {
    return bit_width(ir::scalar_type_of(module_, type).value_or(ScalarType::Uint)) / 32;
  }

  void step(WordAddress& address, Value index, uint32_t stride) {
    if (const std::optional<uint64_t> known = ir::constant_bits(module_, index)) {
      address.fixed += static_cast<uint32_t>(*known) * stride;
      return;
    }
    index = scalar_words(module_.type_of(index)) == 1 ? cast(uint_, index)
                                                      : builder_.emit(Op::UConvert, uint_, {index});
    address.variable = add(address.variable, stride == 1 ? index : apply(Op::IMul, index, stride));
    address.steps_by_rows &= stride % kWordsPerRow == 0;
  }

  // Leaves in `type` the type that the access ends at.
  WordAddress follow(const ir::Access& access, Value& type) {
    WordAddress address;
    ir::Subject member(root_);
    for (const Value index : access.indices) {
      const auto number = static_cast<uint32_t>(ir::constant_bits(module_, index).value_or(0));
      const Op op = module_.op(type);
      if (op == Op::TypeStruct) {
        member = {type, number};
        address.fixed += in_words(module_.decoration_value(member, Decoration::Offset).value_or(0));
      } else if (member.value == root_) {
        address.block_index.push_back(index);
      } else if (op == Op::TypeMatrix) {
        const uint32_t stride =
            in_words(module_.decoration_value(member, Decoration::MatrixStride).value_or(0));
        const bool is_row_major = module_.has_decoration(member, Decoration::RowMajor);
        step(address, index, is_row_major ? scalar_words(type) : stride);
        address.component_stride = is_row_major ? stride : 0;
      } else if (op == Op::TypeVector) {
        step(address, index, component_stride(address, type));
      } else {
        step(address, index, in_words(ir::array_stride(module_, type)));
      }
      type = ir::part_type(module_, type, number);
    }
    return address;
  }

  uint32_t component_stride(const WordAddress& address, Value type) const {
    return address.component_stride != 0 ? address.component_stride : scalar_words(type);
  }

  // A pointer to the word that is `offset` past the address.
  Value word(const WordAddress& address, uint32_t offset) {
    const uint32_t fixed = address.fixed + offset;
    const auto plus = [&](Value variable, uint32_t constant) {
      return variable && constant == 0 ? variable : add(variable, builder_.uint_constant(constant));
    };
    SmallVector<Value> indices(address.block_index);
    indices.push_back(builder_.int_constant(0));
    if (is_storage_buffer(module_, root_)) {
      indices.push_back(plus(address.variable, fixed));
    } else if (address.steps_by_rows) {
      const Value rows =
          address.variable ? apply(Op::UDiv, address.variable, kWordsPerRow) : Value{};
      indices.push_back(plus(rows, fixed / kWordsPerRow));
      indices.push_back(builder_.uint_constant(fixed % kWordsPerRow));
    } else {
      const Value number = plus(address.variable, fixed);
      indices.push_back(apply(Op::UDiv, number, kWordsPerRow));
      indices.push_back(apply(Op::UMod, number, kWordsPerRow));
    }
    return builder_.access_chain(root_, indices);
  }

  Value load(const WordAddress& address, Value type) {
    const uint32_t count = ir::component_count(module_, type);
    const bool is_wide = scalar_words(type) == 2;
    SmallVector<Value> parts;
    for (uint32_t component = 0; component < count; ++component) {
      const uint32_t offset = component * component_stride(address, type);
      Value bits = builder_.load(word(address, offset));
      if (is_wide) {
        const Value high = builder_.load(word(address, offset + 1));
        bits = cast(builder_.scalar_type(*ir::scalar_type_of(module_, type)),
                    builder_.construct(builder_.vector_type(uint_, 2), {bits, high}));
      }
      parts.push_back(bits);
    }
    const Value joined_type = builder_.vector_type(module_.type_of(parts[0]), count);
    return cast(type, count == 1 ? parts[0] : builder_.construct(joined_type, parts));
  }

  void store(const WordAddress& address, Value object) {
    const Value type = module_.type_of(object);
    const uint32_t count = ir::component_count(module_, type);
    const uint32_t words = scalar_words(type);
    for (uint32_t component = 0; component < count; ++component) {
      const Value bits = cast(builder_.vector_type(uint_, words),
                              count == 1 ? object : builder_.extract(object, component));
      for (uint32_t half = 0; half < words; ++half) {
        const Value pointer = word(address, component * component_stride(address, type) + half);
        builder_.store(pointer, words == 1 ? bits : builder_.extract(bits, half));
      }
    }
  }

  void rewrite_length(const WordAddress& address, Value block) {
    const uint32_t member = ir::ArrayLength(module_, user_).member();
    const uint32_t start =
        in_words(module_.decoration_value({block, member}, Decoration::Offset).value_or(0));
    const uint32_t stride =
        in_words(ir::array_stride(module_, ir::part_type(module_, block, member)));
    const Value words =
        builder_.emit(Op::ArrayLength, uint_,
                      {builder_.access_chain(root_, address.block_index), ir::literal(0)});
    module_.rewrite(user_, Op::UDiv, uint_,
                    {apply(Op::ISub, words, start), builder_.uint_constant(stride)});
  }

  ir::Module& module_;
  ir::Builder& builder_;
  const Refusal& refuse_;
  const Value uint_;
  IdMap<ir::Instruction, Value> old_types_;
  Value user_;
  Value root_;
};

}  // namespace

bool is_storage_buffer(const ir::Module& module, Value variable) {
  const Value block = ir::without_arrays(module, ir::stored_type(module, variable));
  return ir::Variable(module, variable).storage() == spirv::StorageClass::StorageBuffer ||
         module.has_decoration(block, Decoration::BufferBlock);
}

void blocks_as_words(ir::Module& module, std::span<const Value> variables, const Refusal& refuse,
                     Diagnostics& diagnostics) {
  IdMap<ir::Instruction, uint8_t> is_chosen;
  for (const Value variable : variables) {
    is_chosen[variable] = 1;
  }
  const auto selects = [&](Value root) { return is_chosen.get(root) != 0; };
  split_accesses(
      module,
      [&](Value root, size_t, Value type) {
        return selects(root) && module.op(type) != Op::TypeVector;
      },
      diagnostics);

  std::vector<Value> old_chains;
  ir::for_each_instruction(module, [&](Value value) {
    if (ir::is_access_chain(module.op(value)) && selects(ir::access_root(module, value))) {
      old_chains.push_back(value);
    }
  });
  ir::Builder builder(module);
  WordRewriter rewriter(builder, refuse);
  for (const Value variable : variables) {
    rewriter.retype(variable);
  }
  for_each_pointer_use(builder, selects, [&](PointerUse& use) { rewriter.rewrite(use); });
  for (const Value chain : old_chains) {
    module.erase(chain);
  }
}

}  // namespace gliss::passes
