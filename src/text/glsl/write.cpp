#include "text/glsl/write.h"

namespace gliss::text {

std::string write_glsl(Translation& translation) {
  translation.diagnostics.fatal({}, "no-back-end"_diag, "there is no back end for {} yet",
                                text_language_name(translation.options.language));
}

}  // namespace gliss::text
