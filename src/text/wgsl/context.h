// What the steps of the WGSL back end share. write.cpp lists the steps.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/flags.h"
#include "ir/builder.h"
#include "ir/image_access.h"
#include "ir/layout.h"
#include "ir/views.h"
#include "spirv/grammar.h"
#include "text/common/translation.h"

namespace gliss::text::wgsl {

using ir::Op;
using ir::Value;
using spirv::StorageClass;

// A variable that the host binds.
struct Resource {
  Value variable;
  Span span;
  TextResourceKind kind = TextResourceKind::UniformBuffer;
  ResourceOrigin origin;
  bool is_read = false;
  bool is_written = false;
  // It is a depth texture or a comparison sampler.
  bool compares = false;
};

// A specialisation constant that the host can still set.
struct Override {
  Value constant;
  uint32_t id = 0;
  // False if the default is not finite, or if several constants have its id and differ in theirs.
  bool has_default = true;
};

// What a step has to tell the printer about a value, which SPIR-V has no way to say.
enum class Note : uint8_t {
  // A struct of one integer, which stands for `atomic<T>`.
  Atomic,
  // An OpCopyObject that must become a `let`, so that it is no const-expression.
  Held,
  // An OpCopyObject whose value passes through workgroup memory, so that it counts as uniform.
  MadeUniform,
  // A pointer parameter that is never written through, and whose calls give the value instead.
  ByValue,
  // A workgroup array's type, whose length is an override-expression.
  SizedByOverride,
};

struct Context {
  explicit Context(Translation& stage)
      : translation(stage),
        module(stage.module),
        builder(stage.module),
        layouts(stage.module),
        entry(stage.module.entry_points.front().function) {}

  // Abandons the compilation. `where` is an instruction or a global variable.
  template <typename... Args>
  [[noreturn]] void refuse(Value where, DiagnosticName name, FormatString<Args...> pattern,
                           const Args&... args) {
    translation.diagnostics.fatal(span_to_blame(where), name, pattern, args...);
  }
  Span span_to_blame(Value value);

  Stage stage() const { return translation.stage; }
  bool has(Value value, Note note) const { return notes.get(value).has(note); }

  // An array's length, or the number of any other composite's parts. Refuses one that is unknown.
  uint32_t part_count(Value type);

  // Whether a constant has no infinity and no NaN, which WGSL can make only at run time.
  bool is_finite(Value constant);

  // The pointer lasts until the next add_resource().
  Resource* find_resource(Value variable) {
    const uint32_t number = resource_numbers.get(variable);
    return number != 0 ? &resources[number - 1] : nullptr;
  }
  void add_resource(const Resource& resource) {
    resources.push_back(resource);
    resource_numbers[resource.variable] = static_cast<uint32_t>(resources.size());
  }
  // The resource behind an image, a sampler or a pointer; for a sampled image, its texture.
  Resource* resource_behind(Value handle);

  Translation& translation;
  ir::Module& module;
  ir::Builder builder;
  ir::Layouts layouts;
  const Value entry;

  // The kinds of instruction that the shader came with, so that a step can see that it has no work.
  Flags<spirv::OpClass> instruction_classes;
  IdMap<ir::Instruction, Flags<Note, uint8_t>> notes;
  std::vector<Resource> resources;
  // One more than the position in `resources`.
  IdMap<ir::Instruction, uint32_t> resource_numbers;
  std::vector<Override> overrides;
  // By the id of the private variable that stands for the built-in.
  std::map<uint32_t, TextHostValue::Meaning> draw_parameters;
  // Each is a plain constant, or an expression of overrides.
  std::array<Value, 3> workgroup_size;
  // By the id of a composite constant.
  std::map<uint32_t, bool> finite_constants;
  bool has_barriers = false;
  // By the id of a struct in a buffer, the `@size` of each member, or 0 where it needs none.
  std::map<uint32_t, std::vector<uint32_t>> member_sizes;
};

inline bool is_atomic_operation(Op op) {
  return spirv::shape(op).op_class == spirv::OpClass::Atomic;
}

inline bool is_image_access(Op op) {
  return spirv::shape(op).op_class == spirv::OpClass::Image && ir::image_opcode(op);
}

// What an atomic instruction has after its pointer, scope and semantics.
inline std::span<const Value> atomic_values(const ir::Instruction& atomic) {
  return atomic.operands().subspan(atomic.op == Op::AtomicCompareExchange ? 4 : 3);
}

}  // namespace gliss::text::wgsl
