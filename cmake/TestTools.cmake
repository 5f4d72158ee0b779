# The tests and the benchmarks take Vulkan from the folder that scripts/install-test-tools fills, or
# else from the system.

set(GLISS_TEST_TOOLS "$ENV{HOME}/.cache/gliss-test-tools" CACHE PATH
    "Prefix that holds SPIRV-Tools, the Vulkan loader and lavapipe")
find_path(VULKAN_INCLUDE_DIR vulkan/vulkan.h HINTS ${GLISS_TEST_TOOLS}/include REQUIRED)
find_library(VULKAN_LIBRARY vulkan HINTS ${GLISS_TEST_TOOLS}/lib REQUIRED)
