# The editor, from its lowest layer to its highest. A layer includes only what it USES.

# These have no widgets. They take undo stacks and regions from Qt6::Gui.
fuseyard_library(editor_document MOC FOLDERS document USES core_collaboration gamecore Qt6::Gui)
fuseyard_library(editor_games FOLDERS games games/bombeirb games/platformer games/topdown USES editor_document)
fuseyard_library(editor_operations FOLDERS operations USES editor_games)
fuseyard_library(editor_tools MOC FOLDERS tools USES editor_operations)

fuseyard_library(editor_widgets MOC FOLDERS widgets USES editor_document core_scene)
fuseyard_library(editor_canvas MOC FOLDERS canvas USES editor_tools editor_widgets gamecore_scene)
fuseyard_library(editor_generation MOC FOLDERS generation USES editor_canvas core_generation)
fuseyard_library(editor_dialogs MOC FOLDERS dialogs USES editor_generation)
fuseyard_library(editor_docks MOC FOLDERS docks USES editor_canvas editor_dialogs)
fuseyard_library(editor_together MOC FOLDERS together USES editor_dialogs)
fuseyard_library(editor_rules MOC FOLDERS rules USES editor_operations editor_dialogs)

# The commands act on the Editor and the Editor builds its menus from them, so the two are one library.
fuseyard_library(editor MOC FOLDERS . commands USES editor_rules editor_docks editor_together)

fuseyard_optimise(-O1 editor_document editor_tools editor_canvas)
fuseyard_optimise(-Og editor_games editor_widgets editor_generation editor_dialogs editor_docks editor_together
    editor_rules editor)
