pkg_check_modules(STOCK_ART REQUIRED IMPORTED_TARGET cairo fmt ogg sndfile stb)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tamaya_stock_art EXCLUDE_FROM_ALL ${sources})
tamaya_configure(tamaya_stock_art)
target_link_libraries(tamaya_stock_art PRIVATE tamaya_files PkgConfig::STOCK_ART)

# The results are committed, so only a change to the art needs this target.
add_custom_target(stock_art COMMAND tamaya_stock_art ${Tamaya_SOURCE_DIR}/content)
