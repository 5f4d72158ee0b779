// WGSL has no arrays of resources and no combined image samplers, and a resource's type says how it
// is used: whether a texture holds depths, whether a sampler compares, and whether storage is read
// or written.
#include <vector>

#include "ir/access.h"
#include "ir/image_access.h"
#include "ir/usage.h"
#include "ir/walk.h"
#include "passes/legalize/split_descriptor_arrays.h"
#include "text/common/join.h"
#include "text/wgsl/steps.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Decoration;

// Far more than WebGPU lets a stage bind.
constexpr uint32_t kMostDescriptorChoices = 256;

class ResourceSplitter {
 public:
  explicit ResourceSplitter(Context& context)
      : context_(context), module_(context.module), builder_(context.builder) {}

  void run() {
    IdMap<ir::Instruction, passes::DescriptorElement> elements;
    for (const passes::DescriptorElement& each : passes::split_descriptor_arrays(
             module_, kMostDescriptorChoices, context_.translation.diagnostics)) {
      elements[each.variable] = each;
    }
    std::vector<Value> variables = ir::used_variables(module_, context_.entry);
    for (const Value variable : variables) {
      const passes::DescriptorElement element = elements.get(variable);
      list(variable, element.array ? element.array : variable, element.index);
    }
    if (!context_.resources.empty()) {
      ir::for_each_instruction(module_, [&](Value value) { split_or_note(value); });
    }
  }

 private:
  void list(Value variable, Value declared, uint32_t element) {
    const StorageClass storage = ir::Variable(module_, variable).storage();
    const Value type = ir::stored_type(module_, variable);
    if (storage != StorageClass::Uniform && storage != StorageClass::StorageBuffer &&
        storage != StorageClass::PushConstant && storage != StorageClass::UniformConstant) {
      return;
    }
    Resource resource = {
        .variable = variable,
        .span = context_.translation.span_of(declared),
        .kind = kind_of(storage, type, declared),
        .origin = {
            .slot = {module_.decoration_value(variable, Decoration::DescriptorSet).value_or(0),
                     module_.decoration_value(variable, Decoration::Binding).value_or(0)},
            .element = element}};
    if (storage == StorageClass::PushConstant) {
      resource.origin = {.part = ResourceOrigin::Part::PushConstants};
    }
    if (module_.op(type) != Op::TypeSampledImage) {
      context_.add_resource(resource);
      return;
    }
    // The texture keeps the variable, which its loads go on to name.
    const Value image = ir::SampledImageType(module_, type).image();
    module_[variable].type = builder_.pointer_type(storage, image);
    resource.compares = ir::image_type(module_, image)->depth == 1;
    context_.add_resource(resource);

    resource.variable = builder_.global_variable(storage, builder_.simple_type(Op::TypeSampler));
    resource.kind = TextResourceKind::Sampler;
    resource.origin.part = ResourceOrigin::Part::Sampler;
    resource.compares = false;
    module_.set_name(resource.variable, join(module_.name(variable), "_sampler"));
    samplers_[variable] = resource.variable;
    context_.add_resource(resource);
  }

  TextResourceKind kind_of(StorageClass storage, Value type, Value declared) {
    if (ir::is_array(module_, type) && storage != StorageClass::PushConstant &&
        (storage != StorageClass::UniformConstant ||
         !ir::scalar_type_of(module_, ir::without_arrays(module_, type)))) {
      context_.refuse(declared, "wgsl-resource"_diag,
                      "WGSL has no arrays of resources: one that is indexed at run time needs a "
                      "length of at most {}",
                      kMostDescriptorChoices);
    }
    if (storage != StorageClass::UniformConstant) {
      const bool is_storage = storage == StorageClass::StorageBuffer ||
                              module_.has_decoration(type, Decoration::BufferBlock);
      if (!is_storage && ir::ends_in_runtime_array(module_, type)) {
        context_.refuse(declared, "wgsl-resource"_diag,
                        "WGSL has no array without a length in a uniform block");
      }
      return is_storage ? TextResourceKind::StorageBuffer : TextResourceKind::UniformBuffer;
    }
    if (module_.op(type) == Op::TypeSampler) {
      return TextResourceKind::Sampler;
    }
    const std::optional<ir::ImageType> image = ir::image_type(module_, type);
    if (!image) {
      context_.refuse(declared, "wgsl-resource"_diag,
                      "WGSL has no uniform of this type outside a block; for OpenGL's source, "
                      "'--dialect=gl' gathers them in one");
    }
    const bool is_storage = image->sampled == 2 && image->dim != spirv::Dim::SubpassData;
    return is_storage ? TextResourceKind::StorageImage : TextResourceKind::Texture;
  }

  void split_or_note(Value value) {
    const ir::Instruction& instruction = module_[value];
    if (ir::LoadOrStore::matches(instruction.op) || is_atomic_operation(instruction.op)) {
      const Value pointer = ir::Unary(instruction).operand();
      if (const Value sampler = samplers_.get(pointer)) {
        builder_.move_before(value);
        module_.rewrite(value, Op::SampledImage, instruction.type,
                        {builder_.load(pointer), builder_.load(sampler)});
      } else if (instruction.op != Op::Load) {
        note_write(value, context_.resource_behind(pointer));
      }
    } else if (is_image_access(instruction.op)) {
      note_image_access(value);
    }
  }

  // WGSL, "Address Spaces" and "Storage Texture Types": a vertex shader may only read them.
  void note_write(Value writer, Resource* resource) {
    if (resource == nullptr) {
      return;
    }
    if (context_.stage() == Stage::Vertex) {
      context_.refuse(writer, "wgsl-resource"_diag,
                      "WGSL does not let a vertex shader write to a buffer or an image");
    }
    resource->is_written = true;
  }

  void note_image_access(Value value) {
    const ir::ImageAccess access(module_, value);
    Resource* texture = context_.resource_behind(access.image());
    const bool compares = access.opcode().compares;
    texture->compares |= compares;
    if (access.opcode().action == ir::ImageAction::Write) {
      note_write(value, texture);
    } else {
      texture->is_read = true;
    }
    if (module_.op(access.image()) != Op::SampledImage) {
      return;
    }
    Resource* sampler =
        context_.resource_behind(ir::SampledImage(module_, access.image()).sampler());
    if (sampler->is_read && sampler->compares != compares) {
      context_.refuse(value, "wgsl-resource"_diag,
                      "a sampler in WGSL either always compares depths or "
                      "never does");
    }
    sampler->is_read = true;
    sampler->compares = compares;
  }

  Context& context_;
  ir::Module& module_;
  ir::Builder& builder_;
  // By the variable of a combined image sampler.
  IdMap<ir::Instruction, Value> samplers_;
};

}  // namespace

void split_resources(Context& context) { ResourceSplitter(context).run(); }

}  // namespace gliss::text::wgsl
