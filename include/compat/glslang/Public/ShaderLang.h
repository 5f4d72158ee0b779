// glslang's C++ classes, implemented by gliss, for programs that are built from source.
// docs/from-glslang.md lists the differences. What gliss lacks, such as the syntax tree, is not
// declared, so a program that needs it fails to build.
//
// Distinct objects may be used on any threads at once. This is C++11, without RTTI or exceptions.
#pragma once

// Programs rely on glslang's header to bring all of these.
#include <cstddef>
#include <cstring>
#include <list>
#include <string>
#include <utility>
#include <vector>

#include "../Include/ResourceLimits.h"
#include "../Include/gliss_enums.h"
#include "../Include/gliss_export.h"

// Programs put names of their own into namespace glslang, so gliss's stay out of it.
namespace gliss {
namespace compat {
struct ShaderObject;
struct ProgramObject;
class StageLister;
enum class ReflectionList {
  Uniforms,
  UniformBlocks,
  BufferVariables,
  BufferBlocks,
  Inputs,
  Outputs
};
}  // namespace compat
}  // namespace gliss

namespace glslang {

struct Version {
  int major;
  int minor;
  int patch;
  const char* flavor;
};

GLISS_GLSLANG_API Version GetVersion();
GLISS_GLSLANG_API const char* GetGlslVersionString();
GLISS_GLSLANG_API const char* GetEsslVersionString();

// gliss has nothing to set up, so these two may be left out.
GLISS_GLSLANG_API bool InitializeProcess();
GLISS_GLSLANG_API void FinalizeProcess();

// One stage, for GlslangToSpv. It belongs to the shader or program that gave it.
class TIntermediate;

class TShader {
 public:
  // Finds the text for `#include`. It is asked once for each directive, and only during the call
  // that it is passed to.
  class Includer {
   public:
    // An empty name means failure, with the reason as the data.
    struct IncludeResult {
      IncludeResult(std::string name, const char* data, size_t length, void* user_data)
          : headerName(std::move(name)),
            headerData(data),
            headerLength(length),
            userData(user_data) {}

      const std::string headerName;
      const char* const headerData;
      const size_t headerLength;
      void* userData;
    };

    // Each takes the name as written, the resolved name of the file that asks, and the depth from
    // 1. Null means failure. "name" goes to includeLocal first, and <name> only to includeSystem.
    virtual IncludeResult* includeSystem(const char*, const char*, size_t) { return nullptr; }
    virtual IncludeResult* includeLocal(const char*, const char*, size_t) { return nullptr; }
    virtual void releaseInclude(IncludeResult* result) = 0;
    virtual ~Includer() {}
  };

  // Finds nothing.
  class ForbidIncluder : public Includer {
   public:
    void releaseInclude(IncludeResult*) override {}
  };

  GLISS_GLSLANG_API explicit TShader(EShLanguage stage);
  GLISS_GLSLANG_API ~TShader();
  TShader(const TShader&) = delete;
  TShader& operator=(const TShader&) = delete;

  GLISS_GLSLANG_API EShLanguage getStage() const;

  // The text. These keep their pointers, which must hold until parse has returned. Without
  // `lengths`, or with a negative one, a string ends at its null byte.
  void setStrings(const char* const* strings, int count) {
    setStringsWithLengthsAndNames(strings, nullptr, nullptr, count);
  }
  void setStringsWithLengths(const char* const* strings, const int* lengths, int count) {
    setStringsWithLengthsAndNames(strings, lengths, nullptr, count);
  }
  GLISS_GLSLANG_API void setStringsWithLengthsAndNames(const char* const* strings,
                                                       const int* lengths, const char* const* names,
                                                       int count);
  // Read as if it followed `#version`.
  GLISS_GLSLANG_API void setPreamble(const char* text);

  // The rules and the target. SPIR-V is 1.0 unless setEnvTarget says more.
  GLISS_GLSLANG_API void setEnvInput(EShSource language, EShLanguage stage, EShClient dialect,
                                     int dialect_version);
  GLISS_GLSLANG_API void setEnvClient(EShClient client, EShTargetClientVersion version);
  GLISS_GLSLANG_API void setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version);
  GLISS_GLSLANG_API void setEnvInputVulkanRulesRelaxed();
  GLISS_GLSLANG_API void setOverrideVersion(int version);

