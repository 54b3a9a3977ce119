tamaya_folder(assets PUBLIC tamaya_files tamaya_draw)
