find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

# Its other macros hold the paths of this checkout, which no test uses and which would defeat ccache.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Qt Test adds macros of its own, so these targets need a precompiled header of their own.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC app_window uiplugin Qt6::Test rapidcheck)
if(FUSEYARD_ASSERTIONS AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The tests' own code takes longer to optimise than to run.
    target_compile_options(test_support PUBLIC -O0)
endif()
# Only one unit sees these absolute paths, so that ccache can serve all others to a checkout in another folder.
file(GENERATE OUTPUT generated/test_paths.h CONTENT
    "#define FUSEYARD_PROGRAM \"$<TARGET_FILE:fuseyard>\"\n#define FUSEYARD_TEST_DATA \"${CMAKE_CURRENT_SOURCE_DIR}/data\"\n")
target_include_directories(test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_precompile_headers(test_support PRIVATE
    <algorithm> <deque> <functional> <map> <memory> <optional> <set> <span> <variant> <tl/expected.hpp>
    <QTest> <QJsonArray> <QJsonObject> <QTemporaryDir> <QGraphicsView> <QMainWindow> <QTcpServer> <QQuickItem>)

# One program holds every suite, and CTest runs each suite in a process of its own.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(FILTER suites INCLUDE REGEX "${FUSEYARD_SUITES}")
add_executable(all_tests main.cpp faults/failing_disk.cpp ${suites})
target_link_libraries(all_tests PRIVATE test_support fuzz_targets)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    # From this version on, QTRY_VERIFY itself narrows its timeout to an int. A source's options come after its target's.
    set_source_files_properties(${suites} ${support} PROPERTIES COMPILE_OPTIONS -Wno-conversion)
endif()
target_precompile_headers(all_tests REUSE_FROM test_support)
# AUTOMOC would not notice an old file that joins the list.
file(CONFIGURE OUTPUT suites.txt CONTENT "${suites}")
set_target_properties(all_tests PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/suites.txt)
set_target_properties(all_tests PROPERTIES UNITY_BUILD ${FUSEYARD_UNITY} UNITY_BUILD_MODE GROUP)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes each file of a unity unit for a header that others may include too.
    target_compile_options(all_tests PRIVATE -Wno-subobject-linkage)
endif()
add_dependencies(all_tests fuseyard thread_check)
foreach(suite ${suites})
    string(REPLACE "_test.cpp" "" name ${suite})
    # The suites of a folder are compiled as one unit, so their private names must differ.
    cmake_path(GET suite PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${suite} PROPERTIES UNITY_GROUP ${group})
    if(name MATCHES "^hostpanel/router/")
        # These search for a router, which they may do only in a closed network of their own.
        add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/hostpanel/router/home-network
            ${PROJECT_SOURCE_DIR}/build/miniupnpd/usr/sbin/miniupnpd $<TARGET_FILE:all_tests> ${name})
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
    else()
        add_test(NAME ${name} COMMAND all_tests ${name})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000 SKIP_REGULAR_EXPRESSION "SKIP +: .*initTestCase")
endforeach()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench EXCLUDE_FROM_ALL ${benchmarks})
target_link_libraries(bench PRIVATE test_support benchmark::benchmark)
target_precompile_headers(bench REUSE_FROM test_support)
add_dependencies(bench fuseyard)

add_executable(soak EXCLUDE_FROM_ALL soak/crowd.cpp soak/design_team.cpp soak/main.cpp)
target_link_libraries(soak PRIVATE test_support)
target_precompile_headers(soak REUSE_FROM test_support)
add_dependencies(soak fuseyard)

# What clang-tidy needs to parse the sources.
add_custom_target(generated_sources)
add_dependencies(generated_sources all_tests_autogen)
