// Sampling, fetching, gathering, reading and writing images, and the queries about them.
#include <algorithm>
#include <utility>
#include <vector>

#include "ir/image_access.h"
#include "ir/types.h"
#include "text/glsl/constants.h"
#include "text/glsl/expressions.h"
#include "text/glsl/helpers.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

using ir::ImageAction;
using spirv::Dim;
using spirv::ImageOperands;

// An image operand, with the type that the text declares it with.
struct Image {
  Image(Context& context, Value value) {
    const ir::Module& module = context.module;
    const Value source = module.op(value) == Op::Image ? ir::Unary(module, value).operand() : value;
    if (module[source].flags.has(ir::Flag::NonUniform)) {
      context.refuse("a non-uniform index");
    }
    type = module.type_of(source);
    shape = *ir::image_type(module, type);
    text = operand(context, source);
    scalar = *ir::scalar_type_of(module, shape.sampled_type);
    is_storage = is_storage_image(module, type);
    is_shadow = is_shadow_sampler(module, type);
  }

  uint32_t dimensions() const {
    if (shape.dim == Dim::Dim1D || shape.dim == Dim::Buffer) {
      return 1;
    }
    return shape.dim == Dim::Dim3D || shape.dim == Dim::Cube ? 3 : 2;
  }
  // The layer and the face of a storage image's cube share a component.
  uint32_t coordinates() const {
    return dimensions() + (shape.arrayed && !(is_storage && shape.dim == Dim::Cube) ? 1 : 0);
  }
  bool has_levels() const {
    return !is_storage && !shape.multisampled && shape.dim != Dim::Buffer && shape.dim != Dim::Rect;
  }

  Value type;
  ir::ImageType shape;
  Expression text;
  ScalarType scalar = ScalarType::Float;
  bool is_storage = false;
  bool is_shadow = false;
};

// `count` components of a vector, which SPIR-V lets have more.
Expression components(Context& context, Value value, ScalarType scalar, uint32_t count,
                      uint32_t first = 0) {
  constexpr uint8_t kAll[] = {0, 1, 2, 3};
  const uint32_t own = ir::component_count(context.module, context.module.type_of(value));
  if (first + count > own) {
    context.refuse("a coordinate with too few components");
  }
  Expression text = as_scalar(context, value, scalar);
  return count == own ? text : swizzle(std::move(text), std::span(kAll).subspan(first, count));
}

// From the four components that GLSL gives to what the instruction gives.
Expression texel_result(Context& context, const Image& image, const Expression& texel, Value type) {
  return ir::component_count(context.module, type) == 4
             ? to_type(context, texel, image.scalar, type)
             : call(type_name(context, type), {texel});
}

class AccessWriter {
 public:
  AccessWriter(Context& context, Value instruction)
      : context_(context),
        module_(context.module),
        access_(module_, instruction),
        image_(context, access_.image()),
        arguments_{image_.text} {}

  Expression write() {
    if (access_.opcode().is_sparse) {
      context_.refuse("sparse images");
    }
    if (access_.has(ImageOperands::MinLod | ImageOperands::Offsets) ||
        access_.op() == Op::ImageGatherQCOM) {
      context_.refuse(access_.has(ImageOperands::MinLod) ? "a least level of detail"
                                                         : "this gather");
    }
    if (access_.opcode().compares != image_.is_shadow) {
      context_.refuse("one sampler that is used both with and without a depth comparison");
    }
    switch (access_.opcode().action) {
      case ImageAction::Fetch:
      case ImageAction::Read:
        return texel_result(context_, image_, image_.is_storage ? image_call("imageLoad") : fetch(),
                            access_.result_type());
      case ImageAction::Write:
        return image_call("imageStore");
      case ImageAction::Gather:
        return to_type(context_, gather(), image_.scalar, access_.result_type());
      default:
        return to_type(context_, sample(), image_.scalar, access_.result_type());
    }
  }

 private:
  Value parameter(ImageOperands bit) const {
    return access_.has(bit) ? access_.parameters(bit)[0] : Value{};
  }
  Value offset() const {
    const Value fixed = parameter(ImageOperands::ConstOffset);
    return fixed ? fixed : parameter(ImageOperands::Offset);
  }
  void add(Value value, ScalarType scalar) {
    arguments_.push_back(as_scalar(context_, value, scalar));
  }
  void add_coordinate(ScalarType scalar) {
    arguments_.push_back(components(context_, access_.coordinate(), scalar, image_.coordinates()));
  }

  // Gives the end of the function's name.
  std::string add_constant_offset() {
    if (!offset()) {
      return "";
    }
    if (!is_constant(module_, offset())) {
      context_.refuse("a texel offset that is not a constant");
    }
    add(offset(), ScalarType::Int);
    return "Offset";
  }

