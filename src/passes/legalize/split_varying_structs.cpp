#include "passes/legalize/split_varying_structs.h"

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ir/decorations.h"
#include "ir/layout.h"
#include "ir/types.h"
#include "passes/legalize/split_accesses.h"
#include "passes/variable_edits.h"

namespace gliss::passes {
namespace {

using spirv::BuiltIn;
using spirv::Decoration;
using spirv::StorageClass;

// Far more than any device has locations for.
constexpr uint32_t kMostVaryingMembers = 4096;

bool holds_struct(const ir::Module& module, Value type) {
  return module.op(ir::without_arrays(module, type)) == Op::TypeStruct;
}

class VaryingStructSplitter {
 public:
  VaryingStructSplitter(ir::Module& module, const Refusal& refuse)
      : module_(module), builder_(module), layouts_(module), refuse_(refuse) {}

  void declare_members(Value whole) {
    whole_ = whole;
    is_per_vertex_ = is_per_vertex(module_, whole);
    location_ = module_.decoration_value(whole, Decoration::Location);
    owners_ = {whole};
    key_ = {whole.index};
    declare(ir::stored_type(module_, whole), std::string(module_.name(whole)));
  }

  // The arrays on the way to the member keep their indices.
  Value redirected(ir::Builder& builder, const ir::Access& access) {
    std::vector<uint32_t> key = {access.root.index};
    SmallVector<Value> indices;
    Value type = ir::stored_type(module_, access.root);
    for (const Value index : access.indices) {
      const uint64_t number = ir::constant_bits(module_, index).value_or(0);
      if (module_.op(type) == Op::TypeStruct) {
        key.push_back(static_cast<uint32_t>(number));
      } else {
        indices.push_back(index);
      }
      type = ir::part_type(module_, type, number);
    }
    const auto member = members_.find(key);
    if (member == members_.end()) {
      refuse_(access.root, "this use of a whole input or output");
    }
    return builder.access_chain(member->second, indices);
  }

 private:
  // Recurses as deeply as types nest, which the reader and the checker limit.
  void declare(Value type, const std::string& name) {
    if (++visited_ > kMostVaryingMembers) {
      refuse_(whole_, "so many inputs and outputs");
    }
    if (!holds_struct(module_, type)) {
      declare_member(type, name);
    } else if (ir::is_array(module_, type)) {
      lengths_.push_back(ir::ArrayType(module_, type).length());
      declare(ir::element_type(module_, type), name);
      lengths_.pop_back();
    } else {
      for (uint32_t member = 0; member < ir::StructType(module_, type).member_count(); ++member) {
        const ir::Subject subject(type, member);
        if (const auto location = module_.decoration_value(subject, Decoration::Location)) {
          location_ = location;
        }
        owners_.push_back(subject);
        key_.push_back(member);
        declare(ir::part_type(module_, type, member),
                (name.empty() ? "" : name + '_') + std::string(module_.name(subject)));
        key_.pop_back();
        owners_.pop_back();
      }
    }
  }

  void declare_member(Value type, const std::string& name) {
    for (size_t depth = lengths_.size(); depth-- > 0;) {
      if (!lengths_[depth]) {
        refuse_(whole_, "an input or output array without a length");
      }
      type = builder_.array_type(type, lengths_[depth]);
    }
    const Value variable = builder_.global_variable(ir::Variable(module_, whole_).storage(), type);
    for (const ir::Subject owner : owners_) {
      module_.for_each_annotation(owner, [&](const ir::Annotation& annotation) {
        if (annotation.decoration != ir::Annotation::kName) {
          module_.decorate(variable, annotation.decoration, annotation.operands, annotation.form);
        }
      });
    }
    // Only a direct member of one block keeps the place that transform feedback gave it.
    const bool is_direct = owners_.size() == 2 && lengths_.empty() &&
                           !module_.has_decoration(whole_, Decoration::Offset);
    if (!is_direct && module_.has_decoration(variable, Decoration::Offset) &&
        module_.has_decoration(variable, Decoration::XfbBuffer)) {
      refuse_(whole_, "transform feedback of structs and of arrays of blocks");
    }
    module_.set_name(variable, name);
    module_[variable].position = module_[whole_].position;
    if (const ir::InterfaceVariable* source = module_.interface.find(whole_)) {
      module_.interface.add({.variable = variable, .name = name, .span = source->span});
    }
    if (location_ && !module_.has_decoration(variable, Decoration::BuiltIn)) {
      module_.decorate(variable, Decoration::Location, *location_);
      const Value located = is_per_vertex_ ? ir::element_type(module_, type) : type;
      *location_ += static_cast<uint32_t>(layouts_.locations(located).value_or(0));
    }
    members_[key_] = variable;
  }

