#include "text/wgsl/shapes.h"

#include <algorithm>
#include <utility>

#include "base/sort.h"
#include "layout/packing.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Decoration;

// In a uniform buffer, arrays and structs start at multiples of this, and so do elements.
constexpr uint32_t kUniformRow = 16;

uint32_t row_alignment(uint32_t scalar_size, uint32_t count) {
  return scalar_size * (count == 3 ? 4 : count);
}

}  // namespace

const AtomicMembers* AtomicMembers::find(uint32_t index) const {
  const auto found = std::ranges::find(inner, index, &AtomicMembers::member);
  return found != inner.end() ? &*found : nullptr;
}

AtomicMembers& AtomicMembers::add(uint32_t index) {
  const auto found = std::ranges::find(inner, index, &AtomicMembers::member);
  return found != inner.end() ? *found : inner.emplace_back(AtomicMembers{index, {}});
}

const Shape* Shapes::of_variable(Value type, LayoutRules rules, const AtomicMembers* atomics) {
  return find(type, {rules, atomics});
}

Value Shapes::atomic_type(Value scalar) {
  if (!atomic_types_.get(scalar)) {
    const Value type = context_.builder.struct_type({scalar});
    context_.notes[type].add(Note::Atomic);
    atomic_types_[scalar] = type;
  }
  return atomic_types_.get(scalar);
}

// Recurses as deeply as types nest, and looks at each once.
const Shape* Shapes::find(Value type, const Demand& demand) {
  const Key key = {type.index,    demand.rules,         demand.atomics,
                   demand.stride, demand.matrix_stride, demand.is_row_major};
  if (const auto found = known_.find(key); found != known_.end()) {
    return found->second;
  }
  const Op op = module_.op(type);
  const Shape* shape = nullptr;
  if (demand.rules == LayoutRules::None && demand.atomics == nullptr) {
    shape = keep({.type = type, .is_direct = true});
  } else if (op == Op::TypeInt || op == Op::TypeFloat || op == Op::TypeVector) {
    shape = of_row(type, demand);
  } else if (op == Op::TypeMatrix) {
    shape = of_matrix(type, demand);
  } else if (ir::is_array(module_, type)) {
    shape = of_array(type, demand);
  } else if (op == Op::TypeStruct) {
    shape = of_struct(type, demand);
  }
  if (shape != nullptr && demand.stride != 0 &&
      layout::align_up(shape->size, shape->alignment) != demand.stride) {
    shape = nullptr;
  }
  return known_[key] = shape;
}

// A scalar or a vector, with as many more components as it takes to fill its stride.
const Shape* Shapes::of_row(Value type, const Demand& demand) {
  ir::Builder& builder = context_.builder;
  const std::optional<ScalarType> scalar = ir::scalar_type_of(module_, type);
  if (scalar != ScalarType::Int && scalar != ScalarType::Uint && scalar != ScalarType::Float &&
      scalar != ScalarType::Float16) {
    return nullptr;
  }
  const Value component = builder.scalar_type(*scalar);
  const uint32_t scalar_size = bit_width(*scalar) / 8;
  const uint32_t used = ir::component_count(module_, type);
  const bool is_atomic = demand.atomics != nullptr;
  const bool fits =
      demand.stride == 0 || (!is_atomic && demand.stride == row_alignment(scalar_size, used));
  const uint32_t count = fits ? used : demand.stride / scalar_size;
  if (count < used || (count > 4 && !is_atomic)) {
    return nullptr;
  }
  Shape lane = {.type = is_atomic ? atomic_type(component) : component,
                .is_direct = !is_atomic,
                .size = scalar_size,
                .alignment = scalar_size,
                .depth = is_atomic ? 1U : 0U,
                .is_atomic = is_atomic};
  if (count == 1) {
    return keep(std::move(lane));
  }
  Shape row = {.type = is_atomic ? builder.array_type(lane.type, builder.uint_constant(count))
                                 : builder.vector_type(component, count),
               .is_direct = !is_atomic && count == used,
               .size = uint64_t{scalar_size} * count,
               .alignment = is_atomic ? scalar_size : row_alignment(scalar_size, count),
               .depth = used == 1 ? lane.depth + 1 : 0,
               .is_atomic = is_atomic};
  row.parts = {keep(std::move(lane))};
  return keep(std::move(row));
}

const Shape* Shapes::of_matrix(Value type, const Demand& demand) {
  const ir::MatrixType matrix(module_, type);
  const ir::VectorType column(module_, matrix.column());
  const bool is_transposed = demand.is_row_major;
  const Value line_type =
      is_transposed ? context_.builder.vector_type(column.component(), matrix.column_count())
                    : matrix.column();
  const uint32_t line_count = is_transposed ? column.count() : matrix.column_count();
  const Shape* line = find(line_type, {.rules = demand.rules, .stride = demand.matrix_stride});
  if (line == nullptr || demand.matrix_stride == 0) {
    return nullptr;
  }
  return keep({.type = context_.builder.matrix_type(line->type, line_count),
               .is_direct = line->is_direct && !is_transposed,
               .size = uint64_t{demand.matrix_stride} * line_count,
               .alignment = line->alignment,
               .parts = {line},
               .is_transposed = is_transposed});
}

