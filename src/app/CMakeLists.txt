find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Freetype REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

tamaya_folder(app PUBLIC tamaya_game tamaya_authoring tamaya_window SDL2::SDL2
                  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::imgui Freetype::Freetype)
target_compile_definitions(tamaya_app PRIVATE TAMAYA_VERSION="${Tamaya_VERSION}")
# CLI11 and the JSON library are slow to optimise, and these run once.
set_source_files_properties(command_line.cpp user/settings.cpp studio/profile_report.cpp
                            PROPERTIES COMPILE_OPTIONS -O0)

# The program is main.cpp alone; the tests link all the rest.
get_target_property(sources tamaya_app SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(tamaya_app PROPERTIES SOURCES "${sources}")

add_executable(tamaya main.cpp)
tamaya_configure(tamaya)
target_link_libraries(tamaya PRIVATE tamaya_app)
set_target_properties(tamaya PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
