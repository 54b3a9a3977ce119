find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(TamayaEpoxy REQUIRED IMPORTED_TARGET epoxy)

tamaya_folder(render PUBLIC tamaya_draw PRIVATE hwy::hwy TBB::tbb PkgConfig::TamayaEpoxy)
