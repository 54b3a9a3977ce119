find_package(hwy REQUIRED)

tamaya_folder(world PUBLIC tamaya_draw tamaya_assets PRIVATE hwy::hwy)
