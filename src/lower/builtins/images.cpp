// Texture and image functions: one of SPIR-V's image instructions, with its image operands.

#include <array>

#include "lower/builtins/call.h"
#include "lower/composites.h"
#include "lower/conversions.h"
#include "lower/memory_access.h"

namespace gliss::lower {
namespace {

using glsl::ImageArgument;
using glsl::ImageFeature;
using glsl::ImageOperation;
using glsl::TypeKind;
using spirv::ImageOperands;

// By whether it is sparse, is projective, compares, and has an explicit level of detail.
constexpr Op kSampling[2][2][2][2] = {
    {{{Op::ImageSampleImplicitLod, Op::ImageSampleExplicitLod},
      {Op::ImageSampleDrefImplicitLod, Op::ImageSampleDrefExplicitLod}},
     {{Op::ImageSampleProjImplicitLod, Op::ImageSampleProjExplicitLod},
      {Op::ImageSampleProjDrefImplicitLod, Op::ImageSampleProjDrefExplicitLod}}},
    {{{Op::ImageSparseSampleImplicitLod, Op::ImageSparseSampleExplicitLod},
      {Op::ImageSparseSampleDrefImplicitLod, Op::ImageSparseSampleDrefExplicitLod}}},
};

class ImageInstruction {
 public:
  ImageInstruction(Context& context, const BuiltinCall& call)
      : context_(context), builder_(context.builder), call_(call), shape_(call.type(0).image) {
    for (size_t index = 1; index < call.size(); ++index) {
      const ImageArgument meaning = call.image_signature().parameters[index - 1].meaning;
      indices_[static_cast<size_t>(meaning)] = static_cast<uint8_t>(index);
    }
  }

  Value lower() {
    switch (call_.action().image.operation) {
      case ImageOperation::Sample:
        return sample();
      case ImageOperation::Gather:
        return gather();
      case ImageOperation::Footprint:
        return footprint();
      case ImageOperation::QueryLod:
        return has_derivatives(context_) ? query(Op::ImageQueryLod, call_.value(0))
                                         : builder_.null_constant(call_.result_type());
      case ImageOperation::Fetch:
        return read_texel(has(ImageFeature::Sparse) ? Op::ImageSparseFetch : Op::ImageFetch);
      case ImageOperation::FetchFragment:
        return read_fragment(Op::FragmentFetchAMD);
      case ImageOperation::FetchFragmentMask:
        return read_fragment(Op::FragmentMaskFetchAMD);
      case ImageOperation::TextureSize:
      case ImageOperation::ImageSize:
        return query(is_given(ImageArgument::Lod) ? Op::ImageQuerySizeLod : Op::ImageQuerySize,
                     image());
      case ImageOperation::TextureSamples:
      case ImageOperation::ImageSamples:
        return query(Op::ImageQuerySamples, image());
      case ImageOperation::Levels:
        return query(Op::ImageQueryLevels, image());
      case ImageOperation::Load:
        return call_.type(0).is(TypeKind::TileAttachment)
                   ? query(Op::ColorAttachmentReadEXT, image())
                   : read_texel(has(ImageFeature::Sparse) ? Op::ImageSparseRead : Op::ImageRead);
      case ImageOperation::Store:
        break;
    }
    operands_ = {image(), argument(ImageArgument::Coordinate), argument(ImageArgument::TexelIn)};
    append_image_operands({});
    return builder_.emit_void(Op::ImageWrite, operands_);
  }

 private:
  bool has(ImageFeature feature) const { return call_.action().image.features.has(feature); }
  size_t index_of(ImageArgument meaning) const { return indices_[static_cast<size_t>(meaning)]; }
  bool is_given(ImageArgument meaning) const { return index_of(meaning) != 0; }
  // Null if the call does not have it. Only a texel may be float16_t in SPIR-V.
  Value argument(ImageArgument meaning) const {
    if (!is_given(meaning)) {
      return {};
    }
    const size_t index = index_of(meaning);
    const bool widens =
        call_.type(index).scalar == ScalarType::Float16 && meaning != ImageArgument::TexelIn;
    return widens ? convert_scalars(context_, call_.value(index), ScalarType::Float)
                  : call_.value(index);
  }

  // The first argument without its sampler.
  Value image() const {
    const LValue lvalue = call_.lvalue(0);
    const Value value = lvalue.sampler ? lvalue.base : call_.value(0);
    const ir::Instruction& type = context_.module[context_.module.type_of(value)];
    if (type.op != Op::TypeSampledImage) {
      return value;
    }
    const FlagScope flags(context_, flags_of(lvalue));
    return builder_.emit(Op::Image, type.operand(0), {value});
  }