  Expression fetch() {
    if (image_.shape.dim == Dim::SubpassData) {
      arguments_.push_back({"ivec2(gl_FragCoord.xy)"});
    } else {
      add_coordinate(ScalarType::Int);
    }
    const Value level =
        parameter(image_.shape.multisampled ? ImageOperands::Sample : ImageOperands::Lod);
    if (image_.shape.multisampled || image_.has_levels()) {
      add(level ? level : context_.builder.int_constant(0), ScalarType::Int);
    }
    const std::string name = "texelFetch" + add_constant_offset();
    return call(name, arguments_);
  }

  Expression image_call(std::string_view function) {
    if (access_.has(ImageOperands::Lod) || offset()) {
      context_.refuse("a level of detail or an offset for a storage image");
    }
    add_coordinate(ScalarType::Int);
    if (const Value sample = parameter(ImageOperands::Sample)) {
      add(sample, ScalarType::Int);
    }
    if (const Value texel = access_.written_texel()) {
      std::vector<Expression> parts = {as_scalar(context_, texel, image_.scalar)};
      parts.resize(5 - ir::component_count(module_, module_.type_of(texel)), {"0"});
      arguments_.push_back(
          parts.size() == 1 ? parts[0] : call(vector_name(context_, image_.scalar, 4), parts));
    }
    return call(function, arguments_);
  }

  Expression gather() {
    if (access_.has(ImageOperands::Bias | ImageOperands::Lod)) {
      context_.refuse("gathering at a level of detail");
    }
    const Value component = access_.gathered_component();
    if (component && !is_constant(module_, component)) {
      context_.refuse("gathering a component that is not a constant");
    }
    add_coordinate(ScalarType::Float);
    const Value offsets = parameter(ImageOperands::ConstOffsets);
    const bool is_plain = image_.shape.dim == Dim::Dim2D && !image_.shape.arrayed && component;
    if (!context_.has(Feature::Gather) && is_plain && !offsets) {
      const Value pair = context_.builder.vector_type(ScalarType::Int, 2);
      add(offset() ? offset() : context_.builder.null_constant(pair), ScalarType::Int);
      add(component, ScalarType::Int);
      return call_helper(context_, "gather",
                         {image_.type, context_.builder.vector_type(image_.scalar, 4)}, arguments_);
    }
    context_.require(Feature::Gather);
    std::string name = "textureGather";
    if (const Value reference = access_.depth_reference()) {
      add(reference, ScalarType::Float);
    }
    if (offsets) {
      context_.require(Feature::GatherOffsets);
      std::vector<Expression> each;
      for (uint32_t index = 0; index < 4; ++index) {
        const Value part =
            ir::constant_part(context_.builder, context_.defaults.value(offsets), index);
        if (!part) {
          context_.refuse("these offsets");
        }
        each.push_back(as_scalar(context_, part, ScalarType::Int));
      }
      arguments_.push_back(call("ivec2[4]", each));
      name += "Offsets";
    } else if (offset()) {
      context_.require(is_constant(module_, offset()) ? Feature::Always : Feature::GatherOffsets);
      add(offset(), ScalarType::Int);
      name += "Offset";
    }
    if (component && ir::constant_bits(module_, component) != 0) {
      add(component, ScalarType::Int);
    }
    return call(name, arguments_);
  }

  // GLSL has the depth to compare with in the coordinate, as its third component or after the last.
  void add_comparing_coordinate() {
    const Value coordinate = access_.coordinate();
    const Value reference = access_.depth_reference();
    const uint32_t count = image_.coordinates();
    if (count == 4) {
      add_coordinate(ScalarType::Float);
      add(reference, ScalarType::Float);
      return;
    }
    const uint32_t position = std::max(count, 2U);
    const bool projects = access_.opcode().projects;
    if (!projects && context_.code.is_inline(reference) &&
        module_.op(reference) == Op::CompositeExtract) {
      const ir::CompositeExtract extract(module_, reference);
      if (extract.composite() == coordinate && extract.path()[0].index == position) {
        arguments_.push_back(components(context_, coordinate, ScalarType::Float, position + 1));
        return;
      }
    }
    std::vector<Expression> parts = {components(context_, coordinate, ScalarType::Float, count)};
    if (count == 1) {
      parts.push_back({"0.0"});
    }
    parts.push_back(operand(context_, reference));
    if (projects) {
      parts.push_back(components(context_, coordinate, ScalarType::Float, 1, count));
    }
    arguments_.push_back(
        call(vector_name(context_, ScalarType::Float, position + (projects ? 2 : 1)), parts));
  }

