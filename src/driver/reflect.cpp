#include "gliss/reflect.h"

#include "binary/read.h"
#include "driver/session.h"
#include "reflect/reflect.h"

namespace gliss {

ReflectResult reflect(std::span<const uint32_t> words, std::string_view name) {
  ReflectResult result;
  const CompileOptions options;
  driver::Session session(options);
  session.run(name, result, [&] {
    ir::Module module;
    if (const std::optional<binary::ReadError> error = binary::read(words, module)) {
      session.diagnostics.fatal({}, "{}", error->text());
    }
    result.reflection = reflection::describe_module(module);
  });
  return result;
}

}  // namespace gliss
