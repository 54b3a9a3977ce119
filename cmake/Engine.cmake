# The program's content, its generated pages, and its installation.

# The program looks for its content from where it lies, so the build folder gets the installed layout too.
# It is not share/tamaya, because under ~/.local that holds the user's saves.
set(content_folder share/games/tamaya)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/games)
file(CREATE_LINK ${Tamaya_SOURCE_DIR}/content ${CMAKE_BINARY_DIR}/${content_folder} SYMBOLIC)
