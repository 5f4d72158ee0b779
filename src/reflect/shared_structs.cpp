#include "reflect/shared_structs.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/format.h"
#include "reflect/c_structs.h"

namespace gliss::reflection {
namespace {

// As in "vec3 sun[2]".
std::string declaration_of(const Declaration& member) {
  std::string text = format("{} {}", member.type.name, member.name);
  for (const ArrayDimension& dimension : member.type.array) {
    text += dimension.length != 0 ? format("[{}]", dimension.length) : "[]";
  }
  return text;
}

std::string placement_of(const Declaration& member) {
  std::string text = format(" at offset {}", member.offset.value_or(0));
  for (const ArrayDimension& dimension : member.type.array) {
    text += format(", stride {}", dimension.stride);
  }
  if (member.matrix_stride) {
    text += format(", {} stride {}", member.is_row_major ? "row" : "column", *member.matrix_stride);
  }
  return text;
}

// Equal numbers stand for structs with the same members in the same places, at every depth.
using LayoutNumber = size_t;
using LayoutNumbers = std::map<std::string, LayoutNumber>;

// The structs of one shader that the host deals with, by their indices.
class HostStructs {
 public:
  HostStructs(const Reflection& reflection, LayoutNumbers& numbers)
      : structs_(reflection.structs), numbers_(numbers), pending_(host_blocks(reflection)) {
    while (!pending_.empty()) {
      const Type* type = pending_.back();
      pending_.pop_back();
      if (type->struct_index) {
        number(*type->struct_index);
      }
    }
  }

  const std::map<uint32_t, LayoutNumber>& layouts() const { return layouts_; }

 private:
  // This recurses as deeply as structs nest. References can form a cycle, so they wait in a list.
  LayoutNumber number(uint32_t index) {
    if (const auto known = layouts_.find(index); known != layouts_.end()) {
      return known->second;
    }
    std::string text;
    for (const Declaration& member : structs_[index].members) {
      text += declaration_of(member) + placement_of(member);
      if (member.type.kind == TypeKind::Struct) {
        text += format(" #{}", number(*member.type.struct_index));
      } else {
        pending_.push_back(&member.type);
      }
      text += ';';
    }
    return layouts_[index] = numbers_.try_emplace(std::move(text), numbers_.size()).first->second;
  }

  const std::vector<Struct>& structs_;
  LayoutNumbers& numbers_;
  std::vector<const Type*> pending_;
  std::map<uint32_t, LayoutNumber> layouts_;
};

struct StructUse {
  const HeaderShader* shader = nullptr;
  const Struct* structure = nullptr;
  LayoutNumber layout = 0;
  // Where its name in the header is kept.
  std::string* name = nullptr;
};

// Adds the variant to the name of each struct that the variants of its shader do not all share.
void separate_variants(std::span<const StructUse> uses) {
  using Variants = std::map<const HeaderShader*, std::set<LayoutNumber>>;
  std::map<std::pair<std::string_view, std::string_view>, Variants> structs;
  for (const StructUse& use : uses) {
    structs[{use.shader->name, use.structure->name}][use.shader].insert(use.layout);
  }
  std::erase_if(structs, [](const auto& entry) {
    const Variants& variants = entry.second;
    return std::ranges::all_of(
        variants, [&](const auto& variant) { return variant.second == variants.begin()->second; });
  });
  for (const StructUse& use : uses) {
    if (!use.shader->variant.empty() && structs.contains({use.shader->name, use.structure->name})) {
      *use.name += "_" + use.shader->variant;
    }
  }
}

// The member at `position` as far as two shaders must agree on it, or "nothing" past the last.
std::string member_text(const Struct& structure, size_t position, bool with_placement) {
  if (position >= structure.members.size()) {
    return "nothing";
  }
  const Declaration& member = structure.members[position];
  return format("'{}'{}", declaration_of(member), with_placement ? placement_of(member) : "");
}

// Empty if they agree. A plain struct takes its layout from the block that it lies in, so only its
// declaration must agree.
std::string first_difference(const StructUse& first, const StructUse& second) {
  if (first.layout == second.layout) {
    return "";
  }
  const bool are_blocks = first.structure->is_block || second.structure->is_block;
  const size_t count = std::max(first.structure->members.size(), second.structure->members.size());
  for (size_t position = 0; position < count; ++position) {
    const std::string one = member_text(*first.structure, position, are_blocks);
    const std::string other = member_text(*second.structure, position, are_blocks);
    if (one != other) {
      return format("the first has {} where the second has {}", one, other);
    }
  }
  return are_blocks ? "they differ in a struct that it holds" : "";
}

void check_agreement(std::span<const StructUse> uses) {
  // One shader can have several of a name, so all of the first shader's are kept.
  std::map<std::string_view, std::vector<const StructUse*>> first_uses;
  for (const StructUse& use : uses) {
    if (use.structure->name.empty()) {
      continue;
    }
    std::vector<const StructUse*>& earlier = first_uses[*use.name];
    if (earlier.empty() || earlier.front()->shader == use.shader) {
      earlier.push_back(&use);
    } else if (std::ranges::none_of(earlier, [&](const StructUse* other) {
                 return first_difference(*other, use).empty();
               })) {
      throw HeaderError{format("'{}' and '{}' disagree on '{}': {}", earlier.front()->shader->name,
                               use.shader->name, use.structure->name,
                               first_difference(*earlier.front(), use))};
    }
  }
}

}  // namespace

std::vector<std::vector<std::string>> name_shared_structs(std::span<const HeaderShader> shaders) {
  std::vector<std::vector<std::string>> names(shaders.size());
  std::vector<StructUse> uses;
  LayoutNumbers numbers;
  const bool has_several = std::ranges::any_of(
      shaders, [&](const HeaderShader& shader) { return shader.name != shaders.front().name; });
  for (size_t position = 0; position < shaders.size(); ++position) {
    const HeaderShader& shader = shaders[position];
    const std::vector<Struct>& structs = shader.reflection.structs;
    for (const Struct& structure : structs) {
      // Such as the default uniform block. Each shader has its own, and cannot rename it.
      const bool is_private = has_several && structure.name.starts_with("gl_");
      names[position].push_back(is_private ? shader.name + "_" + structure.name : structure.name);
    }
    const HostStructs host(shader.reflection, numbers);
    for (const auto& [index, layout] : host.layouts()) {
      uses.push_back({&shader, &structs[index], layout, &names[position][index]});
    }
  }
  separate_variants(uses);
  // A plain struct is the better culprit, since the blocks that hold it then differ too.
  std::vector<StructUse> plain_uses = uses;
  std::erase_if(plain_uses, [](const StructUse& use) { return use.structure->is_block; });
  check_agreement(plain_uses);
  check_agreement(uses);
  return names;
}

}  // namespace gliss::reflection
