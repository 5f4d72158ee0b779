// Calls of the texture functions, for the accesses that textures.cpp leaves.
#include <array>
#include <utility>

#include "text/wgsl/printer.h"
#include "text/wgsl/texture_types.h"

namespace gliss::text::wgsl {
namespace {

using ir::ImageAction;
using spirv::ImageOperands;

constexpr std::array<uint8_t, 4> kAxes = {0, 1, 2, 3};

std::string_view texture_function(const ir::ImageAccess& access) {
  const bool compares = access.opcode().compares;
  switch (access.opcode().action) {
    case ImageAction::SampleImplicitLod:
      if (compares) {
        return "textureSampleCompare";
      }
      return access.has(ImageOperands::Bias) ? "textureSampleBias" : "textureSample";
    case ImageAction::SampleExplicitLod:
      if (compares) {
        return "textureSampleCompareLevel";
      }
      return access.has(ImageOperands::Grad) ? "textureSampleGrad" : "textureSampleLevel";
    case ImageAction::Gather:
      return compares ? "textureGatherCompare" : "textureGather";
    case ImageAction::Write:
      return "textureStore";
    default:
      return "textureLoad";
  }
}

// A 1D image is a 2D one with one row.
Expression in_plane(const ir::ImageType& image, Expression along, std::string_view across) {
  return image.dim == spirv::Dim::Dim1D ? call("vec2", {std::move(along), {std::string(across)}})
                                        : along;
}

}  // namespace

void Printer::add_coordinates(const ir::ImageAccess& access, const ir::ImageType& image,
                              std::vector<Expression>& arguments) {
  const bool is_normalized =
      is_float(*ir::scalar_type_of(module_, module_.type_of(access.coordinate())));
  const Expression whole = operand(access.coordinate());
  const uint32_t last = coordinate_count(image) - 1;
  arguments.push_back(
      in_plane(image, has_layers(image) ? swizzle(whole, std::span(kAxes).first(last)) : whole,
               is_normalized ? "0.5" : "0"));
  if (has_layers(image)) {
    const Expression layer = swizzle(whole, std::span(kAxes).subspan(last, 1));
    arguments.push_back(is_normalized ? call("i32", {call("round", {layer})}) : layer);
  }
}

Expression Printer::texture_access(Value value) {
  const ir::ImageAccess access(module_, value);
  const ImageAction action = access.opcode().action;
  const ir::ImageType image = *ir::image_type(module_, module_.type_of(access.image()));
  const Resource& texture = *context_.resource_behind(access.image());
  const bool reads_depth = texture.compares && !access.opcode().compares;
  std::vector<Expression> arguments;
  const auto add = [&](ImageOperands bit, std::string_view across = {}) {
    for (const Value parameter : access.parameters(bit)) {
      arguments.push_back(across.empty() ? operand(parameter)
                                         : in_plane(image, operand(parameter), across));
    }
  };

  if (access.gathered_component() && !reads_depth) {
    arguments.push_back(operand(access.gathered_component()));
  }
  arguments.push_back({name_of(texture.variable)});
  if (module_.op(access.image()) == Op::SampledImage) {
    const Value sampler = ir::SampledImage(module_, access.image()).sampler();
    arguments.push_back({name_of(context_.resource_behind(sampler)->variable)});
  }
  add_coordinates(access, image, arguments);
  if (const Value extra =
          access.opcode().compares ? access.depth_reference() : access.written_texel()) {
    arguments.push_back(operand(extra));
  }
  add(ImageOperands::Bias);
  if (!access.opcode().compares) {
    add(ImageOperands::Lod);
  }
  if (reads_depth && action == ImageAction::SampleExplicitLod) {
    arguments.back() = call("i32", {call("round", {arguments.back()})});
  }
  add(ImageOperands::Grad, "0.0");
  add(ImageOperands::ConstOffset, "0");
  add(ImageOperands::Sample);
  const bool loads_texture = (action == ImageAction::Fetch || action == ImageAction::Read) &&
                             texture.kind == TextResourceKind::Texture;
  if (loads_texture && !access.has(ImageOperands::Lod) && !access.has(ImageOperands::Sample)) {
    arguments.push_back({"0"});
  }
  if (action == ImageAction::SampleImplicitLod) {
    silenced_rules_.insert("derivative_uniformity");
  }

  Expression texel = invoke(texture_function(access), std::move(arguments));
  if (reads_depth && action != ImageAction::Gather) {
    texel = call("vec4f", {texel, {"0.0"}, {"0.0"}, {"1.0"}});
  }
  const uint32_t count = ir::component_count(module_, access.result_type());
  const bool is_narrow = count < 4 && action != ImageAction::Write && !access.opcode().compares;
  return is_narrow ? swizzle(std::move(texel), std::span(kAxes).first(count)) : texel;
}

Expression Printer::texture_query(Value value) {
  const ir::ImageQuery query(module_, value);
  const ir::ImageType image = *ir::image_type(module_, module_.type_of(query.image()));
  const Resource* resource = context_.resource_behind(query.image());
  const Expression texture = {name_of(resource->variable)};
  Expression result;
  if (query.op() == Op::ImageQueryLevels || query.op() == Op::ImageQuerySamples) {
    result = call(query.op() == Op::ImageQueryLevels ? "textureNumLevels" : "textureNumSamples",
                  {texture});
  } else {
    result =
        query.op() == Op::ImageQuerySize
            ? call("textureDimensions", {texture})
            : call("textureDimensions", {texture, operand(ir::Binary(module_, value).right())});
    result = image.dim == spirv::Dim::Dim1D ? member(result, "x") : result;
    if (image.arrayed) {
      const Expression layers = call("textureNumLayers", {texture});
      const bool counts_faces =
          image.dim == spirv::Dim::Cube && resource->kind == TextResourceKind::StorageImage;
      result = call(image.dim == spirv::Dim::Dim1D ? "vec2u" : "vec3u",
                    {result, counts_faces ? binary(layers, "/", {"6"}) : layers});
    }
  }
  const bool is_signed = ir::scalar_type_of(module_, query.result_type()) == ScalarType::Int;
  return is_signed ? call(type_name(query.result_type()), {result}) : result;
}

}  // namespace gliss::text::wgsl
