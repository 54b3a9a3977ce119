autocmd BufRead,BufNewFile *.dnh set filetype=danmakufu

" Many scripts are .txt files, which show what they are by a header, an include or an event.
autocmd BufRead *.txt
      \ if match(getline(1, 200), '\C^\s*\(#\(TouhouDanmakufu\|東方弾幕風\|include\(_function\)\?\s*"\)\|@\(Initialize\|MainLoop\)\|task \w\+\s*[({]\)') >= 0
      \ | set filetype=danmakufu | endif
