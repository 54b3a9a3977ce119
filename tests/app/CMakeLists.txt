set(program_test ${CMAKE_CURRENT_SOURCE_DIR}/program_test.sh $<TARGET_FILE:tamaya>)
foreach(renderer gl cpu)
  add_test(NAME app.window_takes_input_and_keeps_its_shape.${renderer}
           COMMAND ${program_test} window_takes_input_and_keeps_its_shape ${renderer})
endforeach()
foreach(test menu_survives_a_broken_script tools_give_their_exit_statuses a_machine_that_misbehaves)
  add_test(NAME app.${test} COMMAND ${program_test} ${test})
endforeach()
