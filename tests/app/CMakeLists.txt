set(program_test ${CMAKE_CURRENT_SOURCE_DIR}/program_test.sh $<TARGET_FILE:tamaya>)
foreach(test window_takes_input_and_keeps_its_shape full_screen_comes_and_goes_during_play
             settings_take_effect_and_last watch_replays_the_input_and_survives_errors
             inspector_steps_scrubs_and_shows_shapes)
  foreach(renderer gl cpu)
    add_test(NAME app.${test}.${renderer} COMMAND ${program_test} ${test} ${renderer})
  endforeach()
endforeach()
foreach(test menu_survives_a_broken_script launcher_offers_recent_games_and_examples
             a_machine_without_gl_plays_on render_makes_videos_with_sound tools_give_their_exit_statuses
             a_machine_that_misbehaves an_interrupted_run_leaves_its_profile)
  add_test(NAME app.${test} COMMAND ${program_test} ${test})
endforeach()
