cmake_minimum_required(VERSION 3.25)
project(Fuseyard VERSION 1.0.0 LANGUAGES CXX)

option(FUSEYARD_WERROR "Treat compiler warnings as errors" OFF)
option(FUSEYARD_TESTS "Add the targets of the tests and benchmarks" OFF)
option(FUSEYARD_FUZZ "Add the fuzzer, which needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Programs are compiled as the libraries are, or they could not share their precompiled header.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml-modules)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Network Sql Svg Qml Quick QuickWidgets Multimedia)
find_package(yaml-cpp REQUIRED)
find_package(tl-expected REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
# Its C++ build, in which an error runs destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)

add_library(format_libraries INTERFACE)
target_link_libraries(format_libraries INTERFACE yaml-cpp pugixml::pugixml PkgConfig::rapidjson PkgConfig::zstd ZLIB::ZLIB)

# The moc of Qt 6.4 cannot parse libstdc++'s <concepts> unless this macro is defined first.
file(CONFIGURE OUTPUT moc_prelude.h CONTENT "#define _GLIBCXX_VISIBILITY(x)\n")
set(CMAKE_AUTOMOC_MOC_OPTIONS --include ${PROJECT_BINARY_DIR}/moc_prelude.h)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness, ccache skips everything that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

# GCC shares a precompiled header only among units with the same macros, so every target gets those of every Qt
# module. Linking still follows the real dependencies.
add_library(compile_options INTERFACE)
target_include_directories(compile_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(compile_options INTERFACE Qt6::Core tl::expected)
foreach(module Gui Widgets Network Sql Svg Qml Quick QuickWidgets Multimedia)
    target_include_directories(compile_options SYSTEM INTERFACE $<TARGET_PROPERTY:Qt6::${module},INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(compile_options INTERFACE $<TARGET_PROPERTY:Qt6::${module},INTERFACE_COMPILE_DEFINITIONS>)
endforeach()
if(NOT MSVC)
    target_compile_options(compile_options INTERFACE -Wall -Wextra -Wconversion $<$<BOOL:${FUSEYARD_WERROR}>:-Werror>)
endif()

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE compile_options)
target_precompile_headers(precompiled PRIVATE
    <algorithm> <array> <deque> <functional> <map> <memory> <optional> <set> <span> <tuple> <variant> <vector>
    <tl/expected.hpp> <QCoreApplication> <QDir> <QJsonArray> <QJsonObject> <QRegularExpression> <QTimer>
    <QPainter> <QGraphicsItem> <QGraphicsView> <QAction> <QKeyEvent> <QBoxLayout> <QLabel> <QTcpSocket>)

function(fuseyard_compile target)
    target_link_libraries(${target} PUBLIC compile_options)
    target_precompile_headers(${target} REUSE_FROM precompiled)
endfunction()

# A static library of all the sources in some FOLDERS. MOC says that they declare QObjects.
function(fuseyard_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "FOLDERS;USES")
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE units)
    list(TRANSFORM arg_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${units} ${headers})
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} OPTIMIZE_DEPENDENCIES ON)
    target_link_libraries(${target} PUBLIC ${arg_USES})
    fuseyard_compile(${target})
endfunction()

add_subdirectory(resources)
add_subdirectory(gamecore)
add_subdirectory(editor)
add_subdirectory(hostpanel)
add_subdirectory(app)
add_subdirectory(qml)
add_subdirectory(resources/packaging)
if(FUSEYARD_TESTS OR FUSEYARD_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(FUSEYARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
