# The engine, from its lowest layer to its highest. A layer includes only what it USES, and none of them names a game.
fuseyard_library(core_base FOLDERS base)
fuseyard_library(core_map FOLDERS map USES core_base)
fuseyard_library(core_patch FOLDERS patch USES core_map)
fuseyard_library(core_autotile FOLDERS autotile USES core_map)
fuseyard_library(core_physics FOLDERS physics USES core_map)
fuseyard_library(core_formats
    FOLDERS formats formats/storage formats/text formats/yaml formats/json formats/assets formats/native formats/movingai
    LARGE_FOLDERS formats/import formats/ldtk formats/merge formats/tiled
    USES core_autotile core_physics resources format_libraries)
fuseyard_library(core_nav FOLDERS nav USES core_map)
fuseyard_library(core_world FOLDERS world world/components USES core_nav)
fuseyard_library(core_script FOLDERS script USES core_world core_physics core_formats Found::lua)
fuseyard_library(core_rules FOLDERS rules rules/scripted USES core_script)
fuseyard_library(core_replay FOLDERS replay USES core_rules)
fuseyard_library(core_analysis FOLDERS analysis USES core_replay)
fuseyard_library(core_generation FOLDERS generation USES core_analysis)
fuseyard_library(core_protocol FOLDERS protocol USES core_world)
fuseyard_library(core_collaboration FOLDERS collaboration USES core_patch core_formats core_protocol)
fuseyard_library(core_session FOLDERS session USES core_analysis)
fuseyard_library(core_scene FOLDERS scene USES core_session Qt6::Widgets Qt6::Svg)

fuseyard_optimise(-O1 core_patch core_collaboration)

add_subdirectory(scene/models)
add_subdirectory(games)
