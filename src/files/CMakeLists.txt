pkg_check_modules(PackingLibraries REQUIRED IMPORTED_TARGET minizip zlib)
tamaya_folder(files PUBLIC tamaya_base PRIVATE PkgConfig::PackingLibraries)
