tamaya_folder(files PUBLIC tamaya_base)
