// SPV_QCOM_image_processing wants a decoration on the pointers from which its images are loaded.

#include <cassert>

#include "lower/builtins/call.h"

namespace gliss::lower {
namespace {

using spirv::Decoration;

// The operands of an OpSampledImage.
enum class Half : uint8_t { Texture, Sampler };

// The target's rules have made sure that the half is loaded from a uniform.
void decorate_source(ir::Module& module, Value image, Half half, Decoration decoration) {
  if (module.op(image) == Op::SampledImage) {
    image = module[image].operand(static_cast<size_t>(half));
  }
  assert(module.op(image) == Op::Load);
  module.decorate(module[image].operand(0), decoration);
}

}  // namespace

Value lower_image_processing(Context& context, const BuiltinCall& call) {
  const Value result = lower_instruction(context, call);
  const ir::Instruction& instruction = context.module[result];
  if (instruction.op == Op::ImageSampleWeightedQCOM) {
    decorate_source(context.module, instruction.operand(2), Half::Texture,
                    Decoration::WeightTextureQCOM);
  } else if (instruction.op != Op::ImageBoxFilterQCOM) {
    const bool is_window = instruction.op == Op::ImageBlockMatchWindowSADQCOM ||
                           instruction.op == Op::ImageBlockMatchWindowSSDQCOM;
    for (const Value image : {instruction.operand(0), instruction.operand(2)}) {
      decorate_source(context.module, image, Half::Texture, Decoration::BlockMatchTextureQCOM);
      if (is_window) {
        decorate_source(context.module, image, Half::Sampler, Decoration::BlockMatchSamplerQCOM);
      }
    }
  }
  return result;
}

}  // namespace gliss::lower
