find_package(benchmark REQUIRED)

add_executable(draw_benchmark batch_benchmark.cpp particles_benchmark.cpp)
tamaya_configure(draw_benchmark)
target_link_libraries(draw_benchmark PRIVATE tamaya_draw benchmark::benchmark_main)

add_subdirectory(render)
