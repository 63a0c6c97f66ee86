# Each game is two libraries, so that a program without a window needs no GUI.
fuseyard_library(game_platformer
    FOLDERS platformer platformer/rules platformer/formats platformer/classic_protocol
    LARGE_FOLDERS platformer/analysis platformer/analysis/bound platformer/analysis/diagnosis platformer/analysis/solving platformer/analysis/timing platformer/generation
    USES core_generation)
fuseyard_library(game_platformer_scene FOLDERS platformer/scene USES game_platformer core_scene)

fuseyard_library(game_bombeirb
    FOLDERS bombeirb bombeirb/rules bombeirb/analysis bombeirb/formats
    LARGE_FOLDERS bombeirb/generation
    USES core_analysis core_generation)
fuseyard_library(game_bombeirb_scene FOLDERS bombeirb/scene USES game_bombeirb core_scene)

fuseyard_library(game_topdown
    FOLDERS topdown topdown/rules topdown/analysis topdown/formats
    LARGE_FOLDERS topdown/generation
    USES core_analysis core_generation)
fuseyard_library(game_topdown_scene FOLDERS topdown/scene USES game_topdown core_scene)

# The engine with all games, without and with the code that draws them.
fuseyard_library(gamecore FOLDERS . conversions
    USES core_protocol core_session core_generation game_platformer game_bombeirb game_topdown)
fuseyard_library(gamecore_scene FOLDERS scene
    USES gamecore game_platformer_scene game_bombeirb_scene game_topdown_scene)
