if exists('b:current_syntax')
  finish
endif
let b:current_syntax = 'danmakufu'

syntax keyword Statement alternative ascent async break case continue descent each else for if in local loop others
syntax keyword Statement return times while yield
syntax keyword Type bool char const float function func int let real string sub task var void
syntax keyword Boolean true false
syntax match Function /\<\h\w*\ze\s*(/
syntax match Constant /\<\u[A-Z0-9_]\+\>/
syntax match Number /\<\d[0-9A-Za-z_]*\(\.\d\+\)\?/
syntax match Special /@\w\+\|\<script_\w\+/
syntax match PreProc /^\s*#[^[" ]*/
syntax match Character /'\\\?.'/
syntax region String start=/"/ skip=/\\"/ end=/"/ oneline
syntax match Comment #//.*#
syntax region Comment start=#/\*# end=#\*/#
