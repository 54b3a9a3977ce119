add_test(NAME authoring.neovim_edits_a_game
         COMMAND nvim --clean --headless -n --cmd "let &runtimepath .= ',' . $PLUGIN"
                 -S ${CMAKE_CURRENT_SOURCE_DIR}/neovim_test.lua)
set_tests_properties(authoring.neovim_edits_a_game PROPERTIES ENVIRONMENT
  "TAMAYA=$<TARGET_FILE:tamaya>;PLUGIN=${Tamaya_SOURCE_DIR}/editors/neovim;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}")