const Shape* Shapes::of_array(Value type, const Demand& demand) {
  const ir::ArrayType array(module_, type);
  Demand inner = demand;
  inner.stride = demand.rules != LayoutRules::None ? ir::array_stride(module_, type) : 0;
  const bool has_stride = demand.rules == LayoutRules::None || inner.stride != 0;
  const bool suits_uniforms = inner.stride % kUniformRow == 0 && array.length();
  const Shape* element = find(array.element(), inner);
  if (element == nullptr || !has_stride ||
      (demand.rules == LayoutRules::Uniform && !suits_uniforms)) {
    return nullptr;
  }
  Value own = type;
  if (!element->is_direct) {
    own = array.length() ? module_.create(Op::TypeArray, {}, {element->type, array.length()})
                         : module_.create(Op::TypeRuntimeArray, {}, {element->type});
    context_.notes[own] = context_.notes.get(type);
  }
  return keep({.type = own,
               .is_direct = element->is_direct,
               .size = uint64_t{inner.stride} * std::max(context_.part_count(type), 1U),
               .alignment = element->alignment,
               .parts = {element}});
}

// Puts the members in the order of their offsets, and gives each the size that brings the next to
// its own. Padding before the first is a member of its own.
bool Shapes::place_members(Value type, const Demand& demand, Shape& shape,
                           std::vector<uint32_t>& sizes) {
  // Each offset, with the number of its member.
  std::vector<std::pair<uint32_t, uint32_t>> order;
  for (uint32_t member = 0; member < shape.parts.size(); ++member) {
    order.emplace_back(
        module_.decoration_value({type, member}, Decoration::Offset).value_or(UINT32_MAX), member);
  }
  sort_stably(order);
  uint64_t start = 0;
  uint64_t end = 0;
  if (order[0].first != 0) {
    end = shape.alignment = sizeof(uint32_t);
    sizes.push_back(0);
  }
  uint64_t least_next = end;
  for (const auto& [offset, member] : order) {
    const Shape& part = *shape.parts[member];
    const Op op = module_.op(part.type);
    const bool takes_rows =
        demand.rules == LayoutRules::Uniform && (op == Op::TypeStruct || op == Op::TypeArray);
    if (offset < least_next || offset % (takes_rows ? kUniformRow : part.alignment) != 0) {
      return false;
    }
    if (layout::align_up(end, part.alignment) != offset) {
      sizes.back() = static_cast<uint32_t>(offset - start);
    }
    shape.positions[member] = static_cast<uint32_t>(sizes.size());
    shape.alignment = std::max(shape.alignment, part.alignment);
    sizes.push_back(0);
    start = offset;
    end = start + part.size;
    least_next = takes_rows ? layout::align_up(end, kUniformRow) : end;
  }
  shape.size = layout::align_up(end, shape.alignment);
  if (demand.stride > shape.size) {
    sizes.back() = static_cast<uint32_t>(demand.stride - start);
    shape.size = demand.stride;
  }
  return shape.size <= INT32_MAX;
}

Value Shapes::copy_struct(Value type, const Shape& shape, size_t member_count) {
  std::vector<Value> members(member_count, context_.builder.uint_type());
  for (size_t member = 0; member < shape.parts.size(); ++member) {
    members[shape.positions[member]] = shape.parts[member]->type;
  }
  const Value copy = context_.builder.struct_type(members);
  module_.copy_annotations(type, copy);
  module_.set_name({copy, 0}, "padding");
  for (uint32_t member = 0; member < shape.parts.size(); ++member) {
    module_.set_name({copy, shape.positions[member]}, module_.name({type, member}));
  }
  return copy;
}

const Shape* Shapes::of_struct(Value type, const Demand& demand) {
  const ir::StructType structure(module_, type);
  Shape shape = {.is_direct = true};
  for (uint32_t member = 0; member < structure.member_count(); ++member) {
    const Demand inner = {
        .rules = demand.rules,
        .atomics = demand.atomics != nullptr ? demand.atomics->find(member) : nullptr,
        .matrix_stride =
            module_.decoration_value({type, member}, Decoration::MatrixStride).value_or(0),
        .is_row_major = module_.has_decoration({type, member}, Decoration::RowMajor)};
    shape.parts.push_back(find(structure.member(member), inner));
    shape.positions.push_back(member);
    if (shape.parts.back() == nullptr) {
      return nullptr;
    }
  }
  if (demand.rules == LayoutRules::None) {
    shape.is_direct = false;
    shape.type = copy_struct(type, shape, shape.parts.size());
    return keep(std::move(shape));
  }
  std::vector<uint32_t> sizes;
  if (shape.parts.empty() || !place_members(type, demand, shape, sizes)) {
    return nullptr;
  }
  for (uint32_t member = 0; member < structure.member_count(); ++member) {
    shape.is_direct &= shape.parts[member]->is_direct && shape.positions[member] == member;
  }
  // One struct may need other sizes in another place.
  shape.is_direct = shape.is_direct &&
                    context_.member_sizes.try_emplace(type.index, sizes).first->second == sizes;
  shape.type = shape.is_direct ? type : copy_struct(type, shape, sizes.size());
  context_.member_sizes[shape.type.index] = std::move(sizes);
  return keep(std::move(shape));
}

}  // namespace gliss::text::wgsl
