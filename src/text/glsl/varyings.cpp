// The inputs and outputs that have locations. None is a block or a struct any more.
#include <optional>

#include "ir/decorations.h"
#include "ir/types.h"
#include "passes/legalize/split_varying_structs.h"
#include "text/glsl/interface.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using spirv::Decoration;
using spirv::StorageClass;

// Far more than any driver has. The members of a huge block would pass even an `int`.
constexpr uint32_t kMostLocations = 4096;

class VaryingWriter {
 public:
  VaryingWriter(Context& context, Value variable)
      : context_(context),
        module_(context.module),
        variable_(variable),
        type_(ir::stored_type(module_, variable)),
        is_input_(ir::Variable(module_, variable).storage() == StorageClass::Input),
        is_attribute_(is_input_ && context.translation.stage == Stage::Vertex),
        is_color_(!is_input_ && context.translation.stage == Stage::Fragment) {}

  void write() {
    context_.look_at(variable_);
    const std::optional<uint32_t> location = number(Decoration::Location);
    if (!location) {
      context_.refuse("an input or an output without a location");
    }
    if (*location >= kMostLocations) {
      context_.refuse_size("locations", kMostLocations);
    }
    check_type();
    const std::string_view source_name = module_.name(variable_);
    // ESSL 3.00 matches stages by name alone, and the other stage may have called it anything.
    const bool has_location =
        is_attribute_ || is_color_ || context_.can_have(Feature::VaryingLocations);
    const uint32_t component = number(Decoration::Component).value_or(0);
    std::string by_location = "location" + std::to_string(*location);
    if (component != 0) {
      by_location += format("_{}", component);
    }
    const std::string name =
        context_.name_global(variable_, has_location ? source_name : by_location, by_location);

    std::vector<std::string> layouts;
    if (has_location) {
      layouts = location_qualifiers(*location, component);
    }
    if (!is_input_) {
      add_capture_qualifiers(context_, variable_, layouts);
    }
    const std::string qualifiers = other_qualifiers();
    const std::string declared =
        passes::is_per_vertex(module_, variable_)
            ? declarator(context_, ir::element_type(module_, type_), name + "[]")
            : declarator(context_, type_, name);
    const std::string remark = has_location ? "" : legal_spelling(source_name);
    context_.interface.line(layout_of(layouts), qualifiers, is_input_ ? "in " : "out ", declared,
                            ';', remark.empty() ? "" : "  // ", remark);
    TextMapping& mapping = context_.translation.mapping;
    (is_input_ ? mapping.inputs : mapping.outputs).push_back({name, *location});
  }

 private:
  bool has(Decoration decoration) const { return module_.has_decoration(variable_, decoration); }
  std::optional<uint32_t> number(Decoration decoration) const {
    return module_.decoration_value(variable_, decoration);
  }
  std::optional<ScalarType> scalar() const {
    return ir::scalar_type_of(module_, ir::without_arrays(module_, type_));
  }

  void check_type() const {
    if (has(Decoration::PerVertexKHR) || has(Decoration::ExplicitInterpAMD)) {
      context_.refuse("a fragment input with a value for each vertex");
    }
    if (has(Decoration::PerPrimitiveEXT) || has(Decoration::PerViewNV) ||
        has(Decoration::PassthroughNV)) {
      context_.refuse("an input or an output for each primitive or view");
    }
    const bool is_wide = scalar() && bit_width(*scalar()) == 64;
    const bool is_matrix = module_.op(ir::without_arrays(module_, type_)) == Op::TypeMatrix;
    if (scalar() == ScalarType::Bool || (is_color_ && (is_wide || is_matrix))) {
      context_.refuse("an input or an output of this type");
    }
    context_.require(is_attribute_ && is_wide ? Feature::DoubleAttributes : Feature::Always);
    if (!ir::is_array(module_, type_)) {
      return;
    }
    context_.require(is_attribute_ ? Feature::AttributeArrays : Feature::Always);
    Value inner = ir::element_type(module_, type_);
    if (ir::is_array(module_, inner)) {
      context_.require(Feature::ArraysOfArrays);
      // ESSL has them only for the inputs that have an element for each vertex.
      if (is_input_ && passes::is_per_vertex(module_, variable_)) {
        inner = ir::element_type(module_, inner);
      }
      if (context_.is_es() && ir::is_array(module_, inner)) {
        context_.refuse("inputs and outputs that are arrays of arrays");
      }
    }
  }

