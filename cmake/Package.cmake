# The public face of the drawing library, the same from a source tree and once installed:
# Tamaya::draw needs no display or GPU; Tamaya::window adds SDL and OpenGL.
add_library(Tamaya::draw ALIAS tamaya_canvas)
set_target_properties(tamaya_canvas PROPERTIES EXPORT_NAME draw)
if(TAMAYA_WINDOW)
  add_library(Tamaya::window ALIAS tamaya_window)
  set_target_properties(tamaya_window PROPERTIES EXPORT_NAME window)
endif()

if(NOT TAMAYA_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tamaya)

function(tamaya_install_component component)
  install(TARGETS ${ARGN} EXPORT ${component} COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${component} NAMESPACE Tamaya:: DESTINATION ${package_folder} COMPONENT library)
endfunction()

tamaya_install_component(draw tamaya_draw tamaya_render_cpu tamaya_canvas)
if(TAMAYA_WINDOW)
  tamaya_install_component(window tamaya_render tamaya_window)
endif()

# Before 1.0, any minor version may change the interface.
write_basic_package_version_file(TamayaConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/TamayaConfig.cmake ${PROJECT_BINARY_DIR}/TamayaConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY include/tamaya TYPE INCLUDE COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libtamaya-dev RENAME copyright COMPONENT library)
