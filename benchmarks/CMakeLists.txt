find_package(benchmark REQUIRED)

add_executable(draw_benchmark batch_benchmark.cpp particles_benchmark.cpp)
tamaya_configure(draw_benchmark)
target_link_libraries(draw_benchmark PRIVATE tamaya_draw benchmark::benchmark_main)

add_subdirectory(render)
add_subdirectory(suite)

add_executable(script_benchmark script_benchmark.cpp)
tamaya_configure(script_benchmark)
target_include_directories(script_benchmark PRIVATE ${Tamaya_SOURCE_DIR}/tests)
target_link_libraries(script_benchmark PRIVATE tamaya_script benchmark::benchmark_main)

add_executable(effect_benchmark effect_benchmark.cpp)
tamaya_configure(effect_benchmark)
target_link_libraries(effect_benchmark PRIVATE tamaya_render_cpu benchmark::benchmark_main)
