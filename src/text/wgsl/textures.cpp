// Brings each access to an image into a form that one of WGSL's texture functions has. Afterwards a
// coordinate without a layer has no spare components, nothing projects, an offset is a constant
// from -8 to 7 on a sample or a gather, and a texel that is written has four components.
#include <algorithm>
#include <string_view>
#include <utility>

#include "ir/constants.h"
#include "ir/image_access.h"
#include "ir/walk.h"
#include "passes/variable_edits.h"
#include "text/wgsl/steps.h"
#include "text/wgsl/texture_types.h"

namespace gliss::text::wgsl {
namespace {

using ir::ImageAction;
using spirv::ImageOperands;

// The parts of an access, each null if it is absent.
struct AccessParts {
  Value image;
  Value coordinate;
  // The depth reference, the component to gather or the texel to write.
  Value extra;
  Value bias;
  Value level;
  Value gradients[2];
  Value offset;
  Value sample;
};

Op without_projection(const ir::ImageOpcode& opcode) {
  if (!opcode.projects) {
    return opcode.op;
  }
  if (opcode.action == ImageAction::SampleImplicitLod) {
    return opcode.compares ? Op::ImageSampleDrefImplicitLod : Op::ImageSampleImplicitLod;
  }
  return opcode.compares ? Op::ImageSampleDrefExplicitLod : Op::ImageSampleExplicitLod;
}

class AccessSimplifier {
 public:
  AccessSimplifier(Context& context, Value value)
      : context_(context),
        module_(context.module),
        builder_(context.builder),
        value_(value),
        access_(module_, value),
        opcode_(access_.opcode()),
        image_(*ir::image_type(module_, module_.type_of(access_.image()))),
        is_depth_(context.resource_behind(access_.image())->compares) {}

  void run() {
    builder_.move_before(value_);
    AccessParts parts = read_parts();
    refuse_what_wgsl_lacks(parts);
    if (opcode_.projects) {
      project(parts);
    }
    if (image_.dim == spirv::Dim::SubpassData) {
      parts.coordinate = own_pixel();
    } else if (!has_layers(image_)) {
      parts.coordinate = leading(parts.coordinate, coordinate_count(image_));
    }
    if (opcode_.action == ImageAction::Write) {
      parts.extra = widened_texel(parts.extra);
    }
    if (opcode_.compares && parts.gradients[0]) {
      parts.gradients[0] = parts.gradients[1] = {};
      parts.level = builder_.float_constant(0);
    }
    const Value type = module_.type_of(value_);
    if (const Value offsets =
            first_parameter(ImageOperands::ConstOffsets, ImageOperands::Offsets)) {
      module_.rewrite(value_, Op::CompositeConstruct, type, gather_each(parts, offsets));
    } else {
      module_.rewrite(value_, without_projection(opcode_), type, operands_for(parts));
    }
  }

 private:
  Value first_parameter(ImageOperands bit, ImageOperands other = ImageOperands::None) const {
    if (access_.has(bit)) {
      return access_.parameters(bit)[0];
    }
    return access_.has(other) ? access_.parameters(other)[0] : Value{};
  }

  AccessParts read_parts() const {
    AccessParts parts = {
        .image = access_.image(),
        .coordinate = access_.coordinate(),
        .bias = first_parameter(ImageOperands::Bias),
        .level = first_parameter(ImageOperands::Lod),
        .offset = first_parameter(ImageOperands::ConstOffset, ImageOperands::Offset),
        .sample = first_parameter(ImageOperands::Sample)};
    for (const Value extra :
         {access_.depth_reference(), access_.gathered_component(), access_.written_texel()}) {
      parts.extra = extra ? extra : parts.extra;
    }
    if (access_.has(ImageOperands::Grad)) {
      parts.gradients[0] = access_.parameters(ImageOperands::Grad)[0];
      parts.gradients[1] = access_.parameters(ImageOperands::Grad)[1];
    }
    return parts;
  }

  bool is_absent_or_zero(Value value) const {
    return !value || ir::splat_bits(module_, value) == 0;
  }
  bool samples() const {
    return opcode_.action == ImageAction::SampleImplicitLod ||
           opcode_.action == ImageAction::SampleExplicitLod;
  }

  void refuse_if(bool holds, std::string_view what) {
    if (holds) {
      context_.refuse(value_, "wgsl-texture-access"_diag, "WGSL cannot {}", what);
    }
  }

