tamaya_folder(app PUBLIC tamaya_game)
