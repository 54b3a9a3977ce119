# The program's content, its generated pages, and its installation.

# The program looks for its content from where it lies, so the build folder gets the installed layout too.
# It is not share/tamaya, because under ~/.local that holds the user's saves.
set(content_folder share/games/tamaya)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/games)
file(CREATE_LINK ${Tamaya_SOURCE_DIR}/content ${CMAKE_BINARY_DIR}/${content_folder} SYMBOLIC)

# What the program prints of itself is made anew with each build of it, so it cannot go stale.
set(generated ${Tamaya_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated}/share/man/man1/tamaya.1.gz
                   COMMAND ${CMAKE_COMMAND} -DTAMAYA=$<TARGET_FILE:tamaya> -DOUTPUT=${generated}
                           -P ${Tamaya_SOURCE_DIR}/cmake/Generate.cmake
                   DEPENDS tamaya ${Tamaya_SOURCE_DIR}/cmake/Generate.cmake VERBATIM)
add_custom_target(tamaya_pages ALL DEPENDS ${generated}/share/man/man1/tamaya.1.gz)
add_custom_target(reference
                  COMMAND ${CMAKE_COMMAND} -E copy_directory ${generated}/reference ${Tamaya_SOURCE_DIR}/docs/reference
                  VERBATIM)
add_dependencies(reference tamaya_pages)

if(NOT TAMAYA_INSTALL)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
install(TARGETS tamaya DESTINATION bin)
install(DIRECTORY content/ editors DESTINATION ${content_folder} PATTERN node_modules EXCLUDE)
install(DIRECTORY ${generated}/share/ DESTINATION share)
install(FILES packaging/tamaya.desktop DESTINATION share/applications)
install(FILES packaging/tamaya.xml DESTINATION share/mime/packages)
install(FILES packaging/tamaya.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES content/icon.png DESTINATION share/icons/hicolor/256x256/apps RENAME tamaya.png)
install(FILES README.md DESTINATION share/doc/tamaya)
install(FILES LICENSE DESTINATION share/doc/tamaya RENAME copyright)
install(DIRECTORY docs DESTINATION share/doc/tamaya PATTERN reference EXCLUDE)
install(DIRECTORY ${generated}/reference DESTINATION share/doc/tamaya/docs)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Debian.cmake)
endif()
