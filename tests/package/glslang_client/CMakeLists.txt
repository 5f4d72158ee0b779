cmake_minimum_required(VERSION 3.21)
project(glslang_client LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 11)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
find_package(glslang 15.0 CONFIG REQUIRED)
add_executable(client client.cpp)
target_compile_options(client PRIVATE -Wall -Wextra -pedantic -Werror -fno-rtti -fno-exceptions)
target_link_libraries(client PRIVATE glslang::SPIRV glslang::glslang-default-resource-limits)
