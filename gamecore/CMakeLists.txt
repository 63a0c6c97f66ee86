fuseyard_library(gamecore
    FOLDERS base map formats physics nav world script rules replay analysis protocol session
    USES resources format_libraries PkgConfig::lua)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Qt wants -fPIC, under which GCC would inline no public function, not even within its own file.
    target_compile_options(gamecore PRIVATE -fno-semantic-interposition)
endif()

fuseyard_library(gamecore_scene FOLDERS scene USES gamecore Qt6::Widgets Qt6::Svg)
