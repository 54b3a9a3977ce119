file(GLOB pages CONFIGURE_DEPENDS ${Tamaya_SOURCE_DIR}/docs/*.md)
set(listings ${CMAKE_CURRENT_SOURCE_DIR}/listings.sh $<TARGET_FILE:tamaya>)
add_test(NAME manual.listings_run_and_draw_their_pictures COMMAND ${listings} $<TARGET_FILE:compare_pictures> ${pages})
add_custom_target(manual_pictures COMMAND ${listings} cp ${pages} DEPENDS tamaya VERBATIM)

# The library's listings are pieces of programs, some of which wait for a user, so they are only compiled.
set(page ${Tamaya_SOURCE_DIR}/docs/library.md)
add_custom_command(OUTPUT library_listings.cpp
                   COMMAND awk -v output=library_listings.cpp -f ${CMAKE_CURRENT_SOURCE_DIR}/cpp_listings.awk ${page}
                   DEPENDS cpp_listings.awk ${page} VERBATIM)
add_library(library_listings OBJECT library_listings.cpp)
target_compile_options(library_listings PRIVATE -O0)
target_link_libraries(library_listings PRIVATE Tamaya::window)
