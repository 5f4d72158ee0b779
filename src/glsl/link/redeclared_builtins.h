// Holds the files of one stage to the same redeclarations of built-ins, as OpenGL's linker does.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "glsl/check/context.h"

namespace gliss::glsl {

class RedeclaredBuiltins {
 public:
  // Call once a file has been read, while the shader's globals are still only that file's.
  void add_file(Context& context);

 private:
  // How one file has a built-in that it uses or redeclares.
  struct Form {
    // Absent if the file only uses it.
    std::optional<std::string> redeclaration;
    Span span;
  };

  void compare(Context& context, std::string_view name, Storage storage, const Form& form);

  std::map<std::pair<std::string_view, Storage>, Form> first_forms_;
};

}  // namespace gliss::glsl
