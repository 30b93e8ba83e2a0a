include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/segcircle)
# Every release runs the programs written for an earlier one.
write_basic_package_version_file(segcircle-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT segcircle-targets NAMESPACE segcircle:: DESTINATION ${package_dir})
if(SEGCIRCLE_BUILD_BATCH)
  install(EXPORT segcircle-batch-targets NAMESPACE segcircle:: DESTINATION ${package_dir})
endif()
install(FILES
  ${CMAKE_CURRENT_LIST_DIR}/segcircle-config.cmake
  ${CMAKE_CURRENT_LIST_DIR}/segcircle-audit.cmake
  ${PROJECT_BINARY_DIR}/segcircle-config-version.cmake
  DESTINATION ${package_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/docs/report.schema.json
  DESTINATION ${CMAKE_INSTALL_DATADIR}/segcircle)
