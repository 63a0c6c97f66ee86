fuseyard_library(gamecore
    FOLDERS base map formats physics nav world rules replay protocol session
    USES resources yaml-cpp ZLIB::ZLIB)

fuseyard_library(gamecore_scene FOLDERS scene USES gamecore Qt6::Widgets Qt6::Svg)
