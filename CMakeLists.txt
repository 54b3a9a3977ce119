cmake_minimum_required(VERSION 3.25)
project(Tamaya VERSION 0.1.0 LANGUAGES CXX)

option(TAMAYA_ENGINE "Build the game engine as well as the drawing library" ${PROJECT_IS_TOP_LEVEL})
option(TAMAYA_TESTS "Build the tests, benchmarks and tools" OFF)

include(cmake/Targets.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(src/base)
add_subdirectory(src/draw)
add_subdirectory(src/render)
add_subdirectory(src/canvas)
add_subdirectory(src/window)

if(TAMAYA_ENGINE)
  foreach(folder files script assets audio world scene api game app)
    add_subdirectory(src/${folder})
  endforeach()
endif()

if(TAMAYA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
  add_subdirectory(tools/stock_art)
endif()