  ir::Module& module_;
  ir::Builder builder_;
  ir::Layouts layouts_;
  const Refusal& refuse_;
  // By the id of the whole, and then the number of each member on the way.
  std::map<std::vector<uint32_t>, Value> members_;
  uint32_t visited_ = 0;

  // The way from the variable in hand to the type in hand.
  Value whole_;
  bool is_per_vertex_ = false;
  std::optional<uint32_t> location_;
  std::vector<ir::Subject> owners_;
  std::vector<uint32_t> key_;
  std::vector<Value> lengths_;
};

void store_output_initializers(ir::Builder& builder) {
  ir::Module& module = builder.module();
  for (const Value output : variables_in(module, StorageClass::Output)) {
    if (const Value initializer = ir::Variable(module, output).initializer()) {
      move_to_start(builder, module.entry_points.front().function);
      builder.store(output, initializer);
      module.set_operands(output, {ir::literal(StorageClass::Output)});
    }
  }
}

}  // namespace

bool is_per_vertex(const ir::Module& module, Value variable) {
  const StorageClass storage = ir::Variable(module, variable).storage();
  const spirv::ExecutionModel model = module.entry_points.front().model;
  const bool is_input = storage == StorageClass::Input;
  const bool has_vertices =
      model == spirv::ExecutionModel::TessellationControl
          ? is_input || storage == StorageClass::Output
          : is_input && (model == spirv::ExecutionModel::TessellationEvaluation ||
                         model == spirv::ExecutionModel::Geometry);
  const Value type = ir::stored_type(module, variable);
  if (!has_vertices || !ir::is_array(module, type)) {
    return false;
  }
  if (const std::optional<BuiltIn> builtin = ir::built_in(module, variable)) {
    return *builtin <= BuiltIn::CullDistance;
  }
  const Value element = ir::without_arrays(module, type);
  const bool has_members =
      module.op(element) == Op::TypeStruct && ir::StructType(module, element).member_count() != 0;
  return !module.has_decoration(variable, Decoration::Patch) &&
         !(has_members && module.has_decoration({element, 0}, Decoration::Patch));
}

void split_varying_structs(ir::Module& module, const Refusal& refuse, Diagnostics& diagnostics) {
  ir::Builder builder(module);
  store_output_initializers(builder);
  VaryingStructSplitter splitter(module, refuse);
  IdMap<ir::Instruction, uint8_t> is_split;
  bool splits_any = false;
  for (const StorageClass storage : {StorageClass::Input, StorageClass::Output}) {
    for (const Value variable : variables_in(module, storage)) {
      if (holds_struct(module, ir::stored_type(module, variable))) {
        splitter.declare_members(variable);
        is_split[variable] = 1;
        splits_any = true;
      }
    }
  }
  if (!splits_any) {
    return;
  }
  const auto selects = [&](Value root) { return is_split.get(root) != 0; };
  split_accesses(
      module,
      [&](Value root, size_t, Value type) { return selects(root) && holds_struct(module, type); },
      diagnostics);
  for_each_pointer_use(builder, selects, [&](PointerUse& use) {
    use.pointer = splitter.redirected(builder, use.access);
  });
  erase_variables(module, selects);
}

}  // namespace gliss::passes
