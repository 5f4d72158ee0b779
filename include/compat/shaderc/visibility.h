/* Part of gliss's implementation of the shaderc interface. */
#pragma once

#if defined(_WIN32)
#if defined(SHADERC_IMPLEMENTATION)
#define SHADERC_EXPORT __declspec(dllexport)
#else
#define SHADERC_EXPORT
#endif
#else
#define SHADERC_EXPORT __attribute__((visibility("default")))
#endif
