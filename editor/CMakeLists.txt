fuseyard_library(editor MOC FOLDERS . USES gamecore_scene)
