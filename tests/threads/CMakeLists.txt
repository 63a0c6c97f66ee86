# It needs no GUI and no event loop, so that ThreadSanitizer can run it.
add_executable(thread_check thread_check.cpp ../support/raw_socket.cpp)
target_link_libraries(thread_check PRIVATE server_clients gamecore)
fuseyard_compile(thread_check)
add_test(NAME threads COMMAND thread_check)
