# Finds the libraries that have no CMake package on every system. CMAKE_PREFIX_PATH says where else to look.

# Makes the target Found::NAME from a HEADER, which may lie in one of the SUBFOLDERS, and the first of the LIBRARIES that
# exists.
function(fuseyard_find name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER" "SUBFOLDERS;LIBRARIES")
    add_library(Found::${name} INTERFACE IMPORTED)
    find_path(${name}_headers ${arg_HEADER} PATH_SUFFIXES ${arg_SUBFOLDERS} REQUIRED)
    target_include_directories(Found::${name} INTERFACE ${${name}_headers})
    if(arg_LIBRARIES)
        find_library(${name}_library NAMES ${arg_LIBRARIES} REQUIRED)
        target_link_libraries(Found::${name} INTERFACE ${${name}_library})
    endif()
endfunction()

fuseyard_find(argon2 HEADER argon2.h LIBRARIES argon2)
fuseyard_find(asio HEADER asio.hpp)
fuseyard_find(libpq HEADER libpq-fe.h SUBFOLDERS postgresql pgsql)
fuseyard_find(miniupnpc HEADER miniupnpc/miniupnpc.h LIBRARIES miniupnpc)
fuseyard_find(natpmp HEADER natpmp.h LIBRARIES natpmp)
fuseyard_find(nettle HEADER nettle/gcm.h LIBRARIES nettle)
fuseyard_find(prometheus HEADER prometheus/registry.h LIBRARIES prometheus-cpp-core)
fuseyard_find(rapidjson HEADER rapidjson/reader.h)
fuseyard_find(sdl HEADER SDL_gamecontroller.h SUBFOLDERS SDL2 LIBRARIES SDL2)
fuseyard_find(sndfile HEADER sndfile.h LIBRARIES sndfile)
fuseyard_find(zstd HEADER zstd.h LIBRARIES zstd)

# Lua must be compiled as C++, so that a script's error runs destructors. Not every system has such a build.
set(FUSEYARD_LUA_SOURCES "" CACHE PATH "The folder src of Lua 5.4, to compile it here instead of using an installed one")
if(FUSEYARD_LUA_SOURCES)
    file(GLOB lua_sources ${FUSEYARD_LUA_SOURCES}/l*.c)
    list(FILTER lua_sources EXCLUDE REGEX "/(lua|luac|ltests)[.]c$")
    set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
    add_library(own_lua STATIC ${lua_sources})
    target_include_directories(own_lua SYSTEM PUBLIC ${FUSEYARD_LUA_SOURCES})
    add_library(Found::lua ALIAS own_lua)
else()
    fuseyard_find(lua HEADER lualib.h SUBFOLDERS lua5.4 lua54 lua LIBRARIES lua5.4-c++ lua++5.4 lua-c++ lua++)
endif()
