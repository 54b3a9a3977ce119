tamaya_folder(api PUBLIC tamaya_script tamaya_world tamaya_audio)
