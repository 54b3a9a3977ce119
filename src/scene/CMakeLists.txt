tamaya_folder(scene PUBLIC tamaya_world tamaya_draw)
