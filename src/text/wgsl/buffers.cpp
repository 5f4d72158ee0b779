// Gives each buffer, and each workgroup variable with atomic operations, the type that shapes.h
// finds for it, and rewrites the accesses to match. A buffer for which there is none becomes an
// array of words. So do buffers that share a binding, which WGSL forbids: they become one.
#include <algorithm>
#include <map>
#include <vector>

#include "ir/walk.h"
#include "passes/variable_edits.h"
#include "text/wgsl/places.h"
#include "text/wgsl/shapes.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

// WGSL, "Limits": the most elements in one constructor.
constexpr uint32_t kMostCopiedElements = 2047;
constexpr uint32_t kMostCopiedParts = 1 << 16;

struct AtomicUse {
  AtomicMembers members;
  // OpAtomicSMin or OpAtomicSMax.
  bool needs_sign = false;
};

// What has taken the place of a variable.
struct Replacement {
  Value variable;
  // Null for an array of words.
  const Shape* shape = nullptr;
  RawPlace::Words words = RawPlace::Words::Plain;
};

class MemoryRewriter {
 public:
  explicit MemoryRewriter(Context& context)
      : context_(context), module_(context.module), builder_(context.builder), shapes_(context) {}

  void run() {
    if (context_.instruction_classes.has(spirv::OpClass::Atomic)) {
      ir::for_each_instruction(module_, [&](Value value) {
        if (is_atomic_operation(module_.op(value))) {
          note_atomic(value);
        }
      });
    }
    for (Resource& resource : context_.resources) {
      if (resource.kind == TextResourceKind::UniformBuffer ||
          resource.kind == TextResourceKind::StorageBuffer) {
        choose_type(resource);
      }
    }
    choose_workgroup_types();
    if (replacements_.empty()) {
      return;
    }
    const auto is_replaced = [&](Value variable) { return replacements_.contains(variable.index); };
    passes::for_each_pointer_use(builder_, is_replaced, [&](const passes::PointerUse& use) {
      const Replacement& by = replacements_[use.access.root.index];
      const Value type = ir::stored_type(module_, use.access.root);
      if (by.shape != nullptr) {
        rewrite(use, ShapedPlace(context_, by.variable, type, *by.shape));
      } else {
        rewrite(use, RawPlace(context_, by.variable, type, by.words));
      }
    });
    passes::erase_variables(module_, is_replaced);
  }

 private:
  // --- Choosing types

  void note_atomic(Value atomic) {
    const Value pointer = ir::Atomic(module_, atomic).pointer();
    if (module_.op(ir::stored_type(module_, pointer)) != Op::TypeInt) {
      context_.refuse(atomic, "wgsl-atomic"_diag,
                      "WGSL has atomic operations only on 32-bit integers");
    }
    const ir::Access access = ir::trace_access(module_, pointer);
    const Resource* buffer = context_.find_resource(access.root);
    if (ir::storage_class(module_, module_.type_of(pointer)) != StorageClass::Workgroup &&
        (buffer == nullptr || buffer->kind != TextResourceKind::StorageBuffer)) {
      context_.refuse(atomic, "wgsl-atomic"_diag,
                      "WGSL has atomic operations only in storage buffers and workgroup memory");
    }
    AtomicUse& use = atomics_[access.root.index];
    use.needs_sign |= module_.op(atomic) == Op::AtomicSMin || module_.op(atomic) == Op::AtomicSMax;
    AtomicMembers* members = &use.members;
    Value type = ir::stored_type(module_, access.root);
    for (const Value index : access.indices) {
      const uint64_t number = ir::constant_bits(module_, index).value_or(0);
      if (module_.op(type) == Op::TypeStruct) {
        members = &members->add(static_cast<uint32_t>(number));
      }
      type = ir::part_type(module_, type, number);
    }
  }

  const AtomicUse* atomics_of(Value variable) const {
    const auto found = atomics_.find(variable.index);
    return found != atomics_.end() ? &found->second : nullptr;
  }

