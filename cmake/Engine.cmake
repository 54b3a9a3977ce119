# The program looks for share/tamaya from where it lies, so the build folder gets one too.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share)
file(CREATE_LINK ${Tamaya_SOURCE_DIR}/content ${CMAKE_BINARY_DIR}/share/tamaya SYMBOLIC)
