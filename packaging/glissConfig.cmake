# find_package(gliss) gives gliss::gliss (static), gliss::shared, gliss::cli and gliss_add_shaders.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/glissTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GlissAddShaders.cmake")
