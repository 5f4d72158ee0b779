# A project that knows gliss only as users do: installed, or fetched from GLISS_GIT_URL.
cmake_minimum_required(VERSION 3.21)
project(client LANGUAGES C CXX)

if(GLISS_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(gliss GIT_REPOSITORY ${GLISS_GIT_URL} GIT_TAG HEAD)
  FetchContent_MakeAvailable(gliss)
else()
  find_package(gliss 0.1 REQUIRED)
endif()

add_executable(client client.c)
target_link_libraries(client PRIVATE gliss::gliss)
gliss_add_shaders(client SOURCES shaders/fill.comp DEFINES SLOT=1 EMBED)
gliss_add_shaders(client SOURCES shaders/fill.comp DEFINES SLOT=2 OPTIONS -O VARIANT fast EMBED)
gliss_add_shaders(loose SOURCES shaders/fill.comp DEFINES SLOT=3)
