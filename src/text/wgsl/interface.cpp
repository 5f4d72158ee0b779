// In WGSL, inputs are the entry point's parameters and outputs are its result. A variable that can
// be one of those stays as it is. Any other, such as a matrix, one of two that share a location, or
// one that another function uses, becomes an ordinary variable. It is then copied from new inputs
// at the start, or to new outputs before each return.
#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "ir/constants.h"
#include "ir/decorations.h"
#include "ir/operands.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"
#include "text/wgsl/interface_rules.h"
#include "text/wgsl/steps.h"
#include "text/wgsl/varyings.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Decoration;

// One parameter of the entry point, or one member of its result.
struct Slot {
  std::vector<VaryingPart> parts;
  // The components, if it has a location.
  uint32_t count = 0;
  Interpolation interpolation;
  Value type;
  Value variable;
};

// Built-ins come after all locations.
using SlotKey = std::tuple<std::optional<spirv::BuiltIn>, uint32_t, uint32_t>;
using Slots = std::map<SlotKey, Slot>;

SlotKey key_of(const VaryingPart& part) { return {part.builtin, part.location, part.blend_source}; }

// A stage may not know of all that share a location, so each takes such a location whole.
uint32_t components_for(const ir::Module& module, const VaryingPart& part) {
  return part.component != 0 ? 4 : ir::component_count(module, part.type);
}

enum class UsedIn : uint8_t { Entry, OtherFunction, Interface };

class InterfaceFlattener {
 public:
  explicit InterfaceFlattener(Context& context)
      : context_(context), module_(context.module), builder_(context.builder) {}

  void run() {
    split_blocks();
    find_uses();
    check_early_tests(context_);
    flatten(StorageClass::Input);
    flatten(StorageClass::Output);
    localize();
  }

 private:
  bool is_varying(Value value) const {
    const ir::Instruction& instruction = module_[value];
    return instruction.op == Op::Variable &&
           (ir::Variable(instruction).storage() == StorageClass::Input ||
            ir::Variable(instruction).storage() == StorageClass::Output);
  }

  // --- Blocks: each member becomes a variable, unless the block is used whole.

  void split_blocks() {
    std::map<uint32_t, std::vector<Value>> members;
    for (const Value global : module_.globals()) {
      if (is_varying(global) && module_.op(ir::stored_type(module_, global)) == Op::TypeStruct) {
        members[global.index];
      }
    }
    if (members.empty()) {
      return;
    }
    const auto is_block = [&](Value variable) { return members.contains(variable.index); };
    std::vector<passes::PointerUse> uses;
    passes::for_each_pointer_use(builder_, is_block, [&](const passes::PointerUse& use) {
      uses.push_back(use);
      if (use.access.indices.empty()) {
        members.erase(use.access.root.index);
      }
    });
    for (auto& [block, variables] : members) {
      variables = declare_members({block});
    }
    for (const passes::PointerUse& use : uses) {
      if (is_block(use.access.root)) {
        const std::span<const Value> indices = use.access.indices;
        builder_.move_before(use.user);
        use.pointer = builder_.access_chain(
            members[use.access.root.index][*ir::constant_bits(module_, indices[0])],
            indices.subspan(1));
      }
    }
    passes::erase_variables(module_, is_block);
  }

  std::vector<Value> declare_members(Value block) {
    const ir::Variable view(module_, block);
    const Value type = ir::stored_type(module_, block);
    uint64_t location = module_.decoration_value(block, Decoration::Location).value_or(0);
    std::vector<Value> variables;
    for (uint32_t member = 0; member < context_.part_count(type); ++member) {
      const Value variable = builder_.global_variable(
          view.storage(), ir::part_type(module_, type, member),
          view.initializer() ? ir::constant_part(builder_, view.initializer(), member) : Value{});
      module_.copy_annotations(block, variable);
      module_.remove_decoration(variable, Decoration::Location);
      module_.set_name(variable, "");
      module_.copy_annotations({type, member}, variable);
      location = module_.decoration_value(variable, Decoration::Location).value_or(location);
      if (!ir::built_in(module_, variable)) {
        module_.decorate(variable, Decoration::Location, static_cast<uint32_t>(location));
        location += context_.layouts.member_locations(type, member).value_or(0);
      }
      variables.push_back(variable);
    }
    return variables;
  }

  // --- Slots

  void find_uses() {
    for (const Value function : module_.functions()) {
      ir::for_each_instruction(module_, function, [&](Value value) {
        ir::for_each_id_operand(module_, value, [&](Value operand) {
          if (is_varying(operand)) {
            uses_[operand].add(function == context_.entry ? UsedIn::Entry : UsedIn::OtherFunction);
            users_[operand] = users_.get(operand) ? users_.get(operand) : value;
            check_use_of_varying(context_, operand, value);
          }
        });
      });
    }
  }

  // Where to report a fault of the variable.
  Value blame(Value variable) const {
    return users_.get(variable) ? users_.get(variable) : variable;
  }

