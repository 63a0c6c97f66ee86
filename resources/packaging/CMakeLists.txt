include(GNUInstallDirs)

set(id org.fuseyard.Fuseyard)
set(share ${CMAKE_INSTALL_DATADIR})
set(deployment ${PROJECT_SOURCE_DIR}/resources/deployment)

install(TARGETS fuseyard)
install(FILES ${id}.desktop ${id}.Join.desktop DESTINATION ${share}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES mime.xml DESTINATION ${share}/mime/packages RENAME ${id}.xml)
install(FILES ../icons/logo.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ../lua/fuseyard.d.lua DESTINATION ${share}/fuseyard/lua)
install(FILES ${deployment}/fuseyard.service DESTINATION lib/systemd/system)
install(FILES ${deployment}/fuseyard.sysusers DESTINATION lib/sysusers.d RENAME fuseyard.conf)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${share}/doc/fuseyard)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/fuseyard)
install(FILES fuseyard.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fuseyard)
set(CPACK_PACKAGE_CONTACT "The Fuseyard team")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tile map editor, game and match server")
set(CPACK_PACKAGE_DESCRIPTION "Draw a level, play it and host it, all in one window. There are three games:
a platformer, a top-down shooter, and Bombeirb, a game of bombs on a grid.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fuseyard loads these packages' files at run time, so dpkg-shlibdeps cannot find them as dependencies.
set(loaded
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-layouts qml6-module-qtquick-templates qml6-module-qtquick-window
    qt6-qpa-plugins qt6-image-formats-plugins libqt6sql6-sqlite libpq5 fonts-dejavu-core fonts-inter)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    list(APPEND loaded qt6-svg-plugins)
endif()
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
