add_library(wickdelve_grid INTERFACE)
add_library(wickdelve::grid ALIAS wickdelve_grid)
target_include_directories(wickdelve_grid INTERFACE include)
