# What `cmake --install` and CPack deliver.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The peers' names get a prefix of their own, so that they shadow the real tools only on request.
set(GLISS_COMPAT_PREFIX lib/gliss/compat CACHE STRING
  "Where glslc, glslang and libshaderc go, below the installation prefix; '.' for the prefix itself")

# The file finds its folders from its own place, so an installed tree can be moved.
function(gliss_install_pkg_config name version description libraries libdir includedir)
  cmake_path(ABSOLUTE_PATH libdir BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE OUTPUT_VARIABLE from)
  cmake_path(ABSOLUTE_PATH includedir BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} NORMALIZE OUTPUT_VARIABLE to)
  file(RELATIVE_PATH relative_includedir ${from}/pkgconfig ${to})
  configure_file(${PROJECT_SOURCE_DIR}/packaging/library.pc.in pkgconfig/${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/pkgconfig/${name}.pc DESTINATION ${libdir}/pkgconfig)
endfunction()

# Everything by which a build looks for glslang leads to the one library.
function(gliss_install_glslang_names libdir includedir)
  set(version 16.6.0)
  # FFmpeg and older programs also name the parts of a static glslang.
  foreach(name glslang SPIRV glslang-default-resource-limits MachineIndependent GenericCodeGen
      SPVRemapper OSDependent OGLCompiler HLSL)
    if(WIN32)
      install(FILES $<TARGET_LINKER_FILE:gliss-glslang> DESTINATION ${libdir}
        RENAME ${CMAKE_IMPORT_LIBRARY_PREFIX}${name}${CMAKE_IMPORT_LIBRARY_SUFFIX})
    else()
      set(link ${PROJECT_BINARY_DIR}/library-links/lib${name}${CMAKE_SHARED_LIBRARY_SUFFIX})
      file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/library-links)
      file(CREATE_LINK libgliss-glslang${CMAKE_SHARED_LIBRARY_SUFFIX} ${link} SYMBOLIC)
      install(FILES ${link} DESTINATION ${libdir})
    endif()
  endforeach()

  foreach(name glslang spirv)
    gliss_install_pkg_config(${name} ${version} "glslang's interfaces, implemented by gliss"
      -lglslang ${libdir} ${includedir})
  endforeach()

  set(package ${PROJECT_BINARY_DIR}/glslang-package)
  configure_file(packaging/glslang-config.cmake.in ${package}/config.in @ONLY)
  file(GENERATE OUTPUT ${package}/$<CONFIG>/glslang-config.cmake INPUT ${package}/config.in)
  write_basic_package_version_file(${package}/glslang-config-version.cmake VERSION ${version}
    COMPATIBILITY AnyNewerVersion)
  install(FILES ${package}/$<CONFIG>/glslang-config.cmake ${package}/glslang-config-version.cmake
    DESTINATION ${libdir}/cmake/glslang)
endfunction()

set(exported gliss gliss-cli)
if(GLISS_SHARED)
  list(APPEND exported gliss-shared)
endif()
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gliss)
install(TARGETS ${exported} EXPORT glissTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/gliss TYPE INCLUDE)
install(EXPORT glissTargets NAMESPACE gliss:: DESTINATION ${package_dir})
write_basic_package_version_file(glissConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES packaging/glissConfig.cmake ${PROJECT_BINARY_DIR}/glissConfigVersion.cmake
  cmake/GlissAddShaders.cmake DESTINATION ${package_dir})
gliss_install_pkg_config(gliss ${PROJECT_VERSION} "${PROJECT_DESCRIPTION}" -lgliss
  ${CMAKE_INSTALL_LIBDIR} ${CMAKE_INSTALL_INCLUDEDIR})

install(FILES packaging/gliss.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/completions/gliss.bash RENAME gliss
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES packaging/completions/_gliss DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES packaging/completions/gliss.fish
  DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(DIRECTORY docs/ TYPE DOC PATTERN internals EXCLUDE PATTERN architecture.md EXCLUDE)
install(FILES LICENSE NOTICES.md TYPE DOC)

# What the LGPL asks of a program that is linked statically with glibc; see NOTICES.md.
if(is_command_static AND NOT WIN32)
  install(FILES $<TARGET_OBJECTS:gliss-cli> DESTINATION lib/gliss RENAME main.o)
  install(TARGETS gliss-command ARCHIVE DESTINATION lib/gliss)
  execute_process(COMMAND ldd --version OUTPUT_VARIABLE about ERROR_QUIET)
  string(REGEX MATCH "[^\n]+\n" glibc_version "${about}")
  file(CONFIGURE OUTPUT glibc-version.txt CONTENT "${glibc_version}")
  install(FILES packaging/LGPL-2.1.txt ${PROJECT_BINARY_DIR}/glibc-version.txt TYPE DOC)
endif()

if(WIN32)
  foreach(name IN LISTS gliss_peer_names)
    install(PROGRAMS $<TARGET_FILE:gliss-cli> DESTINATION ${GLISS_COMPAT_PREFIX}/bin RENAME ${name}.exe)
  endforeach()
else()
  file(RELATIVE_PATH command ${CMAKE_INSTALL_PREFIX}/${GLISS_COMPAT_PREFIX}/bin
    ${CMAKE_INSTALL_FULL_BINDIR}/gliss)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/install-links)
  foreach(name IN LISTS gliss_peer_names)
    file(CREATE_LINK ${command} ${PROJECT_BINARY_DIR}/install-links/${name} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/install-links/ DESTINATION ${GLISS_COMPAT_PREFIX}/bin)
endif()

if(GLISS_SHARED)
  set(libdir ${GLISS_COMPAT_PREFIX}/lib)
  set(includedir ${GLISS_COMPAT_PREFIX}/include)
  install(TARGETS gliss-shaderc gliss-shaderc-shared gliss-shaderc-combined gliss-glslang
    LIBRARY DESTINATION ${libdir} ARCHIVE DESTINATION ${libdir}
    RUNTIME DESTINATION ${GLISS_COMPAT_PREFIX}/bin)
  install(DIRECTORY include/compat/ DESTINATION ${includedir})
  set(about "The shaderc interface, implemented by gliss")
  gliss_install_pkg_config(shaderc 2026.3 "${about}" -lshaderc_shared ${libdir} ${includedir})
  foreach(name shaderc_static shaderc_combined)
    gliss_install_pkg_config(${name} 2026.3 "${about}" "-lshaderc_combined -lstdc++ -lm"
      ${libdir} ${includedir})
  endforeach()
  gliss_install_glslang_names(${libdir} ${includedir})
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  elseif(APPLE)
    set(CPACK_GENERATOR TGZ)
  else()
    set(CPACK_GENERATOR TGZ DEB)
  endif()
  set(CPACK_PACKAGE_CONTACT "The gliss authors")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libstdc++6")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
  include(CPack)
endif()