  // The next stage may read any output with a location, and some inputs turn on sample shading.
  bool is_needed(Value variable, const VaryingPart& part, StorageClass storage) const {
    if (part.builtin == spirv::BuiltIn::PointSize) {
      return false;
    }
    if (storage == StorageClass::Output &&
        (!part.builtin || part.builtin == spirv::BuiltIn::Position)) {
      return true;
    }
    return !uses_.get(variable).empty() || part.builtin == spirv::BuiltIn::SampleId ||
           (storage == StorageClass::Input && part.interpolation.is_per_sample);
  }

  void add_part(Slots& slots, VaryingPart part, StorageClass storage) {
    Slot& slot = slots[key_of(part)];
    check_varying_part(context_, part, storage, slot.parts, blame(part.variable));
    slot.count = std::max(slot.count, components_for(module_, part));
    slot.interpolation = part.interpolation;
    slot.parts.push_back(std::move(part));
    if (slots.size() >= kMostVaryingParts) {
      context_.refuse(slot.parts[0].variable, "wgsl-limit"_diag,
                      "WGSL cannot have so many inputs or outputs");
    }
  }

  // WebGPU wants the same type and interpolation on both sides of a location, where Vulkan lets an
  // output be wider, and goes by the fragment shader's interpolation.
  void agree_with_joined_stage(Slots& slots, StorageClass storage) {
    ir::Module* other = context_.translation.joined_stage;
    const bool is_output = storage == StorageClass::Output;
    if (other == nullptr || is_output != (context_.stage() == Stage::Vertex)) {
      return;
    }
    ir::Layouts layouts(*other);
    for (const Value variable :
         passes::variables_in(*other, is_output ? StorageClass::Input : StorageClass::Output)) {
      for (const VaryingPart& part : parts_of_varying(*other, layouts, variable)) {
        if (const auto found = slots.find(key_of(part)); found != slots.end() && !part.builtin) {
          Slot& slot = found->second;
          slot.count = std::max(slot.count, components_for(*other, part));
          slot.interpolation = is_output ? part.interpolation : slot.interpolation;
        }
      }
    }
  }

  Value slot_type(const Slot& slot, StorageClass storage) {
    const VaryingPart& first = slot.parts[0];
    if (!first.builtin) {
      return builder_.vector_type(*ir::scalar_type_of(module_, first.type), slot.count);
    }
    const BuiltinRow& row = *find_builtin_row(*first.builtin, context_.stage(), storage);
    return row.count == 0 ? first.type : builder_.vector_type(row.scalar, row.count);
  }

  bool can_stay(const Slot& slot) const {
    const VaryingPart& part = slot.parts[0];
    const Value initializer = ir::Variable(module_, part.variable).initializer();
    return slot.parts.size() == 1 && part.path.empty() && part.type == slot.type &&
           !uses_.get(part.variable).has(UsedIn::OtherFunction) &&
           (!initializer || module_.op(initializer) == Op::ConstantNull);
  }

  // A new variable takes the decorations, and an old one only those that the other stage decides.
  void declare(Slot& slot, StorageClass storage) {
    const VaryingPart& first = slot.parts[0];
    slot.type = slot_type(slot, storage);
    if (can_stay(slot)) {
      slot.variable = first.variable;
      module_.detach(slot.variable);
      module_.append({}, slot.variable);
    } else {
      slot.variable = builder_.global_variable(storage, slot.type);
      module_.set_name(slot.variable, outer_name(slot, storage));
    }
    const auto set = [&](Decoration decoration, bool holds) {
      module_.remove_decoration(slot.variable, decoration);
      if (holds) {
        module_.decorate(slot.variable, decoration);
      }
    };
    if (first.builtin) {
      module_.decorate(slot.variable, *first.builtin);
      set(Decoration::Invariant, first.is_invariant);
      return;
    }
    module_.decorate(slot.variable, Decoration::Location, first.location);
    module_.decorate(slot.variable, Decoration::Index, first.blend_source);
    set(Decoration::Flat,
        slot.interpolation.is_flat || !is_float(*ir::scalar_type_of(module_, slot.type)));
    set(Decoration::NoPerspective, slot.interpolation.is_linear);
    set(Decoration::Centroid, slot.interpolation.is_centroid);
    set(Decoration::Sample, slot.interpolation.is_per_sample);
  }

  // A parameter must not hide the variable that it is copied to.
  std::string outer_name(const Slot& slot, StorageClass storage) const {
    const VaryingPart& first = slot.parts[0];
    if (first.builtin) {
      return std::string(find_builtin_row(*first.builtin, context_.stage(), storage)->name.view());
    }
    const bool would_hide =
        storage == StorageClass::Input && first.path.empty() && !first.name.empty();
    return would_hide ? first.name + "_in" : first.name;
  }

