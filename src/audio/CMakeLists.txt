tamaya_folder(audio PUBLIC tamaya_assets)
