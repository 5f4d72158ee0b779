#include "reflect/c_structs.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <vector>

#include "base/format.h"
#include "base/sort.h"
#include "layout/packing.h"

namespace gliss::reflection {
namespace {

[[noreturn]] void fail_to_express(const std::string& reason) {
  throw HeaderError{"C cannot express the layout: " + reason};
}

// A C declaration: `base NAME suffix`.
struct CType {
  std::string base;
  std::string suffix;
  uint64_t size = 0;
  uint64_t alignment = 1;
};

CType array_of(CType element, uint64_t length) {
  element.suffix = format("[{}]{}", length, element.suffix);
  element.size *= length;
  return element;
}

// Bools, addresses and floats that C lacks are unsigned integers of their size.
CType scalar_of(const Type& type) {
  const uint32_t bytes = std::max((type.bits + 7) / 8, 1U);
  std::string base = format("{}int{}_t", type.kind == TypeKind::Int ? "" : "u", bytes * 8);
  if (type.kind == TypeKind::Float && bytes >= sizeof(float)) {
    base = bytes == sizeof(float) ? "float" : "double";
  }
  return {std::move(base), "", bytes, bytes};
}

// One struct, while it is being laid out. It has no name until it is known to be a new one.
struct CStructDraft {
  struct Offset {
    std::string member;
    uint64_t bytes = 0;
  };

  // C++ has no flexible array members, so a run-time sized array is declared beside its struct.
  struct UnsizedArray {
    Offset offset;
    CType element;
  };

  CNames names;
  std::string fields;
  std::vector<Offset> offsets;
  std::vector<UnsizedArray> unsized_arrays;
  uint64_t size = 0;
  uint64_t alignment = 1;
  bool has_unaligned_member = false;

  bool is_packed() const { return has_unaligned_member || size % alignment != 0; }

  void pad_to(uint64_t offset) {
    if (offset > size) {
      fields += format("  uint8_t {}[{}];\n", names.claim("padding"), offset - size);
      size = offset;
    }
  }
};

std::string size_assertion(std::string_view name, uint64_t size) {
  return format("static_assert(sizeof({0}) == {1}, \"size of {0}\");\n", name, size);
}

// Claims from `scope` the names that it declares beside the struct.
std::string declare(const CStructDraft& draft, const std::string& name, CNames& scope) {
  std::string text;
  if (draft.size != 0) {
    text = format("typedef struct {0} {{\n{1}}} {0};\n", name, draft.fields);
    if (draft.is_packed()) {
      text = format("#pragma pack(push, 1)\n{}#pragma pack(pop)\n", text);
    }
    text += size_assertion(name, draft.size);
  }
  for (const auto& [member, bytes] : draft.offsets) {
    text += format("static_assert(offsetof({0}, {1}) == {2}, \"offset of {0}.{1}\");\n", name,
                   member, bytes);
  }
  for (const auto& [offset, type] : draft.unsized_arrays) {
    const std::string element = scope.claim(format("{}_{}", name, offset.member));
    text += format("typedef {} {}{};\nenum {{ {} = {} }};\n", type.base, element, type.suffix,
                   scope.claim(element + "_offset"), offset.bytes);
    text += size_assertion(element, type.size);
  }
  return text;
}

class StructWriter {
 public:
  StructWriter(const Reflection& reflection, std::span<const std::string> struct_names,
               CHeader& header)
      : structs_(reflection.structs),
        struct_names_(struct_names),
        header_(header),
        is_wanted_(structs_.size()) {
    for (const Type* block : host_blocks(reflection)) {
      want(*block);
    }
  }

  void write() {
    // NOLINTNEXTLINE(modernize-loop-convert): references add to the list as it is read.
    for (size_t next = 0; next < wanted_.size(); ++next) {
      struct_of(wanted_[next], 0, UINT64_MAX);
    }
  }

 private:
  using Draft = CStructDraft;

  void want(const Type& type) {
    if (type.struct_index && !is_wanted_[*type.struct_index]) {
      is_wanted_[*type.struct_index] = true;
      wanted_.push_back(*type.struct_index);
    }
  }

  // The recursion is bounded: the reader and the checker limit how deeply types nest.

  // One element of the member's innermost array. It fills `stride` bytes if that is not 0.
  CType element_of(const Declaration& member, uint64_t stride, uint64_t room) {
    const Type& type = member.type;
    if (type.kind == TypeKind::Struct) {
      return struct_of(*type.struct_index, stride, stride != 0 ? stride : room);
    }
    want(type);
    CType element = scalar_of(type);
    uint64_t length = type.rows;
    if (type.columns > 1) {
      element = array_of(element, member.matrix_stride.value_or(0) / element.size);
      length = member.is_row_major ? type.rows : type.columns;
    }
    if (stride != 0 && element.size != 0) {
      length = std::max(length, stride / element.size);
    }
    return length > 1 ? array_of(element, length) : element;
  }

