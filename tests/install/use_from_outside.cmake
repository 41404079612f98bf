# Builds and plays the example outside the checkout at ROOT, with COMPILER. WAY is find_package or FetchContent.
cmake_minimum_required(VERSION 3.25)

if(NOT COMPILER)
  if("$ENV{CI}" STREQUAL "true")
    message(FATAL_ERROR "A compiler is missing: ${COMPILER}")
  endif()
  message("Skipped: no such compiler (${COMPILER})")
  return()
endif()

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Nothing that the game needs may be found, wherever it is installed.
function(build source)
  run(${CMAKE_COMMAND} -S ${source} -B ${source}-build -G Ninja
      -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror"
      -DCMAKE_FIND_ROOT_PATH=${work}/prefix -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY
      -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY ${ARGN})
  run(${CMAKE_COMMAND} --build ${source}-build --parallel 2)
endfunction()

foreach(variable IN ITEMS CMAKE_PREFIX_PATH PKG_CONFIG_PATH CXXFLAGS GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE)
  unset(ENV{${variable}})
endforeach()
execute_process(COMMAND mktemp -d OUTPUT_VARIABLE work OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${ROOT}/CMakeLists.txt ${ROOT}/cmake ${ROOT}/src DESTINATION ${work}/wickdelve)
file(COPY ${ROOT}/tests/install/outside DESTINATION ${work})
file(COPY ${ROOT}/examples/tiny_rogue ${ROOT}/tests/grid/fingerprint.hpp DESTINATION ${work}/outside)

if(WAY STREQUAL "find_package")
  build(wickdelve -DWICKDELVE_GAME=OFF -DCMAKE_BUILD_TYPE=Release)
  run(${CMAKE_COMMAND} --install wickdelve-build --prefix ${work}/prefix)
  file(REMOVE_RECURSE ${work}/wickdelve ${work}/wickdelve-build)
  build(outside -DCMAKE_PREFIX_PATH=${work}/prefix)
else()
  set(git git -C wickdelve -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false)
  run(${git} init --quiet --initial-branch=main)
  run(${git} add .)
  run(${git} commit --quiet --message=snapshot)
  build(outside -DWICKDELVE_URL=file://${work}/wickdelve -DWICKDELVE_GRID_OPTIMIZE=OFF)
endif()

run(${work}/outside-build/same_answers)
execute_process(COMMAND ${work}/outside-build/tiny_rogue/tiny_rogue 1 INPUT_FILE ${CMAKE_CURRENT_LIST_DIR}/winning_moves.txt
                OUTPUT_VARIABLE game COMMAND_ERROR_IS_FATAL ANY)
if(NOT game MATCHES "@.*You escape!")
  message(FATAL_ERROR "The example was not won:\n${game}")
endif()
file(REMOVE_RECURSE ${work})
