tamaya_folder(render PUBLIC tamaya_draw)
