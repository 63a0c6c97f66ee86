find_package(OpenSSL 3 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

fuseyard_library(hostpanel MOC FOLDERS link server panel
    USES gamecore Qt6::Network Qt6::Gui OpenSSL::SSL ICU::i18n ICU::uc $<$<PLATFORM_ID:Windows>:ws2_32>)
qt_extract_metatypes(hostpanel)