  void flatten(StorageClass storage) {
    if (storage == StorageClass::Output) {
      supply_position();
    }
    const std::vector<Value> variables = passes::variables_in(module_, storage);
    Slots slots;
    for (const Value variable : variables) {
      for (VaryingPart& part : parts_of_varying(module_, context_.layouts, variable)) {
        if (is_needed(variable, part, storage)) {
          add_part(slots, std::move(part), storage);
        }
      }
    }
    agree_with_joined_stage(slots, storage);
    std::vector<Value> hidden;
    for (auto& [key, slot] : slots) {
      declare(slot, storage);
      for (const VaryingPart& part : slot.parts) {
        uses_[part.variable].add(part.variable == slot.variable ? UsedIn::Interface
                                                                : UsedIn::Entry);
      }
    }
    for (const Value variable : variables) {
      if (uses_.get(variable).empty()) {
        module_.erase(variable);
      } else if (!uses_.get(variable).has(UsedIn::Interface)) {
        hidden.push_back(variable);
      }
    }
    passes::make_private(module_, hidden);
    hidden_.insert(hidden_.end(), hidden.begin(), hidden.end());
    if (storage == StorageClass::Input) {
      passes::move_to_start(builder_, context_.entry);
      for_each_copied(slots, &InterfaceFlattener::copy_in);
    } else {
      check_blend_sources(context_);
      passes::at_each_vertex(builder_,
                             [&] { for_each_copied(slots, &InterfaceFlattener::copy_out); });
    }
  }

  // WGSL, "Restrictions on Functions": a vertex shader must return a position.
  void supply_position() {
    if (context_.stage() == Stage::Vertex &&
        !passes::find_builtin(module_, StorageClass::Output, spirv::BuiltIn::Position).variable) {
      const Value type = builder_.vector_type(ScalarType::Float, 4);
      module_.decorate(builder_.global_variable(StorageClass::Output, type),
                       spirv::BuiltIn::Position);
    }
  }

  // --- Copies

  void for_each_copied(const Slots& slots, void (InterfaceFlattener::*copy)(const Slot&)) {
    for (const auto& [key, slot] : slots) {
      if (slot.variable != slot.parts[0].variable) {
        (this->*copy)(slot);
      }
    }
  }

  Value pointer_to(const VaryingPart& part) {
    SmallVector<Value> indices;
    for (const uint32_t index : part.path) {
      indices.push_back(builder_.uint_constant(index));
    }
    return builder_.access_chain(part.variable, indices);
  }

  void copy_in(const Slot& slot) {
    for (const VaryingPart& part : slot.parts) {
      Value value = builder_.load(slot.variable);
      const uint32_t count = ir::component_count(module_, part.type);
      if (part.builtin && part.type != slot.type) {
        value = builder_.emit(Op::Bitcast, part.type, {value});
      } else if (part.type != slot.type && count == 1) {
        value = builder_.extract(value, part.component);
      } else if (part.type != slot.type) {
        SmallVector<Value> operands = {value, value};
        for (uint32_t index = 0; index < count; ++index) {
          operands.push_back(ir::literal(part.component + index));
        }
        value = builder_.emit(Op::VectorShuffle, part.type, operands);
      }
      builder_.store(pointer_to(part), value);
    }
  }

  void copy_out(const Slot& slot) {
    const VaryingPart& first = slot.parts[0];
    if (first.builtin || first.type == slot.type) {
      const Value value = builder_.load(pointer_to(first));
      builder_.store(slot.variable, first.type == slot.type
                                        ? value
                                        : builder_.emit(Op::Bitcast, slot.type, {value}));
      return;
    }
    SmallVector<Value> pieces;
    for (uint32_t component = 0; component < slot.count;) {
      const auto part = std::ranges::find(slot.parts, component, &VaryingPart::component);
      pieces.push_back(part != slot.parts.end()
                           ? builder_.load(pointer_to(*part))
                           : builder_.constant(*ir::scalar_type_of(module_, slot.type), 0));
      component += ir::component_count(module_, module_.type_of(pieces.back()));
    }
    builder_.store(slot.variable, builder_.construct(slot.type, pieces));
  }

  // What only the entry point's function uses becomes one of its locals.
  void localize() {
    std::erase_if(hidden_,
                  [&](Value variable) { return uses_.get(variable).has(UsedIn::OtherFunction); });
    if (hidden_.empty()) {
      return;
    }
    const auto retype = [&](Value pointer) {
      module_[pointer].type =
          builder_.pointer_type(StorageClass::Function, ir::stored_type(module_, pointer));
    };
    for (const Value variable : hidden_) {
      module_.detach(variable);
      module_.prepend(module_.entry_block(context_.entry), variable);
      module_[variable].operands()[ir::Variable::kStorage] = ir::literal(StorageClass::Function);
      retype(variable);
    }
    ir::for_each_instruction(module_, context_.entry, [&](Value value) {
      if (ir::is_access_chain(module_.op(value)) &&
          ir::storage_class(module_, module_.type_of(ir::AccessChain(module_, value).base())) ==
              StorageClass::Function) {
        retype(value);
      }
    });
    module_.entry_points.front().interface.clear();
  }

  Context& context_;
  ir::Module& module_;
  ir::Builder& builder_;
  IdMap<ir::Instruction, Flags<UsedIn, uint8_t>> uses_;
  // The first instruction that names each variable.
  IdMap<ir::Instruction, Value> users_;
  std::vector<Value> hidden_;
};

}  // namespace

void flatten_interface(Context& context) {
  detach_draw_parameters(context);
  InterfaceFlattener(context).run();
}

}  // namespace gliss::text::wgsl
