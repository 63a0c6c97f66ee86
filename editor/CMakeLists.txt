fuseyard_library(editor MOC
    FOLDERS . document tools commands canvas docks dialogs widgets games games/bombeirb games/platformer games/topdown
    USES gamecore_scene)
