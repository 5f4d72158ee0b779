// Checks the instructions that use images against the types of those images.
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/format.h"
#include "ir/image_access.h"
#include "ir/verify/checks.h"
#include "ir/verify/type_rule.h"
#include "ir/views.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

using spirv::Dim;
using spirv::ImageOperands;

// The components of a coordinate, without any layer or divisor.
uint32_t plane_size(Dim dim) {
  if (dim == Dim::Dim1D || dim == Dim::Buffer) {
    return 1;
  }
  return dim == Dim::Dim3D || dim == Dim::Cube ? 3 : 2;
}

// Of a storage image. The face and layer of a cube share one component.
uint32_t texel_coordinate_size(const ImageType& image) {
  return plane_size(image.dim) + (image.arrayed && image.dim != Dim::Cube ? 1 : 0);
}

bool has_levels(const ImageType& image) {
  return !image.multisampled && (image.dim == Dim::Dim1D || image.dim == Dim::Dim2D ||
                                 image.dim == Dim::Dim3D || image.dim == Dim::Cube);
}

ImageType image_type_of(const Checked& checked, Value image) {
  return image_type(checked.module, checked.type_of(image)).value_or(ImageType{});
}

// A long vector whose size is specialised counts as any size.
bool has_components(const Module& module, Value type, uint32_t least, uint32_t most) {
  const uint32_t count = element_type(module, type) ? part_count(module, type).value_or(least) : 1;
  return count >= least && count <= most;
}

class ImageAccessChecker {
 public:
  explicit ImageAccessChecker(const Checked& checked)
      : checked_(checked),
        module_(checked.module),
        access_(checked.instruction),
        action_(access_.opcode().action),
        image_(image_type_of(checked, access_.image())) {}

  void check() const {
    check_image();
    check_coordinate();
    check_texel();
    expect_operand(access_.depth_reference(), type_rules::kFloat32, "depth reference");
    expect_operand(access_.gathered_component(), type_rules::kInt32, "component");
    check_mask();
    check_parameters();
  }

 private:
  bool is_storage_access() const {
    return action_ == ImageAction::Read || action_ == ImageAction::Write;
  }
  bool uses_sampler() const { return !is_storage_access() && action_ != ImageAction::Fetch; }

  // `size` is the exact number of components, or 0.
  void expect_operand(Value operand, const TypeRule& rule, std::string_view what,
                      uint32_t size = 0) const {
    if (!operand) {
      return;
    }
    const Value type = checked_.type_of(operand);
    if (!fits(module_, type, rule) ||
        (rule.is_constant && !spirv::is_constant(module_.op(operand)))) {
      checked_.expect(false, format("needs its {} to be {}", what, describe(rule)));
    }
    if (size != 0 && !has_components(module_, type, size, size)) {
      checked_.expect(false, format("needs its {} to have {} components", what, size));
    }
  }

  void check_image() const {
    checked_.expect(checked_.kind_of(access_.image()) ==
                        (uses_sampler() ? Op::TypeSampledImage : Op::TypeImage),
                    uses_sampler() ? "needs a sampled image" : "needs an image");
    const Dim dim = image_.dim;
    bool suits = !uses_sampler() || !image_.multisampled;
    if (is_storage_access()) {
      suits = image_.sampled != 1 && dim != Dim::TileImageDataEXT &&
              (dim != Dim::SubpassData || access_.op() == Op::ImageRead);
    } else if (action_ == ImageAction::Fetch) {
      suits = image_.sampled == 1 && dim != Dim::Cube;
    } else if (action_ == ImageAction::Gather) {
      suits &= dim == Dim::Dim2D || dim == Dim::Cube || dim == Dim::Rect;
    } else if (access_.opcode().projects) {
      suits &= !image_.arrayed &&
               (dim == Dim::Dim1D || dim == Dim::Dim2D || dim == Dim::Dim3D || dim == Dim::Rect);
    }
    checked_.expect(suits, "cannot be used with this kind of image");
  }

