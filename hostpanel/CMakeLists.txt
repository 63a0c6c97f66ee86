fuseyard_library(hostpanel MOC FOLDERS link server panel USES gamecore Qt6::Network Qt6::Gui)
qt_extract_metatypes(hostpanel)
