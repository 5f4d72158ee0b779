// The state that the parts of the lowering share while they make one module.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/diagnostics.h"
#include "base/flags.h"
#include "base/recursion.h"
#include "base/small_vector.h"
#include "base/source_map.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"
#include "glsl/types/footprints.h"
#include "ir/builder.h"
#include "lower/lvalue.h"
#include "lower/needless_copies.h"

namespace gliss::lower {

using glsl::ExprId;
using glsl::TypeId;
using ir::Op;
using ir::Value;

class Describer;

// A function, made for one list of the l-values that its by-reference arguments can be.
struct FunctionInstance {
  glsl::FunctionId function;
  Value value;
  // What kind of l-value each parameter is. Only one that is passed in place has a base: it is the
  // argument of the first call.
  std::vector<LValue> parameters;
};

struct IncompleteReference {
  Value pointer;
  glsl::StructId block;
};

// A type as it lies in a descriptor heap. Its size and alignment are constants that may depend on
// the device.
struct HeapType {
  Value type;
  Value size;
  Value alignment;
};

// Where `break` and `continue` go, and whether any does.
struct JumpTarget {
  Value block;
  bool is_reached = false;
};

struct Context {
  Context(const glsl::Shader& source, const CompileOptions& compile_options,
          const SourceMap& source_map, Diagnostics& reports, ir::Module& output);

  bool targets(SpirvVersion version) const { return module.version >= version; }
  bool is_enabled(glsl::Ext extension) const { return shader.language.is_enabled(extension); }
  Stage stage() const { return shader.language.stage(); }
  bool uses_vulkan_memory_model() const {
    return module.memory_model == spirv::MemoryModel::Vulkan;
  }
  // False for an 8- or 16-bit type that the shader may only load, store and convert in width.
  bool has_arithmetic(ScalarType scalar) const { return !storage_only_scalars.has(scalar); }

  // The builder's emit(), or inside a specialised expression the constant that stands for it.
  Value emit(Op op, Value type, ir::Operands operands);
  // Abandons the compilation if the module has outgrown the limit on ids.
  void check_size();

  const glsl::Shader& shader;
  const glsl::Types& types;
  const CompileOptions& options;
  const SourceMap& sources;
  Diagnostics& diagnostics;
  ir::Module& module;
  ir::Builder builder;
  glsl::Footprints footprints;
  NeedlessCopies copies{shader};

  Flags<ScalarType> storage_only_scalars;
  bool needs_storage_buffer_class = false;
  bool is_in_constant = false;

  // Types. The key of the second is the TypeId and MemoryLayout::key().
  IdMap<glsl::Type, Value> plain_types;
  std::unordered_map<uint64_t, Value> laid_out_types;
  IdMap<glsl::Struct, Value> block_types;
  IdMap<glsl::Struct, Value> coherent_references;
  std::vector<IncompleteReference> incomplete_references;
  // The structs in which instructions give several results.
  std::vector<Value> result_structs;
  // By StructId and MemoryLayout::key().
  std::unordered_map<uint64_t, std::vector<uint64_t>> member_offsets;

  // Constants. The key of the first is the TypeId and the first lane.
  std::unordered_map<uint64_t, Value> aggregate_constants;
  std::unordered_map<uint32_t, Value> specialized_exprs;
  // The variable that holds a constant which is indexed at run time.
  std::unordered_map<uint32_t, Value> constant_tables;
  IdMap<glsl::Variable, Value> specialized_variables;
  uint32_t next_specialized_variable = 1;
  Value workgroup_size;

  // Variables. A local's l-value is that in the instance being lowered.
  IdMap<glsl::Variable, Id<LValue>> variable_lvalues;
  Arena<LValue> lvalues;
  Arena<AccessStep> steps;
  std::vector<glsl::VariableId> locals;
  std::vector<Value> builtin_variables;
  std::optional<IdMap<glsl::Variable, uint8_t>> depth_textures;

  // Descriptor heaps: the resource heap and the sampler heap; and their types, by TypeId,
  // MemoryLayout::key() and MemoryLayout::descriptor_size.
  std::array<Value, 2> heaps;
  std::map<std::array<uint32_t, 3>, HeapType> heap_types;

  // Functions. The key is the FunctionId, then what tells the instances of one function apart.
  std::vector<FunctionInstance> instances;
  size_t lowered_instances = 0;
  std::map<std::vector<uint32_t>, Value> instance_values;
  IdMap<glsl::Function, Value> sole_instances;
  IdMap<glsl::Function, uint32_t> instance_counts;
  glsl::FunctionId current_function;
  JumpTarget* break_target = nullptr;
  JumpTarget* continue_target = nullptr;
  // The selections, loops and switches around the code that is being made.
  uint32_t open_constructs = 0;
  Recursion recursion;

  // Debug information. The describer is null without -gV, and `file` names the last OpLine's file.
  Describer* describer = nullptr;
  // For debug information, or else as spans.
  bool notes_positions = false;
  std::string_view file_name;
  Value file;

  // The operators of the chains `a + b + ...` that are being lowered, outermost first.
  std::vector<ExprId> chain;
};

// RelaxedPrecision, NoContraction and NonUniform, as far as they apply to the result of `expr`.
ir::InstructionFlags flags_of(const Context& context, ExprId expr);

// Whether RelaxedPrecision applies to something of this type and precision.
bool is_relaxed(const Context& context, TypeId type, glsl::Precision precision);

// Gives its flags to the instructions emitted while it lives, but for those of lower_value().
class FlagScope {
 public:
  FlagScope(Context& context, ir::InstructionFlags flags)
      : builder_(context.builder), outer_(context.builder.flags()) {
    builder_.set_flags(flags);
  }
  FlagScope(Context& context, ExprId expr) : FlagScope(context, flags_of(context, expr)) {}
  FlagScope(const FlagScope&) = delete;
  FlagScope& operator=(const FlagScope&) = delete;
  ~FlagScope() { builder_.set_flags(outer_); }

 private:
  ir::Builder& builder_;
  ir::InstructionFlags outer_;
};

}  // namespace gliss::lower
