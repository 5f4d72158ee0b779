/* GLISS_API marks what the shared library exports. Everything else is hidden. */
#pragma once

#if defined(_WIN32)
#if defined(GLISS_BUILDING_DLL)
#define GLISS_API __declspec(dllexport)
#else
#define GLISS_API
#endif
#else
#define GLISS_API __attribute__((visibility("default")))
#endif
