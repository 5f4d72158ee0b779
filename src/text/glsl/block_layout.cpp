#include "text/glsl/block_layout.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "ir/types.h"
#include "passes/legalize/blocks_as_words.h"

namespace gliss::text::gl {
namespace {

using layout::Footprint;
using layout::Packing;
using spirv::Decoration;

// A struct may hold another many times over, so a walk of all members could be exponential.
constexpr uint32_t kMostMembersVisited = 1 << 16;
constexpr uint32_t kFloatBytes = 4;
constexpr uint32_t kVec4Bytes = 16;

// It recurses as deeply as types nest, which the reader and the checker limit.
class BlockFitter {
 public:
  BlockFitter(Context& context, Packing packing)
      : context_(context), module_(context.module), layout_{packing} {}

  std::optional<BlockLayout> fit(Value block) {
    block_ = block;
    if (!fit_struct(block, 0)) {
      return std::nullopt;
    }
    context_.paddings.merge(paddings_);
    return std::move(layout_);
  }

 private:
  std::optional<Footprint> fit_vector(Value type, uint32_t components) const {
    const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, type);
    const bool is_wide = scalar && bit_width(*scalar) == 64;
    if (!scalar || scalar == ScalarType::Bool || bit_width(*scalar) < 32 || components > 4 ||
        (is_wide && !context_.can_have(is_float(*scalar) ? Feature::Doubles : Feature::Int64))) {
      return std::nullopt;
    }
    return layout::vector_footprint(layout_.packing, bit_width(*scalar) / 8, components);
  }

  // Only a block's own members can be `row_major`, so all the matrices within one must agree.
  std::optional<Footprint> fit_matrix(Value type, ir::Subject member) {
    const bool is_row_major = module_.has_decoration(member, Decoration::RowMajor);
    const ir::MatrixType matrix(module_, type);
    const uint32_t rows = ir::component_count(module_, matrix.column());
    const std::optional<Footprint> line =
        fit_vector(type, is_row_major ? matrix.column_count() : rows);
    if (!line || is_row_major_.value_or(is_row_major) != is_row_major ||
        module_.decoration_value(member, Decoration::MatrixStride) !=
            layout::array_stride(layout_.packing, *line)) {
      return std::nullopt;
    }
    is_row_major_ = is_row_major;
    return layout::array_footprint(layout_.packing, *line,
                                   is_row_major ? rows : matrix.column_count());
  }

  // A struct is padded up to `least_size`.
  std::optional<Footprint> fit_type(Value type, ir::Subject member, uint64_t least_size) {
    if (module_.op(type) == Op::TypeStruct) {
      return fit_struct(type, least_size);
    }
    if (module_.op(type) == Op::TypeMatrix) {
      return fit_matrix(type, member);
    }
    if (!ir::is_array(module_, type)) {
      const bool is_basic = module_.op(type) == Op::TypeVector || !ir::element_type(module_, type);
      return is_basic ? fit_vector(type, ir::component_count(module_, type)) : std::nullopt;
    }
    const uint32_t stride = ir::array_stride(module_, type);
    const std::optional<Footprint> element =
        fit_type(ir::element_type(module_, type), member, stride);
    if (!element || layout::array_stride(layout_.packing, *element) != stride) {
      return std::nullopt;
    }
    return layout::array_footprint(layout_.packing, *element,
                                   ir::part_count(module_, type).value_or(0));
  }

  // The padding may not raise the struct's alignment, and in std140 only a vec4 packs in an array.
  void pad(std::vector<Padding>& paddings, uint32_t before, uint64_t from, uint64_t to) const {
    while (from + kFloatBytes <= to) {
      const bool is_std140 = layout_.packing == Packing::Std140;
      const bool takes_rows = is_std140 && from % kVec4Bytes == 0 && to - from >= kVec4Bytes;
      const uint32_t each = takes_rows ? kVec4Bytes : kFloatBytes;
      const uint64_t count = is_std140 && !takes_rows ? 1 : (to - from) / each;
      paddings.push_back({before, each / kFloatBytes, static_cast<uint32_t>(count)});
      from += count * each;
    }
  }

  std::optional<Footprint> fit_struct(Value type, uint64_t least_size) {
    const ir::StructType structure(module_, type);
    std::vector<Padding> paddings;
    Footprint whole;
    for (uint32_t index = 0; index < structure.member_count(); ++index) {
      const ir::Subject member(type, index);
      const std::optional<uint32_t> offset = module_.decoration_value(member, Decoration::Offset);
      const std::optional<Footprint> part = ++visited_ <= kMostMembersVisited
                                                ? fit_type(structure.member(index), member, 0)
                                                : std::nullopt;
      if (!offset || !part || *offset % part->alignment != 0 || *offset < whole.size) {
        return std::nullopt;
      }
      if (*offset != layout::align_up(whole.size, part->alignment)) {
        pad(paddings, index, whole.size, *offset);
      }
      whole = {*offset + part->size, std::max(whole.alignment, part->alignment)};
      if (type == block_) {
        layout_.is_row_major.push_back(std::exchange(is_row_major_, std::nullopt).value_or(false));
      }
    }
    if (structure.member_count() == 0) {
      return std::nullopt;
    }
    if (layout::struct_footprint(layout_.packing, whole).size < least_size) {
      pad(paddings, structure.member_count(), whole.size, least_size);
      whole.size = least_size;
    }
    // A struct has one declaration, wherever it lies.
    const auto settled = context_.paddings.find(type.index);
    if ((settled != context_.paddings.end() && settled->second != paddings) ||
        paddings_.try_emplace(type.index, paddings).first->second != paddings) {
      return std::nullopt;
    }
    return layout::struct_footprint(layout_.packing, whole);
  }

  Context& context_;
  const ir::Module& module_;
  Value block_;
  BlockLayout layout_;
  std::map<uint32_t, std::vector<Padding>> paddings_;
  // Of the matrices so far in the block's member in hand.
  std::optional<bool> is_row_major_;
  uint32_t visited_ = 0;
};

}  // namespace

std::optional<BlockLayout> fit_block(Context& context, Value variable) {
  const ir::Module& module = context.module;
  const Value block = ir::without_arrays(module, ir::stored_type(module, variable));
  std::optional<BlockLayout> layout;
  if (passes::is_storage_buffer(module, variable)) {
    layout = BlockFitter(context, Packing::Std430).fit(block);
  }
  return layout ? layout : BlockFitter(context, Packing::Std140).fit(block);
}

}  // namespace gliss::text::gl
