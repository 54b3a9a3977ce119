tamaya_folder(draw PUBLIC tamaya_base)
