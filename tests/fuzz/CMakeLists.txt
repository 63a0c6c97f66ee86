add_library(fuzz_targets STATIC targets.cpp datagram_target.cpp patch_target.cpp entry.cpp)
target_link_libraries(fuzz_targets PUBLIC hostpanel)
fuseyard_compile(fuzz_targets)

if(FUSEYARD_FUZZ)
    add_executable(fuzzer entry.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
