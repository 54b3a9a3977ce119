add_executable(compare_pictures compare_pictures.cpp)
tamaya_configure(compare_pictures)
target_link_libraries(compare_pictures PRIVATE tamaya_draw)

# Each example has to draw its picture in the manual.
file(GLOB examples CONFIGURE_DEPENDS ${Tamaya_SOURCE_DIR}/examples/cpp/*.cpp)
foreach(source ${examples})
  cmake_path(GET source STEM name)
  add_test(NAME examples.${name}.runs COMMAND example_${name} -o ${name}.png)
  add_test(NAME examples.${name}.picture
           COMMAND compare_pictures ${name}.png ${Tamaya_SOURCE_DIR}/docs/images/library/${name}.png)
  set_tests_properties(examples.${name}.runs PROPERTIES FIXTURES_SETUP example_${name})
  set_tests_properties(examples.${name}.picture PROPERTIES FIXTURES_REQUIRED example_${name})
endforeach()
