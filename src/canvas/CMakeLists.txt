tamaya_folder(canvas PUBLIC tamaya_render_cpu)
