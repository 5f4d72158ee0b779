// Built-in variables. Most need only their names, and a few a declaration.
#include <algorithm>
#include <iterator>
#include <utility>

#include "base/flags.h"
#include "base/sort.h"
#include "base/static_table.h"
#include "ir/decorations.h"
#include "ir/types.h"
#include "passes/legalize/split_varying_structs.h"
#include "text/glsl/interface.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using spirv::BuiltIn;
using spirv::Decoration;
using Stages = Flags<Stage, uint16_t>;

// gl_MaxCombinedClipAndCullDistances, wherever there are any.
constexpr uint32_t kMostDistances = 8;

constexpr Stages kNoStage;
constexpr Stages kVertex = Stage::Vertex;
constexpr Stages kControl = Stage::TessControl;
constexpr Stages kEvaluation = Stage::TessEvaluation;
constexpr Stages kGeometry = Stage::Geometry;
constexpr Stages kFragment = Stage::Fragment;
constexpr Stages kCompute = Stage::Compute;
constexpr Stages kTessellation = kControl | kEvaluation;
constexpr Stages kAfterVertex = kTessellation | kGeometry;
constexpr Stages kBeforeFragment = kVertex | kAfterVertex;

struct BuiltinRow {
  BuiltIn builtin;
  InlineText<23> name;
  ScalarType scalar;
  Stages input_of;
  Stages output_of;
  Feature feature = Feature::Always;
};

// clang-format off
constexpr BuiltinRow kBuiltins[] = {
    {BuiltIn::Position, "gl_Position", ScalarType::Float, kAfterVertex, kBeforeFragment},
    {BuiltIn::PointSize, "gl_PointSize", ScalarType::Float, kNoStage, kVertex},
    {BuiltIn::PointSize, "gl_PointSize", ScalarType::Float, kTessellation, kTessellation, Feature::TessellationPointSize},
    {BuiltIn::PointSize, "gl_PointSize", ScalarType::Float, kGeometry, kGeometry, Feature::GeometryPointSize},
    {BuiltIn::ClipDistance, "gl_ClipDistance", ScalarType::Float, kAfterVertex | kFragment, kBeforeFragment, Feature::ClipDistance},
    {BuiltIn::CullDistance, "gl_CullDistance", ScalarType::Float, kAfterVertex | kFragment, kBeforeFragment, Feature::CullDistance},
    {BuiltIn::VertexId, "gl_VertexID", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::VertexIndex, "gl_VertexID", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::InstanceId, "gl_InstanceID", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::InstanceIndex, "gl_InstanceID", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::BaseVertex, "gl_BaseVertex", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::BaseInstance, "gl_BaseInstance", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::DrawIndex, "gl_DrawID", ScalarType::Int, kVertex, kNoStage},
    {BuiltIn::PrimitiveId, "gl_PrimitiveID", ScalarType::Int, kTessellation, kGeometry},
    {BuiltIn::PrimitiveId, "gl_PrimitiveIDIn", ScalarType::Int, kGeometry, kNoStage},
    {BuiltIn::PrimitiveId, "gl_PrimitiveID", ScalarType::Int, kFragment, kNoStage, Feature::FragmentPrimitiveId},
    {BuiltIn::InvocationId, "gl_InvocationID", ScalarType::Int, kControl, kNoStage},
    {BuiltIn::InvocationId, "gl_InvocationID", ScalarType::Int, kGeometry, kNoStage, Feature::GeometryInvocations},
    {BuiltIn::Layer, "gl_Layer", ScalarType::Int, kNoStage, kGeometry},
    {BuiltIn::Layer, "gl_Layer", ScalarType::Int, kNoStage, kVertex | kEvaluation, Feature::VertexLayer},
    {BuiltIn::Layer, "gl_Layer", ScalarType::Int, kFragment, kNoStage, Feature::FragmentLayer},
    {BuiltIn::ViewportIndex, "gl_ViewportIndex", ScalarType::Int, kNoStage, kGeometry, Feature::GeometryViewport},
    {BuiltIn::ViewportIndex, "gl_ViewportIndex", ScalarType::Int, kNoStage, kVertex | kEvaluation, Feature::VertexLayer},
    {BuiltIn::ViewportIndex, "gl_ViewportIndex", ScalarType::Int, kFragment, kNoStage, Feature::FragmentViewport},
    {BuiltIn::TessLevelOuter, "gl_TessLevelOuter", ScalarType::Float, kEvaluation, kControl},
    {BuiltIn::TessLevelInner, "gl_TessLevelInner", ScalarType::Float, kEvaluation, kControl},
    {BuiltIn::TessCoord, "gl_TessCoord", ScalarType::Float, kEvaluation, kNoStage},
    {BuiltIn::PatchVertices, "gl_PatchVerticesIn", ScalarType::Int, kTessellation, kNoStage},
    {BuiltIn::FragCoord, "gl_FragCoord", ScalarType::Float, kFragment, kNoStage},
    {BuiltIn::PointCoord, "gl_PointCoord", ScalarType::Float, kFragment, kNoStage},
    {BuiltIn::FrontFacing, "gl_FrontFacing", ScalarType::Bool, kFragment, kNoStage},
    {BuiltIn::SampleId, "gl_SampleID", ScalarType::Int, kFragment, kNoStage, Feature::SampleVariables},
    {BuiltIn::SamplePosition, "gl_SamplePosition", ScalarType::Float, kFragment, kNoStage, Feature::SampleVariables},
    {BuiltIn::SampleMask, "gl_SampleMaskIn", ScalarType::Int, kFragment, kNoStage, Feature::SampleMaskIn},
    {BuiltIn::SampleMask, "gl_SampleMask", ScalarType::Int, kNoStage, kFragment, Feature::SampleVariables},
    {BuiltIn::FragDepth, "gl_FragDepth", ScalarType::Float, kNoStage, kFragment},
    {BuiltIn::FragStencilRefEXT, "gl_FragStencilRefARB", ScalarType::Int, kNoStage, kFragment, Feature::StencilExport},
    {BuiltIn::HelperInvocation, "gl_HelperInvocation", ScalarType::Bool, kFragment, kNoStage, Feature::HelperInvocation},
    {BuiltIn::NumWorkgroups, "gl_NumWorkGroups", ScalarType::Uint, kCompute, kNoStage},
    {BuiltIn::WorkgroupSize, "gl_WorkGroupSize", ScalarType::Uint, kCompute, kNoStage},
    {BuiltIn::WorkgroupId, "gl_WorkGroupID", ScalarType::Uint, kCompute, kNoStage},
    {BuiltIn::LocalInvocationId, "gl_LocalInvocationID", ScalarType::Uint, kCompute, kNoStage},
    {BuiltIn::GlobalInvocationId, "gl_GlobalInvocationID", ScalarType::Uint, kCompute, kNoStage},
    {BuiltIn::LocalInvocationIndex, "gl_LocalInvocationIndex", ScalarType::Uint, kCompute, kNoStage},
};
// clang-format on

