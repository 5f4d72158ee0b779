// The shaderc C++ interface: owning wrappers, in C++11, over shaderc.h.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "shaderc/shaderc.h"

namespace shaderc {
namespace detail {

struct Release {
  void operator()(shaderc_compiler_t handle) const { shaderc_compiler_release(handle); }
  void operator()(shaderc_compile_options_t handle) const {
    shaderc_compile_options_release(handle);
  }
  void operator()(shaderc_compilation_result_t handle) const { shaderc_result_release(handle); }
};

template <typename T>
using Handle = std::unique_ptr<T, Release>;

}  // namespace detail

// A range of words or characters, with the messages of the call that made it.
template <typename Element>
class CompilationResult {
 public:
  using element_type = Element;
  using const_iterator = const Element*;

  CompilationResult() = default;
  explicit CompilationResult(shaderc_compilation_result_t result) : handle_(result) {}

  shaderc_compilation_status GetCompilationStatus() const {
    return shaderc_result_get_compilation_status(handle_.get());
  }
  std::string GetErrorMessage() const { return shaderc_result_get_error_message(handle_.get()); }
  size_t GetNumErrors() const { return shaderc_result_get_num_errors(handle_.get()); }
  size_t GetNumWarnings() const { return shaderc_result_get_num_warnings(handle_.get()); }

  const_iterator begin() const {
    return reinterpret_cast<const_iterator>(shaderc_result_get_bytes(handle_.get()));
  }
  const_iterator end() const {
    return begin() + shaderc_result_get_length(handle_.get()) / sizeof(Element);
  }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }

 private:
  detail::Handle<shaderc_compilation_result> handle_;
};

using SpvCompilationResult = CompilationResult<uint32_t>;
using AssemblyCompilationResult = CompilationResult<char>;
using PreprocessedSourceCompilationResult = CompilationResult<char>;

class CompileOptions {
 public:
  class IncluderInterface {
   public:
    virtual ~IncluderInterface() = default;
    virtual shaderc_include_result* GetInclude(const char* name, shaderc_include_type type,
                                               const char* requester, size_t depth) = 0;
    virtual void ReleaseInclude(shaderc_include_result* result) = 0;
  };

  CompileOptions() : handle_(shaderc_compile_options_initialize()) {}
  // The copy shares the includer, and keeps it alive.
  CompileOptions(const CompileOptions& other)
      : handle_(shaderc_compile_options_clone(other.get())), includer_(other.includer_) {}
  CompileOptions(CompileOptions&&) = default;

  void AddMacroDefinition(const char* name, size_t name_length, const char* value,
                          size_t value_length) {
    shaderc_compile_options_add_macro_definition(get(), name, name_length, value, value_length);
  }
  void AddMacroDefinition(const std::string& name, const std::string& value = std::string()) {
    AddMacroDefinition(name.data(), name.size(), value.data(), value.size());
  }

  void SetIncluder(std::unique_ptr<IncluderInterface>&& includer) {
    includer_ = std::move(includer);
    shaderc_compile_options_set_include_callbacks(get(), includer_ ? resolve : nullptr, release,
                                                  includer_.get());
  }

  void SetSourceLanguage(shaderc_source_language language) {
    shaderc_compile_options_set_source_language(get(), language);
  }
  void SetForcedVersionProfile(int version, shaderc_profile profile) {
    shaderc_compile_options_set_forced_version_profile(get(), version, profile);
  }
  void SetLimit(shaderc_limit limit, int value) {
    shaderc_compile_options_set_limit(get(), limit, value);
  }
  void SetSuppressWarnings() { shaderc_compile_options_set_suppress_warnings(get()); }
  void SetWarningsAsErrors() { shaderc_compile_options_set_warnings_as_errors(get()); }
  void SetTargetEnvironment(shaderc_target_env target, uint32_t version) {
    shaderc_compile_options_set_target_env(get(), target, version);
  }
  void SetTargetSpirv(shaderc_spirv_version version) {
    shaderc_compile_options_set_target_spirv(get(), version);
  }
  void SetOptimizationLevel(shaderc_optimization_level level) {
    shaderc_compile_options_set_optimization_level(get(), level);
  }
  void SetGenerateDebugInfo() { shaderc_compile_options_set_generate_debug_info(get()); }
  void SetMaxIdBound(uint32_t bound) { shaderc_compile_options_set_max_id_bound(get(), bound); }
  void SetVulkanRulesRelaxed(bool enable) {
    shaderc_compile_options_set_vulkan_rules_relaxed(get(), enable);
  }
  void SetInvertY(bool enable) { shaderc_compile_options_set_invert_y(get(), enable); }
  void SetNanClamp(bool enable) { shaderc_compile_options_set_nan_clamp(get(), enable); }
  void SetHlslOffsets(bool enable) { shaderc_compile_options_set_hlsl_offsets(get(), enable); }
  void SetAutoBindUniforms(bool enable) {
    shaderc_compile_options_set_auto_bind_uniforms(get(), enable);
  }
  void SetAutoMapLocations(bool enable) {
    shaderc_compile_options_set_auto_map_locations(get(), enable);
  }
  void SetAutoSampledTextures(bool enable) {
    shaderc_compile_options_set_auto_combined_image_sampler(get(), enable);
  }
  void SetPreserveBindings(bool enable) {
    shaderc_compile_options_set_preserve_bindings(get(), enable);
  }
  void SetHlslIoMapping(bool enable) { shaderc_compile_options_set_hlsl_io_mapping(get(), enable); }
  void SetHlslFunctionality1(bool enable) {
    shaderc_compile_options_set_hlsl_functionality1(get(), enable);
  }
  void SetHlsl16BitTypes(bool enable) {
    shaderc_compile_options_set_hlsl_16bit_types(get(), enable);
  }
  void SetBindingBase(shaderc_uniform_kind kind, uint32_t base) {
    shaderc_compile_options_set_binding_base(get(), kind, base);
  }
  void SetBindingBaseForStage(shaderc_shader_kind stage, shaderc_uniform_kind kind, uint32_t base) {
    shaderc_compile_options_set_binding_base_for_stage(get(), stage, kind, base);
  }
  void SetHlslRegisterSetAndBinding(const std::string& name, const std::string& set,
                                    const std::string& binding) {
    shaderc_compile_options_set_hlsl_register_set_and_binding(get(), name.c_str(), set.c_str(),
                                                              binding.c_str());
  }
  void SetHlslRegisterSetAndBindingForStage(shaderc_shader_kind stage, const std::string& name,
                                            const std::string& set, const std::string& binding) {
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
        get(), stage, name.c_str(), set.c_str(), binding.c_str());
  }

 private:
  friend class Compiler;

  static shaderc_include_result* resolve(void* includer, const char* name, int type,
                                         const char* requester, size_t depth) {
    return static_cast<IncluderInterface*>(includer)->GetInclude(
        name, static_cast<shaderc_include_type>(type), requester, depth);
  }
  static void release(void* includer, shaderc_include_result* result) {
    static_cast<IncluderInterface*>(includer)->ReleaseInclude(result);
  }

  shaderc_compile_options_t get() const { return handle_.get(); }

  detail::Handle<shaderc_compile_options> handle_;
  std::shared_ptr<IncluderInterface> includer_;
};

