# The command line. The commands that draw pictures are apart, so that `serve`, `admin` and the others need no GUI.
fuseyard_library(app_cli FOLDERS cli USES gamecore host_client host_server CLI11::CLI11)
fuseyard_library(app_cli_graphics FOLDERS cli/graphics USES app_cli gamecore_scene)

# Playing a game. These know neither the editor nor the network: an online match reaches them as a `Session`.
fuseyard_library(app_audio FOLDERS audio USES core_scene Qt6::Multimedia Found::sndfile)
fuseyard_library(app_play MOC FOLDERS play USES app_audio core_models core_scene Qt6::QuickWidgets Found::sdl)
qt_extract_metatypes(app_play)

# The window, which joins play, the editor and the host panel.
fuseyard_library(app_shell MOC FOLDERS shell USES app_cli app_play editor hostpanel)
qt_extract_metatypes(app_shell)

# All of the above, for the program, the QML module and the tests.
add_library(app_window INTERFACE)
target_link_libraries(app_window INTERFACE app_shell app_cli_graphics)

add_executable(fuseyard main.cpp)
target_link_libraries(fuseyard PRIVATE app_window uiplugin)
target_compile_definitions(fuseyard PRIVATE FUSEYARD_VERSION="${PROJECT_VERSION}")
fuseyard_compile(fuseyard)

fuseyard_optimise(-O1 app_play)
fuseyard_optimise(-Og app_cli app_cli_graphics app_shell fuseyard)
