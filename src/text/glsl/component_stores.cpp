// SPIR-V stores to some components of a vector in one of two ways:
//
//   v = shuffle(load v, x, 4 1 5 3)          ->  v.xz = x
//   v.x = extract(x, 0); v.z = extract(x, 1)  ->  v.xz = x
#include <algorithm>
#include <vector>

#include "ir/access.h"
#include "ir/types.h"
#include "ir/walk.h"
#include "text/common/mentions.h"
#include "text/glsl/rewrites.h"

namespace gliss::text::gl {
namespace {

// `components` are literals, one for each component of `object`.
void store_components(Context& context, Value store, Value vector, ir::Operands components,
                      Value object) {
  ir::Module& module = context.module;
  const uint32_t count = ir::component_count(module, ir::stored_type(module, vector));
  bool is_whole = components.size() == count;
  SmallVector<Value> operands = {vector};
  for (const ir::Operand component : components) {
    is_whole &= component.index == operands.size() - 1;
    operands.push_back(component);
  }
  const Value type = context.builder.pointer_type(
      *ir::storage_class(module, module.type_of(vector)), module.type_of(object));
  const Value pointer = is_whole ? vector : context.builder.emit(kSwizzlePointer, type, operands);
  module.set_operands(store, {pointer, object});
}

void join_shuffle(Context& context, Value store) {
  const ir::Module& module = context.module;
  const Value vector = ir::Store(module, store).pointer();
  const Value shuffle = ir::Store(module, store).object();
  if (module.op(shuffle) != Op::VectorShuffle || module[store].previous != shuffle) {
    return;
  }
  const ir::VectorShuffle view(module, shuffle);
  const Value old = view.vectors()[0];
  const Value object = view.vectors()[1];
  if (module[shuffle].previous != old || module.op(old) != Op::Load || old == object ||
      ir::Load(module, old).pointer() != vector) {
    return;
  }
  const auto count = static_cast<uint32_t>(view.components().size());
  SmallVector<ir::Operand> components(ir::component_count(module, module.type_of(object)), {count});
  for (uint32_t index = 0; index < count; ++index) {
    const uint32_t source = view.components()[index].index;
    if (source == index) {
      continue;
    }
    if (source - count >= components.size() || components[source - count].index != count) {
      return;
    }
    components[source - count] = ir::literal(index);
  }
  if (std::ranges::find(components, ir::literal(count)) == components.end()) {
    context.builder.move_before(store);
    store_components(context, store, vector, components, object);
  }
}

// Stores of a vector's components, in order, to components of one other vector.
class StoreRun {
 public:
  explicit StoreRun(Context& context) : context_(context), module_(context.module) {}

  void clear() {
    stores_.clear();
    components_.clear();
  }

  void add(Value store) {
    const ir::Store view(module_, store);
    if (module_.op(view.object()) != Op::CompositeExtract) {
      clear();
      return;
    }
    const ir::CompositeExtract extract(module_, view.object());
    ir::Access target = ir::trace_access(module_, view.pointer());
    const std::optional<uint64_t> component =
        target.indices.empty() ? std::nullopt : ir::constant_bits(module_, target.indices.back());
    if (!component || module_.op(module_.type_of(extract.composite())) != Op::TypeVector) {
      clear();
      return;
    }
    target.indices.pop_back();
    const bool goes_on =
        extract.composite() == object_ && target.root == target_.root &&
        std::ranges::equal(target.indices, target_.indices) &&
        std::ranges::find(components_, ir::literal(*component)) == components_.end();
    if (!goes_on) {
      clear();
    }
    if (extract.path()[0].index != stores_.size()) {
      clear();
      return;
    }
    object_ = extract.composite();
    target_ = target;
    stores_.push_back(store);
    components_.push_back(ir::literal(*component));
    if (stores_.size() == ir::component_count(module_, module_.type_of(object_))) {
      join();
      clear();
    }
  }

 private:
  void join() {
    context_.builder.move_before(stores_.back());
    const Value vector = context_.builder.access_chain(target_.root, target_.indices);
    const Value type = ir::stored_type(module_, vector);
    const auto is_in_range = [&](ir::Operand component) {
      return component.index < ir::component_count(module_, type);
    };
    if (module_.op(type) != Op::TypeVector || !std::ranges::all_of(components_, is_in_range)) {
      return;
    }
    store_components(context_, stores_.back(), vector, components_, object_);
    stores_.pop_back();
    for (const Value store : stores_) {
      module_.erase(store);
    }
  }

  Context& context_;
  ir::Module& module_;
  Value object_;
  ir::Access target_;
  SmallVector<Value, 4> stores_;
  SmallVector<ir::Operand, 4> components_;
};

}  // namespace

void join_component_stores(Context& context) {
  StoreRun run(context);
  ir::for_each_instruction(context.module, [&](Value value) {
    const Op op = context.module.op(value);
    if (op == Op::Store) {
      run.add(value);
      join_shuffle(context, value);
    } else if (op != Op::CompositeExtract && !ir::is_access_chain(op)) {
      run.clear();
    }
  });
}

}  // namespace gliss::text::gl
