include(${CMAKE_CURRENT_LIST_DIR}/wickdelve-targets.cmake)
