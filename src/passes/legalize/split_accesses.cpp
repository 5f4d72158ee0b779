#include "passes/legalize/split_accesses.h"

#include <optional>
#include <vector>

#include "ir/access.h"
#include "ir/builder.h"
#include "ir/constants.h"
#include "ir/walk.h"
#include "passes/program.h"

namespace gliss::passes {
namespace {

using ir::Op;
using ir::Value;

bool is_aggregate_access(const ir::Module& module, Value access) {
  const Op type = module.op(ir::stored_type(module, ir::LoadOrStore(module, access).pointer()));
  return type == Op::TypeArray || type == Op::TypeStruct || type == Op::TypeMatrix;
}

// It recurses as deeply as types nest, which the reader and the checker limit.
class AccessSplitter {
 public:
  AccessSplitter(ir::Module& module, const MustSplit& must_split, Diagnostics& diagnostics)
      : module_(module), builder_(module), must_split_(must_split), diagnostics_(diagnostics) {}

  void split(Value access) {
    const Value pointer = ir::LoadOrStore(module_, access).pointer();
    const ir::Access path = ir::trace_access(module_, pointer);
    root_ = path.root;
    if (!part_count(pointer, path.indices.size())) {
      return;
    }
    builder_.move_before(access);
    if (module_.op(access) == Op::Load) {
      const Value whole = load(pointer, path.indices.size());
      module_.rewrite(access, Op::CopyObject, module_.type_of(whole), {whole});
    } else {
      store(pointer, ir::Store(module_, access).object(), path.indices.size());
      module_.erase(access);
    }
  }

 private:
  // Nothing if it stays whole.
  std::optional<uint32_t> part_count(Value pointer, size_t depth) const {
    check_size(module_, diagnostics_);
    const Value type = ir::stored_type(module_, pointer);
    return must_split_(root_, depth, type) ? ir::part_count(module_, type) : std::nullopt;
  }

  Value part(Value pointer, uint32_t index) {
    return builder_.access_chain(pointer, {builder_.int_constant(static_cast<int32_t>(index))});
  }

  Value load(Value pointer, size_t depth) {
    const std::optional<uint32_t> count = part_count(pointer, depth);
    if (!count) {
      return builder_.load(pointer);
    }
    std::vector<Value> parts;
    for (uint32_t index = 0; index < *count; ++index) {
      parts.push_back(load(part(pointer, index), depth + 1));
    }
    return builder_.construct(ir::stored_type(module_, pointer), parts);
  }

  void store(Value pointer, Value object, size_t depth) {
    const std::optional<uint32_t> count = part_count(pointer, depth);
    if (!count) {
      builder_.store(pointer, object);
      return;
    }
    for (uint32_t index = 0; index < *count; ++index) {
      const Value target = part(pointer, index);
      const Value known = ir::constant_part(builder_, object, index);
      store(target, known ? known : builder_.extract(object, index), depth + 1);
    }
  }

  ir::Module& module_;
  ir::Builder builder_;
  const MustSplit& must_split_;
  Diagnostics& diagnostics_;
  Value root_;
};

}  // namespace

void split_accesses(ir::Module& module, const MustSplit& must_split, Diagnostics& diagnostics) {
  AccessSplitter splitter(module, must_split, diagnostics);
  ir::for_each_instruction(module, [&](Value value) {
    if (ir::LoadOrStore::matches(module.op(value)) && is_aggregate_access(module, value)) {
      splitter.split(value);
    }
  });
}

}  // namespace gliss::passes
