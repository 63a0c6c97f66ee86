cmake_minimum_required(VERSION 3.25)
project(Fuseyard VERSION 1.0.0 LANGUAGES CXX)

option(FUSEYARD_WERROR "Treat compiler warnings as errors" OFF)
option(FUSEYARD_TESTS "Add the targets of the tests and benchmarks" OFF)
option(FUSEYARD_ASSERTIONS "Check preconditions while the program runs" OFF)
option(FUSEYARD_UNITY "Compile each library as one unit or a few, which halves the time of a full build" ON)
set(FUSEYARD_SUITES "." CACHE STRING "Build only the test suites whose paths match this regular expression")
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

set(qt_modules Gui Widgets Network Sql Svg Qml Quick QuickWidgets Multimedia)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core ${qt_modules})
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

include(cmake/Libraries.cmake)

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
    add_subdirectory(tests/threads)
    fuseyard_add_layers_test()
endif()