// Declares the uniform through which the host gives the value.
std::string host_value(Context& context, TextHostValue::Meaning meaning) {
  std::string name(host_value_name(meaning));
  std::vector<TextHostValue>& values = context.translation.mapping.host_values;
  if (std::ranges::find(values, meaning, &TextHostValue::meaning) == values.end()) {
    values.push_back({meaning, name});
    context.interface.line("uniform int ", name, ';');
  }
  return name;
}

std::string draw_parameter(Context& context, const BuiltinRow& row,
                           TextHostValue::Meaning meaning) {
  if (!context.can_have(Feature::DrawParameters)) {
    return host_value(context, meaning);
  }
  context.require(Feature::DrawParameters);
  return format("{}{}", row.name.view(), context.has(Feature::DrawParameters) ? "" : "ARB");
}

Expression builtin_text(Context& context, const BuiltinRow& row) {
  using enum TextHostValue::Meaning;
  const bool is_from_opengl = context.translation.is_from_opengl;
  switch (row.builtin) {
    case BuiltIn::InstanceIndex:
      if (is_from_opengl) {
        break;
      }
      // Vulkan counts from the draw's first instance. That is nearly always 0, so it does not earn
      // an extension.
      return binary({"gl_InstanceID"}, "+",
                    {context.has(Feature::DrawParameters) ? "gl_BaseInstance"
                                                          : host_value(context, FirstInstance)});
    case BuiltIn::BaseVertex:
      // In a draw without indices, OpenGL's is 0 and Vulkan's the first vertex.
      return {is_from_opengl ? draw_parameter(context, row, BaseVertex)
                             : host_value(context, BaseVertex)};
    case BuiltIn::BaseInstance:
      return {draw_parameter(context, row, FirstInstance)};
    case BuiltIn::DrawIndex:
      return {draw_parameter(context, row, DrawIndex)};
    default:
      break;
  }
  return {std::string(row.name.view())};
}

// The members of gl_PerVertex that one side of the stage uses.
class VertexBlock {
 public:
  VertexBlock(Context& context, bool is_input) : context_(context), is_input_(is_input) {}

