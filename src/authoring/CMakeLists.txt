find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)

tamaya_folder(authoring PUBLIC tamaya_game nlohmann_json::nlohmann_json PRIVATE TBB::tbb)
