find_package(glm REQUIRED)
find_package(hwy REQUIRED)
pkg_check_modules(TamayaStb REQUIRED IMPORTED_TARGET stb)

# GLM is headers alone, so an installed library does not depend on it.
tamaya_folder(draw PRIVATE hwy::hwy PkgConfig::TamayaStb $<BUILD_INTERFACE:glm::glm>)
