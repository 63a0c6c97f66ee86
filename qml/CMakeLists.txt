file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)

if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()

set(CMAKE_AUTOMOC ON)
qt_add_library(ui STATIC)
target_link_libraries(ui PUBLIC app_window)
fuseyard_compile(ui)
qt_add_qml_module(ui URI Fuseyard VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN
    DEPENDENCIES QtQuick SOURCES types.h QML_FILES ${files})

fuseyard_optimise(-Og ui)