  void check_coordinate() const {
    const TypeRule texel_rule =
        is_storage_access() ? type_rules::kNumbers.of_width(32) : type_rules::kInts;
    expect_operand(access_.coordinate(), uses_sampler() ? type_rules::kFloats : texel_rule,
                   "coordinate");
    const uint32_t least = is_storage_access() ? texel_coordinate_size(image_)
                                               : plane_size(image_.dim) + (image_.arrayed ? 1 : 0) +
                                                     (access_.opcode().projects ? 1 : 0);
    checked_.expect(
        has_components(module_, checked_.type_of(access_.coordinate()), least, UINT32_MAX),
        "has too few components in its coordinate");
  }

  void check_texel() const {
    Value texel =
        action_ == ImageAction::Write ? checked_.type_of(access_.written_texel()) : checked_.type;
    if (access_.opcode().is_sparse) {
      checked_.expect(module_.op(texel) == Op::TypeStruct && part_count(module_, texel) == 2U &&
                          module_.op(part_type(module_, texel, 0)) == Op::TypeInt,
                      "must give a struct of a residency code and a texel");
      texel = part_type(module_, texel, 1);
    }
    TypeRule rule = type_rules::kNumber.vector(4);
    if (is_storage_access()) {
      rule = type_rules::kNumbers;
    } else if (access_.opcode().compares && action_ != ImageAction::Gather) {
      rule = type_rules::kNumber;
    }
    const bool is_typed =
        module_.op(image_.sampled_type) != Op::TypeVoid || access_.opcode().compares;
    checked_.expect(
        fits(module_, texel, rule.tied(Tie::Component), is_typed ? image_.sampled_type : Value{}),
        "has a texel of the wrong size, or not of the image's sampled type");
  }

  // Which image operands go with the opcode, the image and each other.
  void check_mask() const {
    const bool is_explicit = action_ == ImageAction::SampleExplicitLod;
    const bool is_implicit = action_ == ImageAction::SampleImplicitLod;
    // AMD's extensions give a bias or a level to gathers, and a level to reads and writes.
    const bool may_have_bias = is_implicit || action_ == ImageAction::Gather;
    const bool has_lod = access_.has(ImageOperands::Lod);
    const bool has_grad = access_.has(ImageOperands::Grad);
    const bool has_bias = access_.has(ImageOperands::Bias);
    checked_.expect(
        (is_explicit ? has_lod != has_grad : !has_grad) && !(has_lod && is_implicit) &&
            (!has_bias || may_have_bias) &&
            (!access_.has(ImageOperands::MinLod) || is_implicit || has_grad) &&
            (!access_.has(ImageOperands::ConstOffsets) || action_ == ImageAction::Gather),
        "has image operands that do not suit its opcode");
    const ImageOperands offsets =
        ImageOperands::ConstOffset | ImageOperands::Offset | ImageOperands::ConstOffsets;
    checked_.expect(
        (has_levels(image_) || !(has_lod || has_bias || access_.has(ImageOperands::MinLod))) &&
            (image_.dim != Dim::Cube || !access_.has(offsets)) &&
            image_.multisampled == access_.has(ImageOperands::Sample),
        "has image operands that do not suit its image");
  }

  void check_parameters() const {
    using type_rules::kFloat;
    using type_rules::kInt;
    using type_rules::kInts;
    struct Parameter {
      ImageOperands bit;
      TypeRule rule;
      uint32_t size = 0;
    };
    const uint32_t plane = plane_size(image_.dim);
    const Parameter parameters[] = {
        {ImageOperands::Bias, kFloat},
        {ImageOperands::Lod, uses_sampler() ? kFloat : kInt},
        {ImageOperands::Grad, type_rules::kFloats, plane},
        {ImageOperands::ConstOffset, kInts.constant(), plane},
        {ImageOperands::Offset, kInts, plane},
        {ImageOperands::ConstOffsets, kInt.vector(2).array_of(4).constant()},
        {ImageOperands::Sample, kInt},
        {ImageOperands::MinLod, kFloat},
    };
    for (const Parameter& parameter : parameters) {
      for (const Value operand : access_.parameters(parameter.bit)) {
        expect_operand(
            operand, parameter.rule,
            spirv::name(spirv::OperandKind::ImageOperands, static_cast<uint32_t>(parameter.bit)),
            parameter.size);
      }
    }
  }

