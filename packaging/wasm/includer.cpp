// Lets JavaScript answer `#include`: a WebAssembly module can call only what it imports.

#include "gliss/gliss.h"

extern "C" {

[[clang::import_module("host"), clang::import_name("include")]] void host_include(
    void* context, const gliss_include_request* request, gliss_include_reply* reply);

GLISS_API void gliss_options_ask_host_for_includes(gliss_options* options) {
  gliss_options_set_include_callback(options, host_include, nullptr);
}
}
