/* Marks what gliss's stand-in for glslang exports. */
#pragma once

#if !defined(_WIN32)
#define GLSLANG_EXPORT __attribute__((visibility("default")))
#elif defined(GLSLANG_EXPORTING)
#define GLSLANG_EXPORT __declspec(dllexport)
#else
#define GLSLANG_EXPORT
#endif

/* The classes are not laid out as glslang's. The tag gives each C++ function a symbol of its own,
 * so that code built for one library never calls the other, even where a process loads both. */
#if defined(__GNUC__)
#define GLISS_GLSLANG_API GLSLANG_EXPORT __attribute__((abi_tag("gliss")))
#else
#define GLISS_GLSLANG_API GLSLANG_EXPORT
#endif