  // A subpass input is read at an offset of zero from the fragment.
  Value texel_coordinate() const {
    if (is_given(ImageArgument::Coordinate)) {
      return argument(ImageArgument::Coordinate);
    }
    return builder_.splat_constant(builder_.vector_type(ScalarType::Int, 2),
                                   builder_.int_constant(0));
  }

  // SPIR-V wants the divisor straight after the position, where GLSL has it last.
  Value projective_coordinate(Value coordinate, uint32_t lanes) const {
    const uint32_t used = glsl::spatial_lanes(shape_);
    if (lanes == used + 1) {
      return coordinate;
    }
    SmallVector<ir::Operand> shuffle = {coordinate, coordinate};
    for (uint32_t lane = 0; lane < used; ++lane) {
      shuffle.push_back(ir::literal(lane));
    }
    shuffle.push_back(ir::literal(lanes - 1));
    return builder_.emit(Op::VectorShuffle, builder_.vector_type(ScalarType::Float, used + 1),
                         shuffle);
  }

  Value sample() {
    const bool is_projective = has(ImageFeature::Proj);
    const uint32_t lanes = call_.type(1).length.value;
    const Value coordinate = argument(ImageArgument::Coordinate);
    Value reference = argument(ImageArgument::Compare);
    if (shape_.shadow && !reference) {
      reference = extract(context_, coordinate, is_projective ? 2 : lanes - 1);
    }
    const Value position = is_projective ? projective_coordinate(coordinate, lanes) : coordinate;
    operands_ = {call_.value(0), position};
    if (reference) {
      operands_.push_back(reference);
    }
    // Without derivatives, the base level is used (GLSL 4.60 section 8.9).
    const bool has_level = is_given(ImageArgument::Lod) || is_given(ImageArgument::GradX);
    const bool uses_base = !has_level && !has_derivatives(context_);
    append_image_operands(uses_base ? builder_.float_constant(0) : Value{});
    const auto bit = [](bool value) { return value ? 1 : 0; };
    return emit_texel(kSampling[bit(has(ImageFeature::Sparse))][bit(is_projective)]
                               [bit(shape_.shadow)][bit(has_level || uses_base)]);
  }

  Value gather() {
    const glsl::FixedOperand mode = call_.action().trailing;
    const Value selector =
        argument(shape_.shadow ? ImageArgument::Compare : ImageArgument::Component);
    operands_ = {call_.value(0), argument(ImageArgument::Coordinate),
                 selector ? selector : builder_.int_constant(0)};
    Op op = shape_.shadow ? Op::ImageDrefGather : Op::ImageGather;
    if (mode.form != glsl::FixedOperand::Form::None) {
      operands_.push_back(builder_.int_constant(mode.value));
      op = Op::ImageGatherQCOM;
    } else if (has(ImageFeature::Sparse)) {
      op = shape_.shadow ? Op::ImageSparseDrefGather : Op::ImageSparseGather;
    }
    append_image_operands({});
    return emit_texel(op);
  }

  // The result is a bool, followed by the members of the footprint.
  Value footprint() {
    operands_ = {call_.value(0), argument(ImageArgument::Coordinate),
                 argument(ImageArgument::Granularity), argument(ImageArgument::Coarse)};
    append_image_operands({});
    const LValue target = call_.lvalue(index_of(ImageArgument::FootprintOut));
    SmallVector<Value> members = {call_.result_type()};
    for (const glsl::Member& member : context_.types.members(target.type)) {
      members.push_back(
          builder_.vector_type(ScalarType::Uint, context_.types[member.type].length.value));
    }
    const Value results =
        call_.emit(Op::ImageSampleFootprintNV, result_struct(context_, members), operands_);
    for (uint32_t member = 1; member < members.size(); ++member) {
      store(context_, member_of(context_, target, member - 1), extract(context_, results, member));
    }
    return extract(context_, results, 0);
  }

  Value read_texel(Op op) {
    operands_ = {image(), texel_coordinate()};
    append_image_operands({});
    return emit_texel(op);
  }

  Value read_fragment(Op op) {
    operands_ = {image(), texel_coordinate()};
    if (is_given(ImageArgument::FragmentIndex)) {
      operands_.push_back(argument(ImageArgument::FragmentIndex));
    }
    return call_.emit(op, call_.result_type(), operands_);
  }

