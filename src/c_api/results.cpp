// Results as C structs, and the functions of gliss.h that read them.

#include <algorithm>
#include <utility>
#include <variant>

#include "c_api/objects.h"
#include "gliss/render.h"

using namespace gliss;

namespace {

template <typename Item>
const Item* item_at(const gliss_result* result, std::vector<Item> gliss_result::* list,
                    size_t index) {
  return result != nullptr && index < (result->*list).size() ? &(result->*list)[index] : nullptr;
}

}  // namespace

void gliss_result::add_diagnostic(Severity severity, const SourceRange& range,
                                  const std::string& message, const std::string& name) {
  diagnostics.push_back({static_cast<gliss_severity>(severity), keep(message), keep(range.file),
                         range.line, range.column, range.end_line, range.end_column, keep(name)});
}

void gliss_result::add_diagnostics(const Result& result) {
  succeeded = result.succeeded();
  log = render(result.diagnostics);
  for (const Diagnostic& diagnostic : result.diagnostics) {
    add_diagnostic(diagnostic.severity, diagnostic.range, diagnostic.message, diagnostic.name);
    for (const Note& note : diagnostic.notes) {
      add_diagnostic(Severity::Note, note.range, note.message, "");
    }
  }
}

void gliss_result::add_included_files(const std::vector<std::string>& files) {
  for (const std::string& file : files) {
    included_files.push_back(keep(file));
  }
}

void gliss_result::set_module(std::vector<uint32_t> words, std::optional<Stage> stage) {
  words_ = std::move(words);
  module = {words_.data(), words_.size(), c_api::encode(stage)};
}

std::vector<gliss_variable> gliss_result::describe(
    const std::vector<reflection::Variable>& variables) {
  std::vector<gliss_variable> located;
  for (const reflection::Variable& variable : variables) {
    if (variable.location) {
      uint32_t count = 1;
      for (const reflection::ArrayDimension& dimension : variable.type.array) {
        count *= dimension.length;
      }
      located.push_back({keep(variable.name), keep(variable.type.name), *variable.location,
                         variable.component.value_or(0), count});
    }
  }
  return located;
}

void gliss_result::add_reflection(const Reflection& reflection) {
  text = to_json(reflection);
  inputs = describe(reflection.inputs);
  outputs = describe(reflection.outputs);
  for (const reflection::Descriptor& descriptor : reflection.descriptors) {
    descriptors.push_back({keep(descriptor.name), static_cast<uint32_t>(descriptor.descriptor_type),
                           descriptor.set, descriptor.binding, descriptor.count,
                           !descriptor.used_by.empty()});
  }
  for (const reflection::Variable& variable : reflection.push_constants) {
    if (!variable.type.struct_index) {
      continue;
    }
    const reflection::Struct& block = reflection.structs[*variable.type.struct_index];
    const auto end = static_cast<uint32_t>(block.size);
    uint32_t start = end;
    for (const reflection::Declaration& member : block.members) {
      start = std::min(start, member.offset.value_or(0));
    }
    push_constants.push_back({keep(variable.name), start, end - start});
  }
}

gliss_gl_resource gliss_result::describe(const reflection::GlResource& resource) {
  const auto number = [](std::optional<uint32_t> value) { return value ? int64_t{*value} : -1; };
  const std::vector<reflection::ArrayDimension>& array = resource.type.array;
  uint32_t count = 1;
  for (const reflection::ArrayDimension& dimension : array) {
    count *= dimension.length;
  }
  uint32_t stage_bits = 0;
  for (const Stage stage : resource.active_in) {
    stage_bits |= 1U << c_api::encode(stage);
  }
  std::vector<double>& scalars = initial_values_.emplace_back();
  for (const reflection::Number& scalar : resource.initial_value) {
    scalars.push_back(std::visit([](auto held) { return static_cast<double>(held); }, scalar));
  }
  std::vector<gliss_subroutine>& subroutines = subroutines_.emplace_back();
  for (const reflection::Subroutine& subroutine : resource.subroutines) {
    subroutines.push_back({keep(subroutine.name), subroutine.index});
  }
  return {.name = keep(resource.name),
          .type = keep(resource.type.name),
          .count = count,
          .active_in = stage_bits,
          .location = number(resource.location),
          .gl_location = number(resource.gl_location),
          .index = number(resource.index),
          .set = number(resource.set),
          .binding = number(resource.binding),
          .first_element = number(resource.first_element),
          .gl_binding = number(resource.gl_binding),
          .block = number(resource.block),
          .size = number(resource.size),
          .offset = number(resource.offset),
          .array_stride = array.empty() || array[0].stride == 0 ? -1 : int64_t{array[0].stride},
          .matrix_stride = number(resource.matrix_stride),
          .buffer = number(resource.buffer),
          .buffer_stride = number(resource.buffer_stride),
          .is_row_major = resource.is_row_major,
          .initial_value = scalars.data(),
          .initial_value_count = scalars.size(),
          .subroutines = subroutines.data(),
          .subroutine_count = subroutines.size()};
}