  const Checked& checked_;
  const Module& module_;
  ImageAccess access_;
  ImageAction action_;
  ImageType image_;
};

void check_query(const Checked& checked) {
  const ImageQuery query(checked.instruction);
  const ImageType image = image_type_of(checked, query.image());
  const bool is_size = query.op() == Op::ImageQuerySize || query.op() == Op::ImageQuerySizeLod;
  // A cube's size is that of one face.
  const uint32_t size =
      (image.dim == Dim::Cube ? 2 : plane_size(image.dim)) + (image.arrayed ? 1 : 0);
  checked.expect(!is_size || has_components(checked.module, checked.type, size, size),
                 "must give a component for each dimension of its image");
  bool suits = has_levels(image);
  if (query.op() == Op::ImageQuerySize) {
    suits = !(has_levels(image) && image.sampled == 1) && image.dim != Dim::SubpassData;
  } else if (query.op() == Op::ImageQuerySamples) {
    suits = image.multisampled;
  } else if (query.op() == Op::ImageQueryLevels) {
    suits |= image.multisampled;
  } else if (query.op() == Op::ImageQueryLod) {
    suits &= has_components(checked.module, checked.type_of(query.coordinate()),
                            plane_size(image.dim), UINT32_MAX);
  }
  checked.expect(suits, "cannot be used with this kind of image, or this coordinate");
}

// An image within a sampled image has the same type, but may differ in being a depth image.
void check_combination(const Checked& checked, Value sampled_image, Value image) {
  ImageType whole = image_type(checked.module, sampled_image).value_or(ImageType{});
  const ImageType part = image_type(checked.module, image).value_or(ImageType{});
  whole.depth = checked.instruction.op == Op::SampledImage ? part.depth : whole.depth;
  checked.expect(whole == part, "has an image and a sampled image of different types");
}

void check_texel_pointer(const Checked& checked) {
  const Module& module = checked.module;
  const TexelPointer pointer(checked.instruction);
  const std::optional<ImageType> image = image_type(
      module, pointer.image_type() ? pointer.image_type() : stored_type(module, pointer.image()));
  checked.expect(storage_class(module, checked.type) == spirv::StorageClass::Image,
                 "must give an 'Image' pointer");
  if (!image) {
    return;
  }
  const Value texel = pointee_type(module, checked.type);
  const uint32_t size = texel_coordinate_size(*image);
  // SPV_NV_shader_atomic_fp16_vector points at a whole texel.
  const uint8_t channels = image->format == spirv::ImageFormat::Rg16f ? 2 : 4;
  const bool is_whole_texel = (channels == 2 || image->format == spirv::ImageFormat::Rgba16f) &&
                              module.op(image->sampled_type) == Op::TypeFloat &&
                              fits(module, texel, type_rules::kFloat.of_width(16).vector(channels));
  checked.expect(!texel || texel == image->sampled_type || is_whole_texel,
                 "must point at the image's sampled type");
  checked.expect(has_components(module, checked.type_of(pointer.coordinate()), size, size),
                 "has the wrong number of components in its coordinate");
}

}  // namespace

void check_image(const Checked& checked) {
  const Instruction& instruction = checked.instruction;
  if (image_opcode(instruction.op)) {
    ImageAccessChecker(checked).check();
  } else if (ImageQuery::matches(instruction.op)) {
    check_query(checked);
  } else if (instruction.op == Op::SampledImage) {
    check_combination(checked, checked.type, checked.type_of(SampledImage(instruction).image()));
  } else if (instruction.op == Op::Image) {
    check_combination(checked, checked.type_of(Unary(instruction).operand()), checked.type);
  } else if (TexelPointer::matches(instruction.op)) {
    check_texel_pointer(checked);
  }
}

}  // namespace gliss::ir
