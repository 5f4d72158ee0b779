// Prints the first word of a module that glslang's classes have made, and the library's flavor.

#include <cstdio>
#include <vector>

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

int main() {
  const char* text = "#version 450\nvoid main() {}\n";
  glslang::TShader shader(EShLangCompute);
  shader.setStrings(&text, 1);
  if (!shader.parse(GetDefaultResources(), 100, false, EShMsgVulkanRules)) {
    return 1;
  }
  std::vector<unsigned> words;
  glslang::GlslangToSpv(*shader.getIntermediate(), words);
  std::printf("%08x %s\n", words.at(0), glslang::GetVersion().flavor);
}
