option(TAMAYA_FUZZER "Link the fuzz targets with libFuzzer, which needs Clang" OFF)

add_library(tamaya_fuzz STATIC arena.cpp calls.cpp targets.cpp)
tamaya_configure(tamaya_fuzz)
target_compile_options(tamaya_fuzz PRIVATE -O0)
target_include_directories(tamaya_fuzz PRIVATE ..)
target_compile_definitions(tamaya_fuzz PRIVATE TAMAYA_SOURCE_DIR="${Tamaya_SOURCE_DIR}")
target_link_libraries(tamaya_fuzz PUBLIC tamaya_game)

# Without libFuzzer it is only compiled, so that it stays in step.
if(TAMAYA_FUZZER)
  add_executable(tamaya_fuzzer fuzzer.cpp)
  target_link_options(tamaya_fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(tamaya_fuzzer OBJECT fuzzer.cpp)
endif()
tamaya_configure(tamaya_fuzzer)
target_include_directories(tamaya_fuzzer PRIVATE ..)
target_link_libraries(tamaya_fuzzer PRIVATE tamaya_fuzz)