  // Before parse, the module's entry point takes a name only if setSourceEntryPoint is called too.
  GLISS_GLSLANG_API void setEntryPoint(const char* name);
  GLISS_GLSLANG_API void setSourceEntryPoint(const char* name);
  GLISS_GLSLANG_API void setInvertY(bool inverts);
  GLISS_GLSLANG_API void setNanMinMaxClamp(bool prefers_numbers);
  // This is about the formats that glslang infers for HLSL. GLSL's images keep those they declare.
  void setNoStorageFormat(bool) {}

  // Debug information takes this name, and the text that was compiled, so there is none to add.
  GLISS_GLSLANG_API void setSourceFile(const char* name);
  void addSourceText(const char*, size_t) {}

  // Numbers. Shifts may follow parse, and TProgram::mapIO applies them.
  GLISS_GLSLANG_API void setAutoMapBindings(bool assigns);
  GLISS_GLSLANG_API void setAutoMapLocations(bool assigns);
  GLISS_GLSLANG_API void setShiftBinding(TResourceType kind, unsigned int base);
  GLISS_GLSLANG_API void setShiftBindingForSet(TResourceType kind, unsigned int base,
                                               unsigned int set);

  // Under the relaxed rules, the block that gathers loose uniforms.
  GLISS_GLSLANG_API void setGlobalUniformBlockName(const char* name);
  GLISS_GLSLANG_API void setGlobalUniformSet(unsigned int set);
  GLISS_GLSLANG_API void setGlobalUniformBinding(unsigned int binding);

  // The default version counts only without `#version`, or when it is forced.
  GLISS_GLSLANG_API bool parse(const TBuiltInResource* limits, int default_version,
                               EProfile default_profile, bool forces_version,
                               bool forward_compatible, EShMessages messages, Includer& includer);
  bool parse(const TBuiltInResource* limits, int default_version, EProfile default_profile,
             bool forces_version, bool forward_compatible, EShMessages messages) {
    ForbidIncluder none;
    return parse(limits, default_version, default_profile, forces_version, forward_compatible,
                 messages, none);
  }
  bool parse(const TBuiltInResource* limits, int default_version, bool forward_compatible,
             EShMessages messages, Includer& includer) {
    return parse(limits, default_version, ENoProfile, false, forward_compatible, messages,
                 includer);
  }
  bool parse(const TBuiltInResource* limits, int default_version, bool forward_compatible,
             EShMessages messages) {
    return parse(limits, default_version, ENoProfile, false, forward_compatible, messages);
  }
  GLISS_GLSLANG_API bool preprocess(const TBuiltInResource* limits, int default_version,
                                    EProfile default_profile, bool forces_version,
                                    bool forward_compatible, EShMessages messages,
                                    std::string* output, Includer& includer);

  // Logs are never null, and are empty when all is well.
  GLISS_GLSLANG_API const char* getInfoLog() const;
  const char* getInfoDebugLog() const { return ""; }

  // The shader as a stage by itself, which needs no TProgram.
  GLISS_GLSLANG_API TIntermediate* getIntermediate() const;

 private:
  friend class TProgram;
  gliss::compat::ShaderObject* object_;
};

// A uniform, block, input or output. A number that it lacks is -1.
class TObjectReflection {
 public:
  int getBinding() const { return binding_; }
  int layoutLocation() const { return location_; }

  std::string name;
  // Within its block, in bytes.
  int offset = -1;
  // OpenGL's enumerant for the type, or 0 if it has none.
  int glDefineType = -1;
  // Of a block, its bytes. Of a variable, 1 or the length of its array.
  int size = -1;
  // The position of its block, or of the block itself.
  int index = -1;
  int arrayStride = 0;
  // Those that use it.
  EShLanguageMask stages = EShLanguageMask();

 private:
  friend class gliss::compat::StageLister;
  int binding_ = -1;
  int location_ = -1;
};

// gliss has one way to assign numbers, so these two hold nothing and cannot be extended.
class TIoMapResolver final {};
class TIoMapper final {};
// The caller deletes it.
inline TIoMapper* GetGlslIoMapper() { return new TIoMapper; }

