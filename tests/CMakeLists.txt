find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(fuzz)

# One test program for each folder of src/ that has tests.
foreach(folder base files script draw render canvas window assets audio world scene api game authoring app fuzz)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(sources)
    set(target tamaya_${folder}_tests)
    add_executable(${target} ${sources})
    tamaya_configure(${target})
    # Tests run for moments, so optimising them would only slow the build.
    target_compile_options(${target} PRIVATE -O0)
    target_include_directories(${target} PRIVATE .)
    target_compile_definitions(${target} PRIVATE TAMAYA_SOURCE_DIR="${Tamaya_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE tamaya_${folder} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${target} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
                         PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endif()
endforeach()

# To run the kernels at every vector width.
find_package(hwy REQUIRED)
target_link_libraries(tamaya_draw_tests PRIVATE hwy::hwy)
target_link_libraries(tamaya_window_tests PRIVATE SDL2::SDL2)

add_subdirectory(authoring)
add_subdirectory(content)
add_subdirectory(examples)
add_subdirectory(manual)
add_subdirectory(package)

add_subdirectory(app)
target_link_libraries(tamaya_game_tests PRIVATE hwy::hwy)
