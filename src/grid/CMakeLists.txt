# The grid library. It needs nothing else in this project, and installs alone.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(wickdelve_grid STATIC ${sources})
add_library(wickdelve::grid ALIAS wickdelve_grid)
target_compile_features(wickdelve_grid PUBLIC cxx_std_20)
target_include_directories(wickdelve_grid PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(wickdelve_grid PROPERTIES EXPORT_NAME grid POSITION_INDEPENDENT_CODE ON)

# People who debug a game seldom step into its sight and paths, but they do wait for them.
option(WICKDELVE_GRID_OPTIMIZE "Optimise the grid library in debug builds too" ON)
if(NOT MSVC)
  target_compile_options(wickdelve_grid PRIVATE -Wall -Wextra)
  if(WICKDELVE_GRID_OPTIMIZE)
    target_compile_options(wickdelve_grid PRIVATE $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O2>)
  endif()
endif()

# A project that builds the library as part of its own does not want it among the files that it installs.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wickdelve)
write_basic_package_version_file(wickdelve-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS wickdelve_grid EXPORT wickdelve ARCHIVE COMPONENT grid)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT grid)
install(EXPORT wickdelve NAMESPACE wickdelve:: FILE wickdelve-targets.cmake DESTINATION ${package_folder} COMPONENT grid)
install(FILES wickdelve-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/wickdelve-config-version.cmake
        DESTINATION ${package_folder} COMPONENT grid)