  // Gives the part of the function's name. Shadow samplers of arrays and cubes lack some forms.
  std::string add_level_of_detail() {
    const bool is_cube = image_.shape.dim == Dim::Cube;
    const bool lacks_lod = image_.is_shadow && image_.coordinates() > 2;
    if (access_.has(ImageOperands::Grad)) {
      if (lacks_lod && is_cube && image_.shape.arrayed) {
        context_.refuse("gradients for this shadow sampler");
      }
      for (const Value gradient : access_.parameters(ImageOperands::Grad)) {
        add(gradient, ScalarType::Float);
      }
      return "Grad";
    }
    const Value level = parameter(ImageOperands::Lod);
    if (!level || !image_.has_levels()) {
      if (lacks_lod && image_.shape.arrayed && access_.has(ImageOperands::Bias)) {
        context_.require(Feature::ShadowLod);
      } else if (lacks_lod && offset()) {
        context_.require(Feature::ShadowArrayOffset);
      }
      return "";
    }
    if (lacks_lod && ir::constant_bits(module_, level) == 0 && image_.coordinates() == 3) {
      // Gradients of zero choose the first level too.
      arguments_.insert(arguments_.end(), 2, {is_cube ? "vec3(0.0)" : "vec2(0.0)"});
      return "Grad";
    }
    context_.require(lacks_lod ? Feature::ShadowLod : Feature::Always);
    add(level, ScalarType::Float);
    return "Lod";
  }

  Expression sample() {
    const bool projects = access_.opcode().projects;
    if (image_.is_shadow) {
      add_comparing_coordinate();
    } else {
      arguments_.push_back(components(context_, access_.coordinate(), ScalarType::Float,
                                      image_.coordinates() + (projects ? 1 : 0)));
    }
    std::string name = projects ? "textureProj" : "texture";
    name += add_level_of_detail();
    name += add_constant_offset();
    if (const Value bias = parameter(ImageOperands::Bias); bias && image_.has_levels()) {
      add(bias, ScalarType::Float);
    }
    return call(name, arguments_);
  }

  Context& context_;
  const ir::Module& module_;
  const ir::ImageAccess access_;
  const Image image_;
  std::vector<Expression> arguments_;
};

Expression query(Context& context, Value instruction) {
  const ir::ImageQuery view(context.module, instruction);
  const Image image(context, view.image());
  std::vector<Expression> arguments = {image.text};
  std::string_view name;
  switch (view.op()) {
    case Op::ImageQueryLod:
      context.require(Feature::QueryLod);
      // The extensions spell it differently.
      return call(context.has(Feature::QueryLod) ? "textureQueryLod" : "textureQueryLOD",
                  {image.text,
                   components(context, view.coordinate(), ScalarType::Float, image.dimensions())});
    case Op::ImageQueryLevels:
      if (!image.has_levels()) {
        context.refuse("the levels of a storage image");
      }
      context.require(Feature::QueryLevels);
      name = "textureQueryLevels";
      break;
    case Op::ImageQuerySamples:
      context.require(Feature::QuerySamples);
      name = image.is_storage ? "imageSamples" : "textureSamples";
      break;
    default:
      context.require(image.is_storage ? Feature::ImageSize : Feature::Always);
      name = image.is_storage ? "imageSize" : "textureSize";
      if (view.op() == Op::ImageQuerySizeLod && !image.has_levels()) {
        context.refuse("the levels of a storage image");
      }
      if (image.has_levels()) {
        const Value level = view.op() == Op::ImageQuerySizeLod
                                ? ir::Binary(context.module, instruction).right()
                                : context.builder.int_constant(0);
        arguments.push_back(as_scalar(context, level, ScalarType::Int));
      }
      break;
  }
  return to_type(context, call(name, arguments), ScalarType::Int, view.result_type());
}

}  // namespace

std::optional<Expression> image_expression(Context& context, Value instruction) {
  const Op op = context.module.op(instruction);
  if (ir::image_opcode(op)) {
    return AccessWriter(context, instruction).write();
  }
  return ir::ImageQuery::matches(op) ? std::optional(query(context, instruction)) : std::nullopt;
}

bool repeats_coordinate(const ir::Module& module, Value instruction) {
  const Op op = module.op(instruction);
  return op == Op::ImageSampleProjDrefImplicitLod || op == Op::ImageSampleProjDrefExplicitLod;
}

std::vector<Expression> texel_arguments(Context& context, Value texel_pointer) {
  const ir::Module& module = context.module;
  const ir::TexelPointer view(module, texel_pointer);
  const ir::ImageType image = *ir::image_type(module, ir::stored_type(module, view.image()));
  std::vector<Expression> arguments = {pointer_expression(context, view.image()),
                                       as_scalar(context, view.coordinate(), ScalarType::Int)};
  if (image.multisampled) {
    arguments.push_back(
        as_scalar(context, module[texel_pointer].operands().back(), ScalarType::Int));
  }
  return arguments;
}

}  // namespace gliss::text::gl
