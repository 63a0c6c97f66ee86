# What the HUD and the host panel share: the list model behind their QML, and the texts for times and scores.
fuseyard_library(core_models MOC FOLDERS . USES core_rules)
qt_extract_metatypes(core_models)
