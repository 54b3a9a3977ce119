# cpack makes two Debian packages: tamaya, the engine, and libtamaya-dev, the drawing library.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME tamaya)
set(CPACK_PACKAGE_CONTACT "The Tamaya project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine and drawing library for bullet-hell games")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_ENGINE_PACKAGE_NAME tamaya)
set(CPACK_DEBIAN_ENGINE_PACKAGE_SECTION games)
set(CPACK_DEBIAN_ENGINE_DESCRIPTION
    "Tamaya plays games written for Touhou Danmakufu ph3, ph3sx and 0.12m, and has
a checker, a language server and an inspector for writing new ones.")
set(CPACK_DEBIAN_ENGINE_PACKAGE_SHLIBDEPS ON)
# These are found at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_ENGINE_PACKAGE_DEPENDS "fonts-ipafont-gothic, fonts-ipafont-mincho, fonts-liberation2, libegl1, libgl1")
set(CPACK_DEBIAN_ENGINE_PACKAGE_RECOMMENDS ffmpeg)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtamaya-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The headers, static libraries and CMake package of Tamaya's C++ drawing library.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libepoxy-dev, libhwy-dev, libsdl2-dev, libstb-dev, libtbb-dev, pkgconf")

include(CPack)
