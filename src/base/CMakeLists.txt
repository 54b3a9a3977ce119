find_package(fmt REQUIRED)

tamaya_folder(base PUBLIC fmt::fmt)
