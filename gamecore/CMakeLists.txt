file(GLOB_RECURSE all RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} LIST_DIRECTORIES true CONFIGURE_DEPENDS */NONE)
list(FILTER all EXCLUDE REGEX scene)
fuseyard_library(gamecore FOLDERS ${all} USES resources format_libraries PkgConfig::lua)
fuseyard_library(gamecore_scene FOLDERS scene games/platformer/scene games/bombeirb/scene games/topdown/scene USES gamecore Qt6::Widgets Qt6::Svg)
