find_package(SDL2 REQUIRED GLOBAL)

tamaya_folder(window PUBLIC tamaya_canvas tamaya_render PRIVATE SDL2::SDL2)
