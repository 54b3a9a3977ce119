tamaya_folder(world PUBLIC tamaya_draw tamaya_assets)
