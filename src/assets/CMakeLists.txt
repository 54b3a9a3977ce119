pkg_check_modules(AssetLibraries REQUIRED IMPORTED_TARGET fontconfig freetype2 sndfile stb vorbisfile)
find_package(Threads REQUIRED)
tamaya_folder(assets PUBLIC tamaya_files tamaya_draw PRIVATE PkgConfig::AssetLibraries Threads::Threads)
