set(GLISS_GTEST_SOURCE "" CACHE PATH
    "GoogleTest's source, for a build with another C++ library than the system's")
if(GLISS_GTEST_SOURCE)
  set(BUILD_GMOCK OFF)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${GLISS_GTEST_SOURCE} googletest EXCLUDE_FROM_ALL)
  target_compile_options(gtest PRIVATE -w)
else()
  find_package(GTest REQUIRED)
endif()

include(${PROJECT_SOURCE_DIR}/cmake/TestTools.cmake)
find_path(SPIRV_TOOLS_INCLUDE_DIR spirv-tools/libspirv.h HINTS ${GLISS_TEST_TOOLS}/include REQUIRED)
find_library(SPIRV_TOOLS_LIBRARY NAMES SPIRV-Tools-shared SPIRV-Tools NAMES_PER_DIR
  HINTS ${GLISS_TEST_TOOLS}/lib REQUIRED)

# Optimising the tests' own code would cost far more time than it saves, and UBSan is for gliss's.
add_compile_options(-O0)
if(GLISS_SANITIZE MATCHES undefined)
  add_compile_options(-fno-sanitize=undefined)
endif()

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(gliss-test-support STATIC ${support_sources})
target_include_directories(gliss-test-support PUBLIC .)
target_include_directories(gliss-test-support SYSTEM PUBLIC
  ${SPIRV_TOOLS_INCLUDE_DIR} ${VULKAN_INCLUDE_DIR})
target_link_libraries(gliss-test-support PUBLIC
  gliss gliss-internal GTest::gtest ${SPIRV_TOOLS_LIBRARY} ${VULKAN_LIBRARY})
target_compile_definitions(gliss-test-support PUBLIC
  GLISS_COMMAND="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/gliss"
  GLISS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLISS_TEST_TOOLS="${GLISS_TEST_TOOLS}")
# conda-forge's libraries bring a newer C++ run-time library, which the loader finds beside them.
target_link_options(gliss-test-support PUBLIC LINKER:--allow-shlib-undefined)

# GoogleTest's headers are most of a test's compile time. Compiler caches do better without this.
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  target_precompile_headers(gliss-test-support PRIVATE <gtest/gtest.h> ${gliss_standard_headers})
endif()

file(GLOB harness_sources CONFIGURE_DEPENDS harness/*.cpp)
add_executable(shader-tests ${harness_sources})
target_link_libraries(shader-tests PRIVATE gliss-test-support)
add_dependencies(shader-tests gliss-cli)
add_test(NAME shaders COMMAND shader-tests)

add_executable(random-shaders random/generator.cpp random/main.cpp)
target_link_libraries(random-shaders PRIVATE gliss-test-support)
add_test(NAME random-shaders COMMAND random-shaders)
add_test(NAME random-shaders-on-opengl COMMAND random-shaders --opengl --count=10)

add_executable(webgpu-tests webgpu/dawn.cpp webgpu/main.cpp harness/shader_file.cpp random/generator.cpp)
target_link_libraries(webgpu-tests PRIVATE gliss-test-support)
add_test(NAME webgpu COMMAND webgpu-tests --random=10 ${CMAKE_CURRENT_SOURCE_DIR}/webgpu/shaders)

add_subdirectory(fuzz)

# unit-tests holds every folder of unit/. unit-FOLDER holds one, and is quicker to build.
add_executable(unit-tests)
target_link_libraries(unit-tests PRIVATE GTest::gtest_main)
add_test(NAME unit COMMAND unit-tests)

file(GLOB unit_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
foreach(folder IN LISTS unit_folders)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/${folder}/*.cpp)
  if(sources)
    add_library(unit-${folder}-objects OBJECT ${sources})
    target_link_libraries(unit-${folder}-objects PUBLIC gliss-test-support)
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
      target_precompile_headers(unit-${folder}-objects REUSE_FROM gliss-test-support)
    endif()
    target_link_libraries(unit-tests PRIVATE unit-${folder}-objects)
    add_executable(unit-${folder} EXCLUDE_FROM_ALL)
    target_link_libraries(unit-${folder} PRIVATE unit-${folder}-objects GTest::gtest_main)
  endif()
endforeach()

# These folders test the command and the peers' C interfaces.
foreach(program unit-tests unit-cli unit-compat unit-link unit-reflect unit-text unit-threads)
  add_dependencies(${program} gliss-cli)
endforeach()
target_link_libraries(unit-cli-objects PUBLIC gliss-command)
foreach(objects unit-compat-objects unit-threads-objects)
  target_include_directories(${objects} BEFORE PRIVATE ${PROJECT_SOURCE_DIR}/include/compat)
endforeach()
foreach(program unit-tests unit-compat unit-threads)
  target_link_libraries(${program} PRIVATE gliss-shaderc-objects gliss-glslang-objects)
endforeach()

# The editor's tests run the language server in their own process.
target_link_libraries(unit-editor-objects PUBLIC gliss-command)
add_dependencies(unit-editor gliss-cli)

# The example program, on the tests' own Vulkan.
add_library(Vulkan::Vulkan INTERFACE IMPORTED)
target_include_directories(Vulkan::Vulkan INTERFACE ${VULKAN_INCLUDE_DIR})
target_link_libraries(Vulkan::Vulkan INTERFACE ${VULKAN_LIBRARY})
add_subdirectory(../examples/vulkan example)
add_dependencies(unit-tests run_compute)
add_dependencies(unit-driver run_compute)

# Mesa's OpenGL draws the pictures that linked programs are held to.
find_package(OpenGL COMPONENTS EGL OpenGL)
if(TARGET OpenGL::EGL AND TARGET OpenGL::OpenGL)
  add_executable(draw-with-opengl opengl/draw_with_opengl.cpp)
  target_link_libraries(draw-with-opengl PRIVATE gliss-internal OpenGL::EGL OpenGL::OpenGL)
  add_dependencies(unit-tests draw-with-opengl)
  add_dependencies(unit-link draw-with-opengl)
  add_executable(run-on-opengl opengl/run_on_opengl.cpp)
  target_link_libraries(run-on-opengl PRIVATE gliss-internal OpenGL::EGL OpenGL::OpenGL)
  foreach(program shader-tests random-shaders unit-tests unit-text)
    add_dependencies(${program} run-on-opengl)
  endforeach()
endif()

# Without XDG_RUNTIME_DIR, Mesa makes a folder itself, and crashes if another process is first.
set(driver_environment
  XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR}
  LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/driver-leaks.supp)
set_tests_properties(shaders random-shaders random-shaders-on-opengl webgpu unit
  PROPERTIES ENVIRONMENT "${driver_environment}")

if(GLISS_FORBID_SKIPS)
  set_tests_properties(shaders unit PROPERTIES FAIL_REGULAR_EXPRESSION "\\[  SKIPPED \\]")
endif()

# Only so that clang-tidy finds the WebAssembly modules' own files.
file(GLOB wasm_sources ${PROJECT_SOURCE_DIR}/packaging/wasm/*.cpp)
add_library(gliss-wasm-sources OBJECT EXCLUDE_FROM_ALL ${wasm_sources})
target_link_libraries(gliss-wasm-sources PRIVATE gliss-internal)