class Compiler {
 public:
  Compiler() : handle_(shaderc_compiler_initialize()) {}

  bool IsValid() const { return handle_ != nullptr; }

  SpvCompilationResult CompileGlslToSpv(const char* text, size_t size, shaderc_shader_kind kind,
                                        const char* name, const char* entry_point,
                                        const CompileOptions& options) const {
    return SpvCompilationResult(shaderc_compile_into_spv(handle_.get(), text, size, kind, name,
                                                         entry_point, options.get()));
  }
  SpvCompilationResult CompileGlslToSpv(const char* text, size_t size, shaderc_shader_kind kind,
                                        const char* name,
                                        const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpv(text, size, kind, name, "main", options);
  }
  SpvCompilationResult CompileGlslToSpv(const std::string& text, shaderc_shader_kind kind,
                                        const char* name, const char* entry_point,
                                        const CompileOptions& options) const {
    return CompileGlslToSpv(text.data(), text.size(), kind, name, entry_point, options);
  }
  SpvCompilationResult CompileGlslToSpv(const std::string& text, shaderc_shader_kind kind,
                                        const char* name,
                                        const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpv(text.data(), text.size(), kind, name, "main", options);
  }

  AssemblyCompilationResult CompileGlslToSpvAssembly(const char* text, size_t size,
                                                     shaderc_shader_kind kind, const char* name,
                                                     const char* entry_point,
                                                     const CompileOptions& options) const {
    return AssemblyCompilationResult(shaderc_compile_into_spv_assembly(
        handle_.get(), text, size, kind, name, entry_point, options.get()));
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(
      const char* text, size_t size, shaderc_shader_kind kind, const char* name,
      const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpvAssembly(text, size, kind, name, "main", options);
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string& text,
                                                     shaderc_shader_kind kind, const char* name,
                                                     const char* entry_point,
                                                     const CompileOptions& options) const {
    return CompileGlslToSpvAssembly(text.data(), text.size(), kind, name, entry_point, options);
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(
      const std::string& text, shaderc_shader_kind kind, const char* name,
      const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpvAssembly(text.data(), text.size(), kind, name, "main", options);
  }

  PreprocessedSourceCompilationResult PreprocessGlsl(const char* text, size_t size,
                                                     shaderc_shader_kind kind, const char* name,
                                                     const CompileOptions& options) const {
    return PreprocessedSourceCompilationResult(shaderc_compile_into_preprocessed_text(
        handle_.get(), text, size, kind, name, "main", options.get()));
  }
  PreprocessedSourceCompilationResult PreprocessGlsl(const std::string& text,
                                                     shaderc_shader_kind kind, const char* name,
                                                     const CompileOptions& options) const {
    return PreprocessGlsl(text.data(), text.size(), kind, name, options);
  }

  SpvCompilationResult AssembleToSpv(const char* text, size_t size,
                                     const CompileOptions& options = CompileOptions()) const {
    return SpvCompilationResult(
        shaderc_assemble_into_spv(handle_.get(), text, size, options.get()));
  }
  SpvCompilationResult AssembleToSpv(const std::string& text,
                                     const CompileOptions& options = CompileOptions()) const {
    return AssembleToSpv(text.data(), text.size(), options);
  }

 private:
  detail::Handle<shaderc_compiler> handle_;
};

}  // namespace shaderc
