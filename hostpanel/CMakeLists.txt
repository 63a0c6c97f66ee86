find_package(OpenSSL 3 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

pkg_check_modules(argon2 REQUIRED IMPORTED_TARGET libargon2)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

fuseyard_library(hostpanel MOC FOLDERS accounts net client server server/admission server/matches server/library server/admin
    server/operations server/classic panel
    USES gamecore gamecore_scene Qt6::Network Qt6::Sql Qt6::Quick OpenSSL::SSL ICU::i18n ICU::uc PkgConfig::argon2
    PkgConfig::libpq PkgConfig::prometheus $<$<PLATFORM_ID:Windows>:ws2_32>)
qt_extract_metatypes(hostpanel)
