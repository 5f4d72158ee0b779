// The functions of shaderc.h that compile and read results.

#include "gliss/compile.h"

#include <memory>
#include <new>
#include <string>
#include <vector>

#include "base/platform.h"
#include "compat/shaderc/options.h"
#include "gliss/assembly.h"
#include "gliss/render.h"

// gliss needs no state between compiles.
struct shaderc_compiler {};

struct shaderc_compilation_result {
  shaderc_compilation_status status = shaderc_compilation_status_success;
  std::vector<uint32_t> words;
  std::string text;
  std::string message;
  size_t errors = 0;
  size_t warnings = 0;
};

namespace gliss::compat {
namespace {

using CompilationResult = shaderc_compilation_result;

enum class Product : uint8_t { Module, Assembly, PreprocessedText };

class CallbackIncluder final : public Includer {
 public:
  explicit CallbackIncluder(const shaderc_compile_options& options) : options_(options) {}

  // As in shaderc, a "name" that is not found is then sought as a <name>.
  IncludeResult include(const IncludeRequest& request) override {
    if (!request.angled) {
      if (IncludeResult result = ask(request, shaderc_include_type_relative); result.found()) {
        return result;
      }
    }
    return ask(request, shaderc_include_type_standard);
  }

 private:
  IncludeResult ask(const IncludeRequest& request, shaderc_include_type type) {
    const auto release = [this](shaderc_include_result* answer) {
      if (options_.release != nullptr) {
        options_.release(options_.user_data, answer);
      }
    };
    const std::unique_ptr<shaderc_include_result, decltype(release)> answer(
        options_.resolve(options_.user_data, std::string(request.name).c_str(), type,
                         std::string(request.requester).c_str(),
                         static_cast<size_t>(request.depth)),
        release);
    if (!answer) {
      return {.error = "the include callback gave no result"};
    }
    std::string content(std::string_view(answer->content, answer->content_length));
    if (answer->source_name_length == 0) {
      return {.error = std::move(content)};
    }
    return {std::string(answer->source_name, answer->source_name_length), std::move(content)};
  }

