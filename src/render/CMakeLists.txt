# Two targets, so that a program that draws only on the CPU needs no OpenGL to build or run.
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE gl_sources CONFIGURE_DEPENDS gl/*.cpp)
list(REMOVE_ITEM sources ${gl_sources})
add_library(tamaya_render_cpu STATIC ${sources})
tamaya_configure(tamaya_render_cpu)
target_link_libraries(tamaya_render_cpu PUBLIC tamaya_draw PRIVATE hwy::hwy TBB::tbb)

if(TAMAYA_WINDOW)
  pkg_check_modules(TamayaEpoxy REQUIRED IMPORTED_TARGET epoxy)
  add_library(tamaya_render STATIC ${gl_sources})
  tamaya_configure(tamaya_render)
  target_link_libraries(tamaya_render PUBLIC tamaya_render_cpu PRIVATE PkgConfig::TamayaEpoxy)
endif()
