#include "gliss/reflect.h"

#include "driver/session.h"
#include "reflect/reflect.h"

namespace gliss {

ReflectResult reflect(std::span<const uint32_t> words, std::string_view name) {
  ReflectResult result;
  result.diagnostics = driver::diagnose(name, [&](driver::Session& session) {
    ir::Module module = session.read_module(words);
    result.reflection = reflection::describe_module(module);
  });
  return result;
}

}  // namespace gliss