  Value query(Op op, Value subject) {
    operands_ = {subject};
    if (call_.size() > 1) {
      operands_.push_back(argument(call_.image_signature().parameters[0].meaning));
    }
    return call_.emit(op, call_.result_type(), operands_);
  }

  Value emit_texel(Op op) {
    if (has(ImageFeature::ShadowVector)) {
      // OpenGL's initial DEPTH_TEXTURE_MODE is LUMINANCE, which is opaque.
      const Value lit = call_.emit(op, builder_.float_type(), operands_);
      return compose(context_, call_.result_type(), {lit, lit, lit, builder_.float_constant(1)});
    }
    if (!has(ImageFeature::Sparse)) {
      return call_.emit(op, call_.result_type(), operands_);
    }
    const size_t output = index_of(ImageArgument::TexelOut);
    const glsl::ScalarOrVector texel = call_.image_signature().parameters[output - 1].type;
    const Value type = result_struct(
        context_, {call_.result_type(), builder_.vector_type(texel.scalar, texel.lanes)});
    const Value results = call_.emit(op, type, operands_);
    call_.write(output, extract(context_, results, 1));
    return extract(context_, results, 0);
  }

  void add_operand(ImageOperands bit, Value value) {
    if (value) {
      mask_ |= bit;
      operands_.push_back(value);
    }
  }

  // The parameters follow the mask in the order of their bits.
  void append_image_operands(Value default_level) {
    const size_t mask_position = operands_.size();
    operands_.push_back({});
    const auto is_constant = [this](ImageArgument meaning) {
      return is_given(meaning) && call_.is_constant(index_of(meaning));
    };
    add_operand(ImageOperands::Bias, default_level ? Value{} : argument(ImageArgument::Bias));
    if (default_level && shape_.dim == glsl::ImageDim::Rect) {
      // SPIR-V allows no Lod on a rectangle, and gradients of zero choose the base level too.
      const Value flat = builder_.null_constant(builder_.vector_type(ScalarType::Float, 2));
      add_operand(ImageOperands::Grad, flat);
      add_operand(ImageOperands::Grad, flat);
    } else {
      add_operand(ImageOperands::Lod, default_level ? default_level : argument(ImageArgument::Lod));
      add_operand(ImageOperands::Grad, argument(ImageArgument::GradX));
      add_operand(ImageOperands::Grad, argument(ImageArgument::GradY));
    }
    add_operand(
        is_constant(ImageArgument::Offset) ? ImageOperands::ConstOffset : ImageOperands::Offset,
        argument(ImageArgument::Offset));
    if (is_constant(ImageArgument::Offsets)) {
      add_operand(ImageOperands::ConstOffsets, argument(ImageArgument::Offsets));
    }
    add_operand(ImageOperands::Sample, argument(ImageArgument::Sample));
    add_operand(ImageOperands::MinLod, default_level ? Value{} : argument(ImageArgument::LodClamp));
    add_coherence();
    if (!is_constant(ImageArgument::Offsets)) {
      add_operand(ImageOperands::Offsets, argument(ImageArgument::Offsets));
    }
    if (mask_ == ImageOperands::None) {
      operands_.pop_back();
    } else {
      operands_[mask_position] = ir::literal(mask_);
    }
  }

  void add_coherence() {
    const Coherence coherence = coherence_of(context_, call_.lvalue(0));
    const ImageOperation operation = call_.action().image.operation;
    if (coherence.scope && operation >= ImageOperation::Load) {
      add_operand(operation == ImageOperation::Store ? ImageOperands::MakeTexelAvailable
                                                     : ImageOperands::MakeTexelVisible,
                  builder_.uint_constant(static_cast<uint32_t>(*coherence.scope)));
    }
    if (coherence.is_non_private) {
      mask_ |= ImageOperands::NonPrivateTexel;
    }
    if (coherence.is_volatile) {
      mask_ |= ImageOperands::VolatileTexel;
    }
    if (coherence.is_nontemporal && context_.targets(SpirvVersion::V1_6)) {
      mask_ |= ImageOperands::Nontemporal;
    }
  }

  Context& context_;
  ir::Builder& builder_;
  const BuiltinCall& call_;
  glsl::ImageShape shape_;
  // Where each ImageArgument is among the call's; 0 if it is not.
  std::array<uint8_t, static_cast<size_t>(ImageArgument::Bias) + 1> indices_{};
  SmallVector<ir::Operand, 12> operands_;
  ImageOperands mask_ = ImageOperands::None;
};

}  // namespace

Value lower_image_access(Context& context, const BuiltinCall& call) {
  return ImageInstruction(context, call).lower();
}

}  // namespace gliss::lower
