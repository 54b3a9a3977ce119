pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-16)

tamaya_folder(api PUBLIC tamaya_script tamaya_world tamaya_audio PRIVATE tamaya_render_cpu PkgConfig::Pcre2)
