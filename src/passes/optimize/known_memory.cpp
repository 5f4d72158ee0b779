#include "passes/optimize/known_memory.h"

#include <algorithm>

#include "ir/types.h"
#include "passes/optimize/memory.h"

namespace gliss::passes {

using ir::Effect;
using spirv::StorageClass;

void KnownMemory::History::note(Region region, uint32_t time) {
  latest_ = time;
  switch (region.kind) {
    case Kind::Local:
    case Kind::Global:
      variables_.set(region.variable, time);
      break;
    case Kind::Anything:
      anything_ = time;
      [[fallthrough]];
    case Kind::AllButLocals:
      all_but_locals_ = time;
      [[fallthrough]];
    case Kind::Buffers:
      buffers_ = time;
  }
}

uint32_t KnownMemory::History::latest_overlapping(Region region) const {
  switch (region.kind) {
    case Kind::Local:
      return std::max(variables_[region.variable], anything_);
    case Kind::Global:
      return std::max(variables_[region.variable], all_but_locals_);
    case Kind::Buffers:
      return buffers_;
    default:
      return latest_;
  }
}

KnownMemory::KnownMemory(Context& context)
    : context_(context),
      module_(context.module),
      reads_(context.scratch),
      writes_(context.scratch),
      accesses_(1),
      access_of_(context.scratch) {}

KnownMemory::Region KnownMemory::region_of(Value root) const {
  const auto storage = ir::storage_class(module_, module_.type_of(root));
  if (storage == StorageClass::StorageBuffer || storage == StorageClass::Uniform ||
      storage == StorageClass::PhysicalStorageBuffer) {
    return {Kind::Buffers};
  }
  if (module_.op(root) != Op::Variable) {
    return {Kind::Anything};
  }
  if (storage == StorageClass::Function) {
    return {Kind::Local, root};
  }
  // Workgroup blocks lie over one another, and so may ray attributes.
  const bool is_distinct =
      storage == StorageClass::Private || storage == StorageClass::Output ||
      (storage == StorageClass::Workgroup &&
       !module_.has_decoration(ir::without_arrays(module_, ir::stored_type(module_, root)),
                               spirv::Decoration::Block));
  return is_distinct ? Region{Kind::Global, root} : Region{Kind::Buffers};
}

void KnownMemory::note_barrier() {
  reads_.note({Kind::AllButLocals}, ++now_);
  writes_.note({Kind::AllButLocals}, now_);
}

void KnownMemory::remember(Value pointer, Access access) {
  if (const uint32_t index = access_of_[pointer]) {
    accesses_[index] = access;
  } else {
    access_of_.set(pointer, static_cast<uint32_t>(accesses_.size()));
    accesses_.push_back(access);
  }
}

Value KnownMemory::load(Value load) {
  if (is_ordered_access(context_, load)) {
    touch(load, {Effect::ReadsMemory, Effect::Clobbers});
    return {};
  }
  const Value pointer = ir::Load(module_, load).pointer();
  const Access known = accesses_[access_of_[pointer]];
  const Value root = root_pointer(module_, pointer);
  const bool is_constant = is_read_only(module_, root);
  if (known.value && (is_constant || known.time >= writes_.latest_overlapping(region_of(root))) &&
      context_.cfg.dominates(module_[known.instruction].parent, module_[load].parent)) {
    return known.value;
  }
  ++now_;
  if (!is_constant) {
    reads_.note(region_of(root), now_);
  }
  remember(pointer, {load, load, now_});
  return {};
}

void KnownMemory::store(Value store) {
  if (is_ordered_access(context_, store)) {
    touch(store, {Effect::WritesMemory, Effect::Clobbers});
    return;
  }
  const Value pointer = ir::Store(module_, store).pointer();
  const Access known = accesses_[access_of_[pointer]];
  const Region region = region_of(root_pointer(module_, pointer));
  const ir::Instruction& earlier = module_[known.instruction];
  if (earlier.op == Op::Store && earlier.parent == module_[store].parent &&
      known.time > reads_.latest_overlapping(region)) {
    context_.module.erase(known.instruction);
  }
  writes_.note(region, ++now_);
  // Only a store may use a conversion that has a rounding mode.
  const Value stored = ir::Store(module_, store).object();
  const bool is_rounded = module_.has_decoration(stored, spirv::Decoration::FPRoundingMode);
  remember(pointer, {store, is_rounded ? Value{} : stored, now_});
}

void KnownMemory::touch(Value value, ir::Effects effects) {
  if (effects.has(Effect::Clobbers)) {
    note_barrier();
  }
  const auto note = [&](Region region) {
    reads_.note(region, ++now_);
    if (effects.has(Effect::WritesMemory)) {
      writes_.note(region, now_);
    }
  };
  ir::for_each_id_operand(module_, value, [&](Value operand) {
    const Value type = module_.type_of(operand);
    if (ir::is_pointer(module_, type)) {
      note(region_of(root_pointer(module_, operand)));
    } else if (module_.op(type) == Op::TypeImage) {
      note({Kind::Buffers});
    }
  });
}

}  // namespace gliss::passes
