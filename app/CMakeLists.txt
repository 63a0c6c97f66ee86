fuseyard_library(app_cli FOLDERS cli USES hostpanel gamecore_scene CLI11::CLI11)

add_executable(fuseyard main.cpp)
target_link_libraries(fuseyard PRIVATE app_cli)
target_compile_definitions(fuseyard PRIVATE FUSEYARD_VERSION="${PROJECT_VERSION}")
fuseyard_compile(fuseyard)