  Value declare_like(Value original, Value type) {
    const Value variable = module_.create(
        Op::Variable, builder_.pointer_type(ir::Variable(module_, original).storage(), type),
        {ir::literal(ir::Variable(module_, original).storage())});
    module_.insert_before(original, variable);
    module_.copy_annotations(original, variable);
    return variable;
  }

  void move_resource(Resource& resource, Value variable) {
    const uint32_t number = context_.resource_numbers.get(resource.variable);
    context_.resource_numbers[variable] = number;
    resource.variable = variable;
  }

  void choose_type(Resource& resource) {
    const Value original = resource.variable;
    if (replacements_.contains(original.index)) {
      return;
    }
    std::vector<const Resource*> sharing;
    for (const Resource& other : context_.resources) {
      if (other.kind == resource.kind && other.origin == resource.origin) {
        sharing.push_back(&other);
      }
    }
    const AtomicUse* atomics = atomics_of(original);
    const LayoutRules rules = resource.kind == TextResourceKind::UniformBuffer
                                  ? LayoutRules::Uniform
                                  : LayoutRules::Storage;
    const Shape* shape = sharing.size() == 1
                             ? shapes_.of_variable(ir::stored_type(module_, original), rules,
                                                   atomics != nullptr ? &atomics->members : nullptr)
                             : nullptr;
    if (shape == nullptr) {
      use_words(resource, sharing);
    } else if (!shape->is_direct) {
      move_resource(resource, declare_like(original, shape->type));
      replacements_[original.index] = {resource.variable, shape};
    }
  }

  void use_words(Resource& resource, std::span<const Resource* const> sharing) {
    constexpr uint64_t kVectorSize = 16;
    uint64_t size = 1;
    bool is_atomic = false;
    bool needs_sign = false;
    for (const Resource* each : sharing) {
      const AtomicUse* atomics = atomics_of(each->variable);
      is_atomic |= atomics != nullptr;
      needs_sign |= atomics != nullptr && atomics->needs_sign;
      resource.is_written |= each->is_written;
      size = std::max(size,
                      context_.layouts.size(ir::stored_type(module_, each->variable)).value_or(0));
    }
    Replacement replacement;
    const Value word = needs_sign ? builder_.int_type() : builder_.uint_type();
    Value array;
    if (resource.kind == TextResourceKind::UniformBuffer) {
      const auto count =
          static_cast<uint32_t>(std::min<uint64_t>((size - 1) / kVectorSize + 1, INT32_MAX));
      array = builder_.array_type(builder_.vector_type(word, 4), builder_.uint_constant(count));
      replacement.words = RawPlace::Words::Vectors;
    } else {
      array = builder_.runtime_array_type(is_atomic ? shapes_.atomic_type(word) : word);
      replacement.words = is_atomic ? RawPlace::Words::Atomic : RawPlace::Words::Plain;
    }
    const Value block = builder_.struct_type({array});
    module_.copy_annotations(ir::stored_type(module_, resource.variable), block);
    module_.set_name({block, 0}, "words");
    context_.member_sizes[block.index] = {0};
    replacement.variable = declare_like(resource.variable, block);
    for (const Resource* each : sharing) {
      replacements_[each->variable.index] = replacement;
    }
    move_resource(resource, replacement.variable);
  }

  void choose_workgroup_types() {
    uint32_t block_count = 0;
    for (const Value variable : passes::variables_in(module_, StorageClass::Workgroup)) {
      const Value type = ir::stored_type(module_, variable);
      if (module_.has_decoration(type, spirv::Decoration::Block) && ++block_count > 1) {
        context_.refuse(variable, "wgsl-layout"_diag,
                        "WGSL has no blocks that share the same workgroup memory");
      }
      if (const AtomicUse* atomics = atomics_of(variable)) {
        const Shape* shape = shapes_.of_variable(type, LayoutRules::None, &atomics->members);
        replacements_[variable.index] = {declare_like(variable, shape->type), shape};
      }
    }
  }

