tamaya_folder(script PUBLIC tamaya_base tamaya_files)
