# How the project's own libraries are compiled: shared options, one precompiled header, and unity builds.

# GCC shares a precompiled header only among units with the same macros, so every target gets those of every Qt
# module. Linking still follows the real dependencies, and CheckLayers.cmake holds the includes to them.
add_library(compile_options INTERFACE)
target_include_directories(compile_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(compile_options INTERFACE Qt6::Core tl::expected)
foreach(module ${qt_modules})
    target_include_directories(compile_options SYSTEM INTERFACE $<TARGET_PROPERTY:Qt6::${module},INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(compile_options INTERFACE $<TARGET_PROPERTY:Qt6::${module},INTERFACE_COMPILE_DEFINITIONS>)
endforeach()
if(MSVC)
    target_compile_options(compile_options INTERFACE /utf-8 /bigobj)
else()
    target_compile_options(compile_options INTERFACE -Wall -Wextra -Wconversion $<$<BOOL:${FUSEYARD_WERROR}>:-Werror>)
endif()
if(WIN32)
    # The system's headers and SDL's would otherwise define macros such as min, max and main.
    target_compile_definitions(compile_options INTERFACE WIN32 NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED _WIN32_WINNT=0x0A00)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Qt wants -fPIC, under which GCC would inline no public function, not even within its own file.
    target_compile_options(compile_options INTERFACE -fno-semantic-interposition)
    # The compiler would otherwise spend a tenth of its time collecting garbage, which frees little in a unity build.
    target_compile_options(compile_options INTERFACE --param=ggc-min-heapsize=1048576)
endif()
if(FUSEYARD_ASSERTIONS)
    target_compile_definitions(compile_options INTERFACE QT_FORCE_ASSERTS)
endif()

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE compile_options)
# It holds the engine's main headers too, because most units need them, and are rebuilt when they change in any case.
# Lint compiles each file without it, and so finds a missing include.
target_precompile_headers(precompiled PRIVATE
    <algorithm> <array> <deque> <functional> <map> <memory> <optional> <set> <span> <tuple> <variant> <vector>
    <tl/expected.hpp> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QRegularExpression> <QTimer>
    <QPainter> <QGraphicsItem> <QGraphicsView> <QAction> <QKeyEvent> <QBoxLayout> <QLabel> <QTcpSocket>
    <QDateTime> <QElapsedTimer> <QThread> <QUuid>
    [["gamecore/formats/map_file.h"]] [["gamecore/replay/recording.h"]] [["gamecore/rules/game.h"]])

# Sets how far the release build optimises some targets. Code that spends its time in Qt gains nothing beyond -O1, and
# compiles a quarter faster with it. For menus, dialogs and commands, which wait for people, -Og is enough.
function(fuseyard_optimise level)
    if(NOT MSVC)
        foreach(target ${ARGN})
            target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
        endforeach()
    endif()
endfunction()

function(fuseyard_compile target)
    target_link_libraries(${target} PUBLIC compile_options)
    target_precompile_headers(${target} REUSE_FROM precompiled)
endfunction()

# A static library of the sources in some FOLDERS and LARGE_FOLDERS, without their subfolders. It may include only what
# it USES. MOC says that it declares QObjects. The FOLDERS are compiled as one unit, and each of the LARGE_FOLDERS as
# another. Private names must differ within a unit.
function(fuseyard_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "FOLDERS;LARGE_FOLDERS;USES")
    add_library(${target} STATIC)
    foreach(folder ${arg_FOLDERS} ${arg_LARGE_FOLDERS})
        set(group ${target})
        if(folder IN_LIST arg_LARGE_FOLDERS)
            string(MAKE_C_IDENTIFIER ${folder} group)
        endif()
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REGEX REPLACE "/$" "" folder ${folder})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${sources})
        set_property(GLOBAL APPEND_STRING PROPERTY fuseyard_layers "set(owner_of_${folder} ${target})\n")
    endforeach()
    get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(arg_MOC AND NOT is_multi_config)
        # The code that moc generates joins the unit that has read its headers already.
        set(moc_code ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${moc_code} PROPERTIES GENERATED ON SKIP_AUTOGEN ON UNITY_GROUP ${target})
        target_sources(${target} PRIVATE ${moc_code})
    endif()
    set_target_properties(${target} PROPERTIES
        AUTOMOC ${arg_MOC} OPTIMIZE_DEPENDENCIES ON UNITY_BUILD ${FUSEYARD_UNITY} UNITY_BUILD_MODE GROUP)
    target_link_libraries(${target} PUBLIC ${arg_USES})
    fuseyard_compile(${target})
    set_property(GLOBAL APPEND_STRING PROPERTY fuseyard_layers "set(uses_of_${target} \"${arg_USES}\")\n")
endfunction()

# Adds the test that holds every library's includes to what it USES. Call it after the last library was declared.
function(fuseyard_add_layers_test)
    get_property(libraries GLOBAL PROPERTY fuseyard_layers)
    file(WRITE ${PROJECT_BINARY_DIR}/layers.cmake "${libraries}"
        "set(root \"${PROJECT_SOURCE_DIR}\")\n"
        "set(qt_modules ${qt_modules})\n"
        "set(qt_headers \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_HEADERS}\")\n")
    add_test(NAME layers COMMAND ${CMAKE_COMMAND}
        -DLAYERS=${PROJECT_BINARY_DIR}/layers.cmake -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
endfunction()