// A program keeps what it needs of its shaders, so either may be destroyed first.
class TProgram {
 public:
  GLISS_GLSLANG_API TProgram();
  GLISS_GLSLANG_API ~TProgram();
  TProgram(const TProgram&) = delete;
  TProgram& operator=(const TProgram&) = delete;

  GLISS_GLSLANG_API void addShader(TShader* shader);
  GLISS_GLSLANG_API bool link(EShMessages messages);

  // A name gets one number in all stages.
  GLISS_GLSLANG_API bool mapIO(TIoMapResolver* resolver = nullptr, TIoMapper* mapper = nullptr);
  // The caller deletes it.
  TIoMapResolver* getGlslIoResolver(EShLanguage) { return new TIoMapResolver; }

  GLISS_GLSLANG_API const char* getInfoLog() const;
  const char* getInfoDebugLog() const { return ""; }

  // Null before link, and for a stage that the program lacks.
  GLISS_GLSLANG_API TIntermediate* getIntermediate(EShLanguage stage) const;

  // Lists what `main` reaches, for the calls below. Takes bits of EShReflectionOptions.
  GLISS_GLSLANG_API bool buildReflection(int options = EShReflectionDefault);

  GLISS_GLSLANG_API unsigned getLocalSize(int axis) const;
  // The position of the variable or block in its list, or -1.
  GLISS_GLSLANG_API int getReflectionIndex(const char* name) const;

  int getNumUniformVariables() const { return count(List::Uniforms); }
  int getNumUniformBlocks() const { return count(List::UniformBlocks); }
  int getNumBufferVariables() const { return count(List::BufferVariables); }
  int getNumBufferBlocks() const { return count(List::BufferBlocks); }
  int getNumPipeInputs() const { return count(List::Inputs); }
  int getNumPipeOutputs() const { return count(List::Outputs); }

  // A position outside the list gives an object without a name.
  const TObjectReflection& getUniform(int i) const { return at(List::Uniforms, i); }
  const TObjectReflection& getUniformBlock(int i) const { return at(List::UniformBlocks, i); }
  const TObjectReflection& getBufferVariable(int i) const { return at(List::BufferVariables, i); }
  const TObjectReflection& getBufferBlock(int i) const { return at(List::BufferBlocks, i); }
  const TObjectReflection& getPipeInput(int i) const { return at(List::Inputs, i); }
  const TObjectReflection& getPipeOutput(int i) const { return at(List::Outputs, i); }

  // Shorthands.
  int getNumLiveUniformVariables() const { return getNumUniformVariables(); }
  int getNumLiveUniformBlocks() const { return getNumUniformBlocks(); }
  int getNumLiveAttributes() const { return getNumPipeInputs(); }
  int getUniformIndex(const char* name) const { return getReflectionIndex(name); }
  const char* getUniformName(int i) const { return getUniform(i).name.c_str(); }
  int getUniformType(int i) const { return getUniform(i).glDefineType; }
  int getUniformBinding(int i) const { return getUniform(i).getBinding(); }
  int getUniformBufferOffset(int i) const { return getUniform(i).offset; }
  int getUniformArraySize(int i) const { return getUniform(i).size; }
  int getUniformBlockIndex(int i) const { return getUniform(i).index; }
  EShLanguageMask getUniformStages(int i) const { return getUniform(i).stages; }
  const char* getUniformBlockName(int i) const { return getUniformBlock(i).name.c_str(); }
  int getUniformBlockSize(int i) const { return getUniformBlock(i).size; }
  int getUniformBlockBinding(int i) const { return getUniformBlock(i).getBinding(); }
  const char* getAttributeName(int i) const { return getPipeInput(i).name.c_str(); }
  int getAttributeType(int i) const { return getPipeInput(i).glDefineType; }

 private:
  using List = gliss::compat::ReflectionList;

  GLISS_GLSLANG_API int count(List list) const;
  GLISS_GLSLANG_API const TObjectReflection& at(List list, int position) const;

  gliss::compat::ProgramObject* object_;
};

}  // namespace glslang