  const shaderc_compile_options& options_;
};

void record(std::span<const Diagnostic> diagnostics, shaderc_compilation_status on_error,
            CompilationResult& result) {
  for (const Diagnostic& diagnostic : diagnostics) {
    ++(diagnostic.severity == Severity::Error ? result.errors : result.warnings);
  }
  result.message += render(diagnostics, RenderStyle::OneLine);
  if (result.errors != 0) {
    result.status = on_error;
  }
}

void record_error(std::string_view file, std::string_view message,
                  shaderc_compilation_status status, CompilationResult& result) {
  const Diagnostic error{.range = {std::string(file)}, .message = std::string(message)};
  record({&error, 1}, status, result);
}

void translate(const Source& source, shaderc_shader_kind kind,
               const shaderc_compile_options& options, Product product, CompilationResult& result) {
  const std::string_view hlsl_refusal =
      options.hlsl_settings.empty()
          ? ""
          : "the options have a setting for HLSL, which gliss does not support";
  for (const std::string_view refusal :
       {options.language_refusal, options.target_refusal, hlsl_refusal, options.refusal}) {
    if (!refusal.empty()) {
      record_error(source.name, refusal, shaderc_compilation_status_configuration_error, result);
      return;
    }
  }
  CallbackIncluder includer(options);
  CompileOptions settings = options.settings;
  const ShaderKind decoded = decode_shader_kind(kind);
  (decoded.is_default ? settings.fallback_stage : settings.stage) = decoded.stage;
  settings.includer = options.resolve != nullptr ? &includer : nullptr;
  settings.strip_names =
      settings.optimization != OptimizationLevel::None && settings.debug_info == DebugInfo::None;

  if (product == Product::PreprocessedText) {
    PreprocessResult preprocessed = preprocess(source, settings);
    record(preprocessed.diagnostics, shaderc_compilation_status_compilation_error, result);
    result.text = std::move(preprocessed.text);
    return;
  }
  CompileResult compiled = compile(source, settings);
  record(compiled.diagnostics,
         compiled.stage ? shaderc_compilation_status_compilation_error
                        : shaderc_compilation_status_invalid_stage,
         result);
  if (product == Product::Module) {
    result.words = std::move(compiled.words);
  } else if (compiled.succeeded()) {
    DisassembleResult assembly = disassemble(compiled.words, source.name);
    record(assembly.diagnostics, shaderc_compilation_status_internal_error, result);
    result.text = std::move(assembly.text);
  }
}

// Null if memory runs out, which the accessors report as null_result_object.
template <typename Fill>
CompilationResult* make_result(shaderc_compile_options_t options, const Fill& fill) {
  try {
    auto result = std::make_unique<CompilationResult>();
    if (options != nullptr) {
      fill(*options, *result);
    } else {
      fill(shaderc_compile_options(), *result);
    }
    return result.release();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

CompilationResult* produce(Product product, std::string_view text, shaderc_shader_kind kind,
                           const char* name, shaderc_compile_options_t options) {
  return make_result(options, [&](const shaderc_compile_options& given, CompilationResult& result) {
    translate({name != nullptr ? name : "", text}, kind, given, product, result);
  });
}

}  // namespace
}  // namespace gliss::compat

using namespace gliss::compat;

shaderc_compiler_t shaderc_compiler_initialize() {
  gliss::keep_heap_between_compiles();
  return new (std::nothrow) shaderc_compiler;
}

void shaderc_compiler_release(shaderc_compiler_t compiler) { delete compiler; }

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t, const char* text,
                                                      size_t size, shaderc_shader_kind kind,
                                                      const char* name, const char*,
                                                      shaderc_compile_options_t options) {
  return produce(Product::Module, {text, size}, kind, name, options);
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t, const char* text,
                                                               size_t size,
                                                               shaderc_shader_kind kind,
                                                               const char* name, const char*,
                                                               shaderc_compile_options_t options) {
  return produce(Product::Assembly, {text, size}, kind, name, options);
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(
    shaderc_compiler_t, const char* text, size_t size, shaderc_shader_kind kind, const char* name,
    const char*, shaderc_compile_options_t options) {
  return produce(Product::PreprocessedText, {text, size}, kind, name, options);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t, const char* text,
                                                       size_t size,
                                                       shaderc_compile_options_t options) {
  return make_result(options, [&](const shaderc_compile_options& given, CompilationResult& result) {
    gliss::CompileResult assembled =
        gliss::assemble({"assembly", {text, size}}, given.settings.target);
    record(assembled.diagnostics, shaderc_compilation_status_invalid_assembly, result);
    result.words = std::move(assembled.words);
  });
}

void shaderc_result_release(shaderc_compilation_result_t result) { delete result; }

shaderc_compilation_status shaderc_result_get_compilation_status(
    shaderc_compilation_result_t result) {
  return result != nullptr ? result->status : shaderc_compilation_status_null_result_object;
}

const char* shaderc_result_get_bytes(shaderc_compilation_result_t result) {
  if (result == nullptr) {
    return nullptr;
  }
  return result->words.empty() ? result->text.c_str()
                               : reinterpret_cast<const char*>(result->words.data());
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result) {
  return result != nullptr ? result->words.size() * sizeof(uint32_t) + result->text.size() : 0;
}

const char* shaderc_result_get_error_message(shaderc_compilation_result_t result) {
  return result != nullptr ? result->message.c_str() : "";
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result) {
  return result != nullptr ? result->errors : 0;
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result) {
  return result != nullptr ? result->warnings : 0;
}

void shaderc_get_spv_version(unsigned int* version, unsigned int* revision) {
  *version = shaderc_spirv_version_1_6;
  // Clients key their caches on this, so it differs from shaderc's own, and between releases.
  *revision = GLISS_VERSION_NUMBER;
}
