cmake_minimum_required(VERSION 3.21)
project(run_compute LANGUAGES CXX)

if(NOT TARGET gliss::gliss)
  find_package(gliss REQUIRED)
endif()
if(NOT TARGET Vulkan::Vulkan)
  find_package(Vulkan REQUIRED)
endif()

add_executable(run_compute run_compute.cpp)
target_link_libraries(run_compute PRIVATE gliss::gliss Vulkan::Vulkan)
