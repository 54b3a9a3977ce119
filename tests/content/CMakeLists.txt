# A content test passes if the script prints no diagnostic. A missing picture or sound is only a warning.
function(tamaya_content_test name script)
  add_test(NAME content.${name}
           COMMAND tamaya run ${script} --headless --seed 1 --save-dir ${CMAKE_CURRENT_BINARY_DIR}/saves ${ARGN})
  set_tests_properties(content.${name} PROPERTIES FAIL_REGULAR_EXPRESSION "warning:;error:")
endfunction()

set(examples ${Tamaya_SOURCE_DIR}/content/examples)
file(GLOB demonstrations CONFIGURE_DEPENDS ${examples}/*.dnh)
foreach(script ${demonstrations})
  cmake_path(GET script STEM name)
  tamaya_content_test(${name} ${script} --frames 90)
endforeach()

tamaya_content_test(boss_fight ${examples}/kagiya/kagiya.dnh --no-draw
                    --player ${CMAKE_CURRENT_SOURCE_DIR}/patient_player.dnh)
set_tests_properties(content.boss_fight PROPERTIES PASS_REGULAR_EXPRESSION "outlasted attack 6")

tamaya_content_test(player_strength ${CMAKE_CURRENT_SOURCE_DIR}/player_strength.dnh --no-draw)
set_tests_properties(content.player_strength PROPERTIES PASS_REGULAR_EXPRESSION "all as expected")
