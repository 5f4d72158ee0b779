# A toolchain file for Windows: cmake -B build-windows --toolchain cmake/mingw-w64.cmake
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
# The "posix" flavour is the one with std::thread.
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# The libraries that gliss needs are used as headers alone, so the build machine's packages serve.
file(GLOB host_package_folders /usr/lib/*/cmake /usr/lib/cmake /usr/share/cmake)
list(APPEND CMAKE_PREFIX_PATH ${host_package_folders})
