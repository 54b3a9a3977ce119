add_executable(benchmark_suite main.cpp measure.cpp scenes.cpp original.cpp games.cpp commands.cpp library.cpp)
tamaya_configure(benchmark_suite)
target_include_directories(benchmark_suite PRIVATE ${Tamaya_SOURCE_DIR}/tests)
target_compile_definitions(benchmark_suite PRIVATE TAMAYA_SOURCE_DIR="${Tamaya_SOURCE_DIR}"
                                                   TAMAYA_PROGRAM="$<TARGET_FILE:tamaya>")
target_link_libraries(benchmark_suite PRIVATE tamaya_game tamaya_canvas)
add_dependencies(benchmark_suite tamaya)