  void refuse_what_wgsl_lacks(AccessParts& parts) {
    const bool gathers = opcode_.action == ImageAction::Gather;
    if (is_absent_or_zero(parts.bias)) {
      parts.bias = {};
    }
    for (const Value part :
         {parts.coordinate, parts.extra, parts.bias, parts.level, parts.gradients[0]}) {
      refuse_if(ir::scalar_type_of(module_, module_.type_of(part)) == ScalarType::Float16,
                "give a texture function 16-bit arguments");
    }
    refuse_if(opcode_.is_sparse, "ask whether texels are resident");
    refuse_if(opcode_.op == Op::ImageGatherQCOM, "gather in other patterns than a square");
    refuse_if(access_.has(ImageOperands::MinLod), "clamp the level of detail in the shader");
    refuse_if(
        opcode_.action == ImageAction::SampleImplicitLod && context_.stage() != Stage::Fragment,
        "choose a level of detail by derivatives outside a fragment shader");
    refuse_if(samples() && module_.op(image_.sampled_type) == Op::TypeInt,
              "sample a texture of integers; it can fetch from one, or gather");
    refuse_if(gathers && (parts.bias || parts.level), "gather from any level but the first");
    refuse_if(gathers && !opcode_.compares && is_depth_ && !is_absent_or_zero(parts.extra),
              "gather any component of a depth texture but the first");
    refuse_if(
        gathers && !opcode_.compares && ir::constant_bits(module_, parts.extra).value_or(4) > 3,
        "gather a component that is not a constant from 0 to 3");
    refuse_if(!samples() && !gathers && opcode_.action != ImageAction::Fetch && parts.level,
              "read or write any level of a storage image but the one that is bound");
    refuse_if(opcode_.compares && (parts.bias || !is_absent_or_zero(parts.level) ||
                                   !is_absent_or_zero(parts.gradients[0]) ||
                                   !is_absent_or_zero(parts.gradients[1])),
              "compare depths with a bias or gradients, or at any chosen level but 0");
    refuse_if(is_depth_ && !opcode_.compares && (parts.bias || parts.gradients[0]),
              "sample a depth texture with a bias or gradients");
    const Value texel = opcode_.action == ImageAction::Write ? parts.extra : value_;
    refuse_if(ir::scalar_type_of(module_, module_.type_of(texel)) !=
                  ir::scalar_type_of(module_, image_.sampled_type),
              "take texels as another type than the texture's own");
    refuse_if(samples() && parts.offset && !is_small_constant(parts.offset),
              "sample with an offset that is not a constant from -8 to 7");
  }

  bool is_small_constant(Value offset) {
    const uint32_t count = ir::component_count(module_, module_.type_of(offset));
    for (uint32_t axis = 0; axis < count; ++axis) {
      const Value part = count > 1 ? ir::constant_part(builder_, offset, axis) : offset;
      const std::optional<uint64_t> bits = ir::constant_bits(module_, part);
      if (!bits || static_cast<int32_t>(*bits) < -8 || static_cast<int32_t>(*bits) > 7) {
        return false;
      }
    }
    return true;
  }

  Value vector_like(Value value, uint32_t count) {
    return builder_.vector_type(*ir::scalar_type_of(module_, module_.type_of(value)), count);
  }

  Value leading(Value vector, uint32_t count) {
    if (ir::component_count(module_, module_.type_of(vector)) == count) {
      return vector;
    }
    if (count == 1) {
      return builder_.extract(vector, 0);
    }
    SmallVector<Value> operands = {vector, vector};
    for (uint32_t axis = 0; axis < count; ++axis) {
      operands.push_back(ir::literal(axis));
    }
    return builder_.emit(Op::VectorShuffle, vector_like(vector, count), operands);
  }

  void project(AccessParts& parts) {
    const uint32_t count = coordinate_count(image_);
    const Value divisor = builder_.extract(parts.coordinate, count);
    const Value type = vector_like(divisor, count);
    const Value divisors =
        count == 1 ? divisor : builder_.construct(type, SmallVector<Value>(count, divisor));
    parts.coordinate = builder_.emit(Op::FDiv, type, {leading(parts.coordinate, count), divisors});
    if (opcode_.compares) {
      parts.extra = builder_.emit(Op::FDiv, module_.type_of(parts.extra), {parts.extra, divisor});
    }
  }

  // A subpass input becomes a texture that is read at the fragment's own position.
  Value own_pixel() {
    Value input =
        passes::find_builtin(module_, StorageClass::Input, spirv::BuiltIn::FragCoord).variable;
    if (!input) {
      input =
          builder_.global_variable(StorageClass::Input, builder_.vector_type(ScalarType::Float, 4));
      module_.decorate(input, spirv::BuiltIn::FragCoord);
    }
    return builder_.emit(Op::ConvertFToS, builder_.vector_type(ScalarType::Int, 2),
                         {leading(builder_.load(input), 2)});
  }

