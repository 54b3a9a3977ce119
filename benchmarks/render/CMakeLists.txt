pkg_check_modules(TamayaPeers REQUIRED IMPORTED_TARGET cairo sdl2)

add_executable(render_benchmark main.cpp scene.cpp with_cairo.cpp with_sdl.cpp with_tamaya.cpp)
tamaya_configure(render_benchmark)
target_link_libraries(render_benchmark PRIVATE tamaya_render benchmark::benchmark PkgConfig::TamayaPeers)
