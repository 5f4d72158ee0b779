/* The release of glslang whose interfaces gliss follows. */
#pragma once

#define GLSLANG_VERSION_MAJOR 16
#define GLSLANG_VERSION_MINOR 6
#define GLSLANG_VERSION_PATCH 0
#define GLSLANG_VERSION_FLAVOR "gliss"

/* Positive if this release is the newer one, zero if they are the same, else negative. */
#define GLISS_GLSLANG_AGAINST(major, minor, patch)                      \
  (GLSLANG_VERSION_MAJOR != (major)   ? GLSLANG_VERSION_MAJOR - (major) \
   : GLSLANG_VERSION_MINOR != (minor) ? GLSLANG_VERSION_MINOR - (minor) \
                                      : GLSLANG_VERSION_PATCH - (patch))

#define GLSLANG_VERSION_GREATER_THAN(major, minor, patch) \
  (GLISS_GLSLANG_AGAINST(major, minor, patch) > 0)
#define GLSLANG_VERSION_GREATER_OR_EQUAL_TO(major, minor, patch) \
  (GLISS_GLSLANG_AGAINST(major, minor, patch) >= 0)
#define GLSLANG_VERSION_LESS_THAN(major, minor, patch) \
  (GLISS_GLSLANG_AGAINST(major, minor, patch) < 0)
#define GLSLANG_VERSION_LESS_OR_EQUAL_TO(major, minor, patch) \
  (GLISS_GLSLANG_AGAINST(major, minor, patch) <= 0)