  Value widened_texel(Value texel) {
    const uint32_t count = ir::component_count(module_, module_.type_of(texel));
    SmallVector<Value> parts = {texel};
    parts.resize(5 - count,
                 builder_.constant(*ir::scalar_type_of(module_, image_.sampled_type), 0));
    return count == 4 ? texel : builder_.construct(vector_like(texel, 4), parts);
  }

  // An offset in texels, added to the coordinate and not to its layer.
  Value shifted(const AccessParts& parts) {
    const Value coordinate = leading(parts.coordinate, coordinate_count(image_));
    const bool is_normalized = opcode_.action == ImageAction::Gather;
    Value shift = parts.offset;
    if (is_normalized) {
      const Value image = ir::SampledImage(module_, parts.image).image();
      const Value size = builder_.emit(
          Op::ImageQuerySizeLod, builder_.vector_type(ScalarType::Uint, coordinate_count(image_)),
          {image, builder_.int_constant(0)});
      const Value pair = builder_.vector_type(ScalarType::Float, 2);
      shift = builder_.emit(Op::FDiv, pair,
                            {builder_.emit(Op::ConvertSToF, pair, {shift}),
                             builder_.emit(Op::ConvertUToF, pair, {leading(size, 2)})});
    }
    if (image_.arrayed) {
      const Value zero = builder_.constant(*ir::scalar_type_of(module_, module_.type_of(shift)), 0);
      shift = builder_.construct(vector_like(shift, coordinate_count(image_)), {shift, zero});
    }
    return builder_.emit(is_normalized ? Op::FAdd : Op::IAdd, module_.type_of(coordinate),
                         {coordinate, shift});
  }

  SmallVector<Value> operands_for(AccessParts parts) {
    const bool takes_offset = samples() || opcode_.action == ImageAction::Gather;
    if (parts.offset && !(takes_offset && is_small_constant(parts.offset))) {
      parts.coordinate = shifted(parts);
      parts.offset = {};
    } else if (ir::scalar_type_of(module_, module_.type_of(parts.offset)) == ScalarType::Uint) {
      const uint32_t count = ir::component_count(module_, module_.type_of(parts.offset));
      parts.offset = ir::evaluate(builder_, Op::Bitcast,
                                  builder_.vector_type(ScalarType::Int, count), {&parts.offset, 1});
    }
    SmallVector<Value> operands = {parts.image, parts.coordinate};
    if (parts.extra) {
      operands.push_back(parts.extra);
    }
    const std::pair<ImageOperands, Value> optional_parts[] = {
        {ImageOperands::Bias, parts.bias},          {ImageOperands::Lod, parts.level},
        {ImageOperands::Grad, parts.gradients[0]},  {ImageOperands::Grad, parts.gradients[1]},
        {ImageOperands::ConstOffset, parts.offset}, {ImageOperands::Sample, parts.sample}};
    const size_t mask_index = operands.size();
    for (const auto& [bit, part] : optional_parts) {
      if (part) {
        operands.resize(std::max(operands.size(), mask_index + 1));
        operands[mask_index].index |= static_cast<uint32_t>(bit);
        operands.push_back(part);
      }
    }
    return operands;
  }

  // Each of the four offsets picks the texel at the origin of a gather of its own, which is last.
  SmallVector<Value> gather_each(AccessParts parts, Value offsets) {
    SmallVector<Value> texels;
    for (uint32_t index = 0; index < 4; ++index) {
      const Value constant = ir::constant_part(builder_, offsets, index);
      parts.offset = constant ? constant : builder_.extract(offsets, index);
      const Value square = builder_.emit(opcode_.op, module_.type_of(value_), operands_for(parts));
      texels.push_back(builder_.extract(square, 3));
    }
    return texels;
  }

  Context& context_;
  ir::Module& module_;
  ir::Builder& builder_;
  const Value value_;
  const ir::ImageAccess access_;
  const ir::ImageOpcode opcode_;
  const ir::ImageType image_;
  const bool is_depth_;
};

}  // namespace

void simplify_texture_accesses(Context& context) {
  bool has_images = false;
  for (const Resource& resource : context.resources) {
    if (resource.kind == TextResourceKind::Texture ||
        resource.kind == TextResourceKind::StorageImage) {
      check_texture_type(context, resource);
      has_images = true;
    }
  }
  if (has_images) {
    ir::for_each_instruction(context.module, [&](Value value) {
      if (is_image_access(context.module.op(value))) {
        AccessSimplifier(context, value).run();
      }
    });
  }
}

}  // namespace gliss::text::wgsl
