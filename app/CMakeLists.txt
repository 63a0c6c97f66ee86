pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2)

fuseyard_library(app_cli FOLDERS cli USES hostpanel gamecore_scene CLI11::CLI11)
fuseyard_library(app_window MOC FOLDERS audio play shell
    USES app_cli editor hostpanel Qt6::Quick Qt6::QuickWidgets Qt6::Multimedia PkgConfig::sndfile)
# Only its library and headers: its macros would not fit the precompiled header.
target_include_directories(app_window SYSTEM PUBLIC ${sdl_INCLUDE_DIRS})
target_link_libraries(app_window PUBLIC ${sdl_LINK_LIBRARIES})
qt_extract_metatypes(app_window)

add_executable(fuseyard main.cpp)
target_link_libraries(fuseyard PRIVATE app_window uiplugin)
target_compile_definitions(fuseyard PRIVATE FUSEYARD_VERSION="${PROJECT_VERSION}")
fuseyard_compile(fuseyard)