  // A run-time sized array gives its element.
  CType type_of(const Declaration& member, uint64_t room) {
    const std::vector<ArrayDimension>& array = member.type.array;
    CType type = element_of(member, array.empty() ? 0 : array.back().stride, room);
    for (const ArrayDimension& dimension : std::views::reverse(array)) {
      if (type.size != dimension.stride) {
        fail_to_express(format("the stride of '{}' is {}, but its elements take {} bytes",
                               member.name, dimension.stride, type.size));
      }
      type = dimension.length != 0 ? array_of(type, dimension.length) : type;
    }
    return type;
  }

  // The scalar layout lets what follows an array start in the padding of its last element.
  void add_with_short_last_element(Draft& draft, Declaration member, uint64_t size, uint64_t room) {
    const uint32_t stride = member.type.array.back().stride;
    const uint64_t leading = size - stride;
    if (leading >= room || *member.offset + leading > UINT32_MAX) {
      fail_to_express(format("'{}' overlaps the member after it", member.name));
    }
    if (leading != 0) {
      member.type.array = {{static_cast<uint32_t>(leading / stride), stride}};
      add_member(draft, member, leading);
    }
    member.name += "_last";
    member.type.array.clear();
    *member.offset += static_cast<uint32_t>(leading);
    add_member(draft, member, room - leading);
  }

  void add_member(Draft& draft, const Declaration& member, uint64_t room) {
    const CType type = type_of(member, room);
    const uint64_t offset = *member.offset;
    if (type.size == 0) {
      return;
    }
    const bool is_unsized = !member.type.array.empty() && member.type.array.front().length == 0;
    if (type.size > room && member.type.kind == TypeKind::Struct && !member.type.array.empty() &&
        !is_unsized) {
      add_with_short_last_element(draft, member, type.size, room);
      return;
    }
    if (offset < draft.size) {
      fail_to_express(format("'{}' overlaps the member before it", member.name));
    }
    const std::string name = draft.names.claim(member.name);
    draft.pad_to(offset);
    if (is_unsized) {
      draft.unsized_arrays.push_back({{name, offset}, type});
      return;
    }
    // In C++ a member may hide the name of a struct, but not if that has its keyword.
    const std::string_view keyword = member.type.kind == TypeKind::Struct ? "struct " : "";
    draft.fields += format("  {}{} {}{};\n", keyword, type.base, name, type.suffix);
    draft.offsets.push_back({name, offset});
    draft.size += type.size;
    draft.alignment = std::max(draft.alignment, type.alignment);
    draft.has_unaligned_member |= offset % type.alignment != 0;
  }

  // Is padded to `stride` bytes if that is not 0, or else to its alignment as far as `room` allows.
  CType struct_of(uint32_t index, uint64_t stride, uint64_t room) {
    const Struct& structure = structs_[index];
    const uint64_t tail_room = std::min(room, layout::align_up(structure.size, sizeof(uint64_t)));
    const std::pair key(index, stride != 0 ? stride : tail_room);
    if (const auto known = written_.find(key); known != written_.end()) {
      return known->second;
    }
    std::vector<const Declaration*> members;
    for (const Declaration& member : structure.members) {
      if (member.offset) {
        members.push_back(&member);
      }
    }
    sort_stably(members, {}, &Declaration::offset);
    Draft draft;
    for (size_t position = 0; position < members.size(); ++position) {
      const uint64_t end = position + 1 < members.size() ? *members[position + 1]->offset : room;
      add_member(draft, *members[position],
                 end - std::min<uint64_t>(end, *members[position]->offset));
    }
    draft.pad_to(stride != 0 ? stride
                             : std::min(layout::align_up(draft.size, draft.alignment), room));
    return written_[key] = finish(draft, struct_names_[index]);
  }

  // Declares the struct, unless the header has the same one already.
  CType finish(const Draft& draft, const std::string& wanted_name) {
    CNames scratch;
    std::string& name = header_.struct_names[{wanted_name, declare(draft, "", scratch)}];
    if (name.empty()) {
      name = header_.scope.claim(header_.prefix + wanted_name);
      header_.text += "\n" + declare(draft, name, header_.scope);
    }
    return {name, "", draft.size, draft.is_packed() ? 1 : draft.alignment};
  }

  const std::vector<Struct>& structs_;
  std::span<const std::string> struct_names_;
  CHeader& header_;
  // The blocks, and the structs that references point at.
  std::vector<uint32_t> wanted_;
  std::vector<bool> is_wanted_;
  // By the struct's index and the bytes that it may fill.
  std::map<std::pair<uint32_t, uint64_t>, CType> written_;
};

}  // namespace

std::vector<const Type*> host_blocks(const Reflection& reflection) {
  std::vector<const Type*> types;
  for (const Descriptor& descriptor : reflection.descriptors) {
    if (descriptor.type.struct_index) {
      types.push_back(&descriptor.type);
    }
  }
  for (const auto* blocks : {&reflection.push_constants, &reflection.shader_records}) {
    for (const Variable& block : *blocks) {
      types.push_back(&block.type);
    }
  }
  return types;
}

void add_structs(const Reflection& reflection, std::span<const std::string> struct_names,
                 CHeader& header) {
  StructWriter(reflection, struct_names, header).write();
}

}  // namespace gliss::reflection