  // --- Rewriting accesses

  template <typename Place>
  void rewrite(const passes::PointerUse& use, Place place) {
    for (const Value index : use.access.indices) {
      place = place.part(index);
    }
    const Value user = use.user;
    const Value type = module_.type_of(user);
    copied_parts_ = 0;
    if (module_.op(user) == Op::Load) {
      module_.rewrite(user, Op::CopyObject, type, {load(place, user)});
    } else if (module_.op(user) == Op::Store) {
      store(place, ir::Store(module_, user).object(), user);
      module_.erase(user);
    } else if (module_.op(user) == Op::ArrayLength) {
      module_.rewrite(user, Op::CopyObject, type,
                      {place.array_length(ir::ArrayLength(module_, user).member())});
    } else if (is_atomic_operation(module_.op(user))) {
      retarget_atomic(user, place.pointer());
    } else {
      context_.refuse(user, "wgsl-operation"_diag, "WGSL has no form of {}",
                      spirv::name(module_.op(user)));
    }
  }

  uint32_t parts_to_copy(Value type, Value user) {
    const uint32_t count = context_.part_count(type);
    copied_parts_ += count;
    if (count > kMostCopiedElements || copied_parts_ > kMostCopiedParts) {
      context_.refuse(user, "wgsl-limit"_diag,
                      "WGSL must copy this value part by part to keep its layout, and it has too "
                      "many parts");
    }
    return count;
  }

  template <typename Place>
  Value load(const Place& place, Value user) {
    if (const Value whole = place.load()) {
      return whole;
    }
    SmallVector<Value> parts;
    for (uint32_t index = 0, count = parts_to_copy(place.type(), user); index < count; ++index) {
      parts.push_back(load(place.part(builder_.uint_constant(index)), user));
    }
    return builder_.construct(place.type(), parts);
  }

  template <typename Place>
  void store(const Place& place, Value value, Value user) {
    if (place.store(value)) {
      return;
    }
    for (uint32_t index = 0, count = parts_to_copy(place.type(), user); index < count; ++index) {
      store(place.part(builder_.uint_constant(index)), builder_.extract(value, index), user);
    }
  }

  // In an array of words, the operation may have to work on the other signedness.
  void retarget_atomic(Value atomic, Value pointer) {
    const Op op = module_.op(atomic);
    const Value word = ir::stored_type(module_, pointer);
    const Value own = ir::stored_type(module_, ir::Atomic(module_, atomic).pointer());
    const bool is_signed = ir::IntType(module_, word).is_signed();
    if (is_signed ? op == Op::AtomicUMin || op == Op::AtomicUMax
                  : op == Op::AtomicSMin || op == Op::AtomicSMax) {
      context_.refuse(atomic, "wgsl-atomic"_diag,
                      "WGSL cannot take the same atomic memory as both signed and unsigned");
    }
    const std::span<Value> operands = module_[atomic].operands();
    operands[0] = pointer;
    if (word == own) {
      return;
    }
    for (Value& value : operands.last(atomic_values(module_[atomic]).size())) {
      value = builder_.emit(Op::Bitcast, word, {value});
    }
    if (op != Op::AtomicStore) {
      module_.rewrite(atomic, Op::Bitcast, own, {builder_.emit(op, word, operands)});
    }
  }

  Context& context_;
  ir::Module& module_;
  ir::Builder& builder_;
  Shapes shapes_;
  // Both are by the id of a variable.
  std::map<uint32_t, AtomicUse> atomics_;
  std::map<uint32_t, Replacement> replacements_;
  // By the access in hand.
  uint32_t copied_parts_ = 0;
};

}  // namespace

void lay_out_memory(Context& context) { MemoryRewriter(context).run(); }

}  // namespace gliss::text::wgsl