  std::vector<std::string> location_qualifiers(uint32_t location, uint32_t component) const {
    context_.require(is_attribute_ || is_color_ ? Feature::Always : Feature::VaryingLocations);
    std::vector<std::string> qualifiers = {"location = " + std::to_string(location)};
    if (component != 0) {
      context_.require(Feature::Components);
      qualifiers.push_back(format("component = {}", component));
    }
    if (const uint32_t index = number(Decoration::Index).value_or(0); index != 0) {
      context_.require(Feature::DualSourceBlending);
      qualifiers.push_back(format("index = {}", index));
    }
    return qualifiers;
  }

  // In the order that the versions before GLSL 4.20 insist on.
  std::string other_qualifiers() const {
    if (is_attribute_ || is_color_) {
      return "";
    }
    if (has(Decoration::Patch)) {
      return "patch ";
    }
    // Before GLSL 4.20 an input must say it if its output does. ESSL forbids it there.
    const bool can_be_invariant =
        !is_input_ || (!context_.is_es() && context_.version.number < 420);
    std::string text = has(Decoration::Invariant) && can_be_invariant ? "invariant " : "";
    // Vulkan asks for `flat` only of the fragment shader, but ESSL of the stage before it too.
    const bool must_be_flat = scalar() && scalar() != ScalarType::Float;
    if (has(Decoration::Flat) || must_be_flat) {
      text += "flat ";
    } else if (has(Decoration::NoPerspective)) {
      context_.require(Feature::NoPerspective);
      text += "noperspective ";
    }
    if (has(Decoration::Sample)) {
      context_.require(Feature::SampleInterpolation);
      text += "sample ";
    } else if (has(Decoration::Centroid)) {
      text += "centroid ";
    }
    return text;
  }

  Context& context_;
  const ir::Module& module_;
  const Value variable_;
  const Value type_;
  const bool is_input_;
  const bool is_attribute_;
  const bool is_color_;
};

}  // namespace

void add_capture_qualifiers(Context& context, Value output, std::vector<std::string>& qualifiers) {
  const ir::Module& module = context.module;
  if (const uint32_t stream = module.decoration_value(output, Decoration::Stream).value_or(0);
      stream != 0) {
    context.require(Feature::Streams);
    qualifiers.push_back(format("stream = {}", stream));
  }
  const std::optional<uint32_t> buffer = module.decoration_value(output, Decoration::XfbBuffer);
  const std::optional<uint32_t> offset = module.decoration_value(output, Decoration::Offset);
  if (!buffer || !offset) {
    return;
  }
  context.require(Feature::TransformFeedback);
  qualifiers.push_back(format("xfb_buffer = {}", *buffer));
  if (const std::optional<uint32_t> stride =
          module.decoration_value(output, Decoration::XfbStride)) {
    qualifiers.push_back(format("xfb_stride = {}", *stride));
  }
  qualifiers.push_back(format("xfb_offset = {}", *offset));
}

// The next stage may read an output that is never written, and an input at each sample makes the
// shader run for each.
void declare_varyings(Context& context) {
  const ir::Module& module = context.module;
  for (const StorageClass storage : {StorageClass::Input, StorageClass::Output}) {
    for (const Value global : module.globals()) {
      if (module.op(global) == Op::Variable && ir::Variable(module, global).storage() == storage &&
          !ir::built_in(module, global) &&
          (context.uses.get(global).is_used || storage == StorageClass::Output ||
           module.has_decoration(global, Decoration::Sample))) {
        VaryingWriter(context, global).write();
      }
    }
  }
}

}  // namespace gliss::text::gl
