# docs/projects.md walks through this project.
cmake_minimum_required(VERSION 3.21)
project(smooth LANGUAGES CXX)

find_package(gliss REQUIRED)
find_package(Vulkan REQUIRED)

add_executable(smooth smooth.cpp)
target_compile_features(smooth PRIVATE cxx_std_20)
target_link_libraries(smooth PRIVATE Vulkan::Vulkan)

set(flags -Wall $<IF:$<CONFIG:Debug>,-gVS,-O>)
gliss_add_shaders(smooth SOURCES shaders/blur.comp VARY RADIUS=1,2,4 WRAP
  OPTIONS ${flags} EMBED HOST_HEADER shaders.h)
gliss_add_shaders(smooth SOURCES shaders/levels.comp
  OPTIONS ${flags} EMBED HOST_HEADER shaders.h)
