# Has the program TAMAYA print its reference pages, shell completion and man page into the folder OUTPUT.
function(generate file)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY ${OUTPUT}/${folder})
  execute_process(COMMAND ${TAMAYA} ${ARGN} OUTPUT_FILE ${OUTPUT}/${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

foreach(dialect ph3 ph3sx 012m)
  generate(reference/${dialect}.md api --markdown --dialect ${dialect})
endforeach()

generate(share/bash-completion/completions/tamaya completion bash)
generate(share/zsh/vendor-completions/_tamaya completion zsh)
generate(share/fish/vendor_completions.d/tamaya.fish completion fish)

generate(share/man/man1/tamaya.1 man)
execute_process(COMMAND gzip -9 --no-name --force ${OUTPUT}/share/man/man1/tamaya.1 COMMAND_ERROR_IS_FATAL ANY)
