# find_package(Tamaya) gives Tamaya::draw. With COMPONENTS window it also gives Tamaya::window.
include(CMakeFindDependencyMacro)

find_dependency(PkgConfig)
find_dependency(hwy)
find_dependency(TBB)
pkg_check_modules(TamayaStb REQUIRED QUIET IMPORTED_TARGET stb)
include(${CMAKE_CURRENT_LIST_DIR}/draw.cmake)
set(Tamaya_draw_FOUND TRUE)

if(window IN_LIST Tamaya_FIND_COMPONENTS AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/window.cmake)
  find_dependency(SDL2)
  pkg_check_modules(TamayaEpoxy REQUIRED QUIET IMPORTED_TARGET epoxy)
  include(${CMAKE_CURRENT_LIST_DIR}/window.cmake)
  set(Tamaya_window_FOUND TRUE)
endif()

foreach(tamaya_component IN LISTS Tamaya_FIND_COMPONENTS)
  if(Tamaya_FIND_REQUIRED_${tamaya_component} AND NOT Tamaya_${tamaya_component}_FOUND)
    set(Tamaya_FOUND FALSE)
    set(Tamaya_NOT_FOUND_MESSAGE "This installation of Tamaya has no component \"${tamaya_component}\".")
  endif()
endforeach()
