tamaya_folder(game PUBLIC tamaya_api tamaya_scene tamaya_render)