void gliss_result::add_reflection(const ProgramReflection& reflection) {
  text = to_json(reflection);
  // In the order of gliss_gl_interface.
  for (const std::vector<reflection::GlResource>* list :
       {&reflection.attributes, &reflection.fragment_outputs, &reflection.uniforms,
        &reflection.default_blocks, &reflection.uniform_blocks, &reflection.storage_blocks,
        &reflection.buffer_variables, &reflection.atomic_counter_buffers,
        &reflection.feedback_varyings}) {
    std::vector<gliss_gl_resource>& described = gl_resources.emplace_back();
    for (const reflection::GlResource& resource : *list) {
      described.push_back(describe(resource));
    }
  }
  for (const reflection::ProgramDescriptor& each : reflection.descriptors) {
    descriptors.push_back({keep(each.name), static_cast<uint32_t>(each.descriptor_type), each.set,
                           each.binding, each.count, !each.active_in.empty()});
  }
}

void gliss_result::set_translation(TextStage stage) {
  add_reflection(stage.reflection);
  translation = {c_api::encode(stage.stage), keep(stage.mapping.entry_point), keep(to_json(stage))};
  text = std::move(stage.text);
  for (const TextResource& resource : stage.mapping.resources) {
    const ResourceOrigin& origin = resource.origin;
    const BindingSlot sampler = origin.sampler.value_or(BindingSlot{});
    text_resources.push_back({.name = keep(resource.name),
                              .kind = static_cast<gliss_resource_kind>(resource.kind),
                              .type = keep(resource.type),
                              .origin = {static_cast<gliss_resource_part>(origin.part),
                                         origin.slot.set, origin.slot.binding, origin.element,
                                         origin.sampler.has_value(), sampler.set, sampler.binding},
                              .group = resource.target.set,
                              .binding = resource.target.binding,
                              .count = resource.count,
                              .is_readonly = resource.is_readonly,
                              .is_writeonly = resource.is_writeonly,
                              .is_bound_by_text = resource.is_bound_by_text});
  }
}

void gliss_result_destroy(gliss_result* result) { delete result; }

bool gliss_result_succeeded(const gliss_result* result) {
  return result != nullptr && result->succeeded;
}

const char* gliss_result_log(const gliss_result* result) {
  return result != nullptr ? result->log.c_str() : "error: out of memory\n";
}

const char* gliss_result_text(const gliss_result* result) {
  return result != nullptr ? result->text.c_str() : "";
}

const char* gliss_result_included_file(const gliss_result* result, size_t index) {
  const char* const* file = item_at(result, &gliss_result::included_files, index);
  return file != nullptr ? *file : nullptr;
}

const gliss_diagnostic* gliss_result_diagnostic(const gliss_result* result, size_t index) {
  return item_at(result, &gliss_result::diagnostics, index);
}

const gliss_module* gliss_result_module(const gliss_result* result) {
  return result != nullptr && result->module.word_count != 0 ? &result->module : nullptr;
}

const gliss_result* gliss_result_stage(const gliss_result* result, size_t index) {
  const auto* stage = item_at(result, &gliss_result::stages, index);
  return stage != nullptr ? stage->get() : nullptr;
}

const gliss_descriptor* gliss_result_descriptor(const gliss_result* result, size_t index) {
  return item_at(result, &gliss_result::descriptors, index);
}

const gliss_push_constants* gliss_result_push_constants(const gliss_result* result, size_t index) {
  return item_at(result, &gliss_result::push_constants, index);
}

const gliss_variable* gliss_result_input(const gliss_result* result, size_t index) {
  return item_at(result, &gliss_result::inputs, index);
}

const gliss_variable* gliss_result_output(const gliss_result* result, size_t index) {
  return item_at(result, &gliss_result::outputs, index);
}

const gliss_gl_resource* gliss_result_gl_resource(const gliss_result* result,
                                                  gliss_gl_interface list, size_t index) {
  const auto* resources = item_at(result, &gliss_result::gl_resources, list);
  return resources != nullptr && index < resources->size() ? &(*resources)[index] : nullptr;
}

const gliss_translation* gliss_result_translation(const gliss_result* result) {
  return result != nullptr && result->translation ? &*result->translation : nullptr;
}

const gliss_text_resource* gliss_result_text_resource(const gliss_result* result, size_t index) {
  return item_at(result, &gliss_result::text_resources, index);
}