  void add(Value variable, const BuiltinRow& row) {
    const ir::Module& module = context_.module;
    Member member = {row.builtin, std::string(row.name.view()), ir::stored_type(module, variable)};
    const bool is_arrayed = passes::is_per_vertex(module, variable);
    if (is_arrayed) {
      Spelling& spelling = context_.spellings[variable];
      spelling.name.text = instance_ = is_input_ ? "gl_in" : "gl_out";
      spelling.member = member.name;
      member.type = ir::element_type(module, member.type);
    }
    const bool is_array = ir::is_array(module, member.type);
    distance_count_ += is_array ? ir::part_count(module, member.type).value_or(0) : 0;
    if (distance_count_ > kMostDistances) {
      context_.refuse_size("clip and cull distances", kMostDistances);
    }
    member.is_invariant = !is_input_ && module.has_decoration(variable, Decoration::Invariant);
    if (!is_input_) {
      add_capture_qualifiers(context_, variable, member.qualifiers);
    }
    // Drivers may want the next stage to declare the block too, so it is declared only if nothing
    // else can say it.
    needs_block_ |=
        !member.qualifiers.empty() ||
        (is_arrayed &&
         (member.is_invariant || (is_array && context_.uses.get(variable).is_indexed_at_run_time)));
    members_.push_back(std::move(member));
  }

  void write() {
    sort_stably(members_, {}, &Member::builtin);
    Writer& out = context_.interface;
    const char* direction = is_input_ ? "in " : "out ";
    if (!needs_block_) {
      for (const Member& member : members_) {
        if (instance_.empty() && ir::is_array(context_.module, member.type)) {
          out.line(direction, declarator(context_, member.type, member.name), ';');
        }
        if (member.is_invariant) {
          out.line("invariant ", member.name, ';');
        }
      }
      return;
    }
    // The members share a stream and a buffer, and each has only its offset.
    std::vector<std::string> shared;
    for (Member& member : members_) {
      const bool has_offset =
          !member.qualifiers.empty() && member.qualifiers.back().starts_with("xfb_offset");
      const auto own = member.qualifiers.end() - (has_offset ? 1 : 0);
      if (static_cast<size_t>(own - member.qualifiers.begin()) > shared.size()) {
        shared.assign(member.qualifiers.begin(), own);
      }
      member.qualifiers.erase(member.qualifiers.begin(), own);
    }
    out.open(layout_of(shared), direction, "gl_PerVertex");
    for (const Member& member : members_) {
      out.line(layout_of(member.qualifiers), member.is_invariant ? "invariant " : "",
               declarator(context_, member.type, member.name), ';');
    }
    out.close(instance_.empty() ? ";" : " " + instance_ + "[];");
  }

 private:
  struct Member {
    BuiltIn builtin;
    std::string name;
    Value type;
    bool is_invariant = false;
    std::vector<std::string> qualifiers;
  };

  Context& context_;
  const bool is_input_;
  std::vector<Member> members_;
  std::string instance_;
  uint32_t distance_count_ = 0;
  bool needs_block_ = false;
};

const BuiltinRow& find_builtin_row(Context& context, BuiltIn builtin, bool is_input) {
  const BuiltinRow* row = std::ranges::find_if(kBuiltins, [&](const BuiltinRow& each) {
    return each.builtin == builtin &&
           (is_input ? each.input_of : each.output_of).has(context.translation.stage);
  });
  if (row == std::end(kBuiltins)) {
    context.refuse(format("the built-in '{}'", spirv::name(spirv::OperandKind::BuiltIn,
                                                           static_cast<uint32_t>(builtin))));
  }
  context.require(row->feature);
  return *row;
}

}  // namespace

void declare_builtins(Context& context) {
  const ir::Module& module = context.module;
  VertexBlock inputs(context, true);
  VertexBlock outputs(context, false);
  for (const Value global : module.globals()) {
    const std::optional<BuiltIn> builtin = ir::built_in(module, global);
    if (!builtin || module.op(global) != Op::Variable ||
        !(context.uses.get(global).is_used || module.has_decoration(global, Decoration::Offset))) {
      continue;
    }
    context.look_at(global);
    const bool is_input = ir::Variable(module, global).storage() == spirv::StorageClass::Input;
    const BuiltinRow& row = find_builtin_row(context, *builtin, is_input);
    Spelling spelling = {.name = builtin_text(context, row)};
    if (is_integer(row.scalar)) {
      spelling.declared_scalar = row.scalar;
    }
    context.spellings[global] = std::move(spelling);
    if (*builtin <= BuiltIn::CullDistance) {
      (is_input ? inputs : outputs).add(global, row);
    } else if (module.has_decoration(global, Decoration::Offset)) {
      context.refuse("transform feedback of this built-in variable");
    }
  }
  inputs.write();
  outputs.write();
}

}  // namespace gliss::text::gl
