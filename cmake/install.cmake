# Headers, libraries, and the files for find_package and pkg-config. All can be moved together.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(config_folder "${CMAKE_INSTALL_LIBDIR}/cmake/cutfill")
configure_package_config_file(cmake/cutfill-config.cmake.in cutfill-config.cmake
  INSTALL_DESTINATION "${config_folder}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
# The ABI only grows.
write_basic_package_version_file(cutfill-config-version.cmake COMPATIBILITY AnyNewerVersion)

file(RELATIVE_PATH to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM CUTFILL_SYSTEM_LIBRARIES PREPEND -l OUTPUT_VARIABLE system_flags)
list(JOIN system_flags " " system_flags)
list(GET CUTFILL_LINKED_FILES 0 archive)
cmake_path(GET archive FILENAME archive)
set(libraries "-L\${libdir} -lcutfill")
configure_file(cmake/cutfill.pc.in cutfill.pc @ONLY)
# A linker that finds both takes the shared one, so the static one is named in a file of its own.
set(libraries "\${libdir}/${archive} ${system_flags}")
configure_file(cmake/cutfill.pc.in cutfill-static.pc @ONLY)

install(FILES include/cutfill.h include/cutfill.hpp include/cutfill_server.hpp TYPE INCLUDE)
install(FILES ${CUTFILL_LINKED_FILES} TYPE LIB)
install(FILES ${CUTFILL_LOADED_FILES} TYPE BIN)
install(FILES cmake/cutfill-targets.cmake "${PROJECT_BINARY_DIR}/cutfill-config.cmake" "${PROJECT_BINARY_DIR}/cutfill-config-version.cmake"
  DESTINATION "${config_folder}")
install(FILES "${PROJECT_BINARY_DIR}/cutfill.pc" "${PROJECT_BINARY_DIR}/cutfill-static.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/cutfill")
