// SPV_QCOM_image_processing wants a decoration on the pointers from which its images are loaded.

#include "ir/access.h"
#include "ir/walk.h"
#include "lower/builtins/builtin_call.h"
#include "lower/builtins/call.h"
#include "spirv/grammar.h"

namespace gliss::lower {
namespace {

using spirv::Decoration;

// The operands of an OpSampledImage.
enum class Half : uint8_t { Texture, Sampler };

// Null if it is not loaded.
Value pointer_behind(const ir::Module& module, Value image, Half half) {
  if (module.op(image) == Op::SampledImage) {
    image = module[image].operand(static_cast<size_t>(half));
  }
  return module.op(image) == Op::Load ? module[image].operand(0) : Value{};
}

void decorate_source(Context& context, const BuiltinCall& call, Value image, Half half,
                     Decoration decoration) {
  ir::Module& module = context.module;
  const Value pointer = pointer_behind(module, image, half);
  if (!pointer || module.op(ir::trace_access(module, pointer).root) == Op::FunctionParameter) {
    context.diagnostics.fatal(call.span(),
                              "'{}' must be given its uniforms directly, and not as parameters",
                              call.function().name.view());
  }
  module.decorate(pointer, decoration);
  context.has_processed_textures = true;
}

bool is_processed(const ir::Module& module, Value pointer) {
  return module.has_decoration(pointer, Decoration::WeightTextureQCOM) ||
         module.has_decoration(pointer, Decoration::BlockMatchTextureQCOM) ||
         module.has_decoration(pointer, Decoration::BlockMatchSamplerQCOM);
}

}  // namespace

Value lower_image_processing(Context& context, const BuiltinCall& call) {
  const Value result = lower_instruction(context, call);
  const ir::Instruction& instruction = context.module[result];
  if (instruction.op == Op::ImageSampleWeightedQCOM) {
    decorate_source(context, call, instruction.operand(2), Half::Texture,
                    Decoration::WeightTextureQCOM);
  } else if (instruction.op != Op::ImageBoxFilterQCOM) {
    const bool is_window = instruction.op == Op::ImageBlockMatchWindowSADQCOM ||
                           instruction.op == Op::ImageBlockMatchWindowSSDQCOM;
    for (const Value image : {instruction.operand(0), instruction.operand(2)}) {
      decorate_source(context, call, image, Half::Texture, Decoration::BlockMatchTextureQCOM);
      if (is_window) {
        decorate_source(context, call, image, Half::Sampler, Decoration::BlockMatchSamplerQCOM);
      }
    }
  }
  return result;
}

void check_processed_textures(Context& context) {
  const ir::Module& module = context.module;
  if (!context.has_processed_textures) {
    return;
  }
  ir::for_each_instruction(module, [&](Value value) {
    const Op op = module.op(value);
    if (spirv::shape(op).op_class != spirv::OpClass::Image || op == Op::SampledImage ||
        spirv::name(op).ends_with("QCOM")) {
      return;
    }
    for (const Half half : {Half::Texture, Half::Sampler}) {
      if (is_processed(module, pointer_behind(module, module[value].operand(0), half))) {
        context.diagnostics.fatal({},
                                  "a weight or block matching texture, or its sampler, cannot also "
                                  "be used in another way");
      }
    }
  });
}

}  // namespace gliss::lower
