# What `cmake --install` installs as the component "game", and how CPack wraps it.
include(GNUInstallDirs)

# A conda environment is no part of the system, so what the program takes from one must go with it.
cmake_path(GET ncursesw_LIBDIR PARENT_PATH library_prefix)
if(EXISTS ${library_prefix}/conda-meta)
  set(environment ${library_prefix})
endif()
set(bundle_folder lib/wickdelve)
set(data_folder ${CMAKE_INSTALL_DATADIR}/wickdelve)
set(icon_folder ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
set(icons ${PROJECT_SOURCE_DIR}/web/static)
if(environment)
  file(RELATIVE_PATH bundle_from_program /${CMAKE_INSTALL_BINDIR} /${bundle_folder})
  # Linked with both paths. Otherwise CMake would reserve room with empty entries, which mean the current folder.
  set_target_properties(wickdelve PROPERTIES BUILD_WITH_INSTALL_RPATH ON
                        INSTALL_RPATH "$ORIGIN/${bundle_from_program};${environment}/lib")
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS wickdelve)
install(FILES wickdelve.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${icons}/icon.svg DESTINATION ${icon_folder}/scalable/apps RENAME wickdelve.svg)
foreach(side IN ITEMS 192 512)
  install(FILES ${icons}/icon-${side}.png DESTINATION ${icon_folder}/${side}x${side}/apps RENAME wickdelve.png)
endforeach()
# Laid out as in the checkout, so that the links between them hold.
install(FILES ../README.md ../LICENSE DESTINATION ${data_folder})
install(DIRECTORY ../docs ../packs ../schemas DESTINATION ${data_folder})
# Every icon that a pack may name. The program looks in the same place in the build folder.
install(FILES ${WICKDELVE_ICONS} DESTINATION ${data_folder} RENAME icons.json)
configure_file(${WICKDELVE_ICONS} ${PROJECT_BINARY_DIR}/share/wickdelve/icons.json COPYONLY)

configure_file(finish_install.cmake.in finish_install.cmake @ONLY)
install(CODE "set(program \"$<TARGET_FILE:wickdelve>\")")
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/finish_install.cmake)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} wickdelve game /)
set(CPACK_PACKAGE_FILE_NAME wickdelve-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
# Whoever builds a package maintains it, unless they name somebody else.
execute_process(COMMAND git var GIT_AUTHOR_IDENT WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE builder ERROR_QUIET)
if(NOT builder)
  execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE builder ERROR_QUIET)
endif()
string(REGEX REPLACE ">.*" ">" builder "${builder}")
set(CPACK_PACKAGE_CONTACT "${builder}" CACHE STRING "Who maintains the .deb")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based roguelike about a lantern and the dark")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/site_zip.cmake)
set(CPACK_WICKDELVE_SITE ${PROJECT_SOURCE_DIR}/build/web)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Carry a flame down twelve floors, in a window or a terminal. The same program
checks your own maps and packs, and exports them as a single web page.")
# SDL opens the libraries for the display and for sound only when it needs them, so no tool can list them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.28), libx11-6, libxext6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "libpulse0, libudev1, libwayland-client0, libwayland-cursor0, libwayland-egl1, libxcursor1, libxfixes3, \
libxi6, libxkbcommon0, libxrandr2, ncurses-term, xdg-desktop-portal | zenity")
if(NOT environment)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
