find_package(OpenSSL 3 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

set(sockets $<$<PLATFORM_ID:Windows>:ws2_32> $<$<PLATFORM_ID:Windows>:mswsock>)

fuseyard_library(host_net MOC FOLDERS net net/datagrams USES core_protocol Qt6::Network OpenSSL::SSL Found::nettle)
fuseyard_library(host_sockets FOLDERS sockets USES host_net ${sockets})
fuseyard_library(host_router MOC FOLDERS router USES host_net Found::miniupnpc Found::natpmp)
fuseyard_library(host_client MOC FOLDERS client USES host_net core_session core_collaboration)
fuseyard_library(host_accounts MOC FOLDERS accounts
    USES core_world core_formats Qt6::Network Qt6::Sql OpenSSL::Crypto ICU::i18n ICU::uc Found::argon2
    ${sockets})
# Only its headers are taken, for the reason that accounts/libpq.h gives.
target_include_directories(host_accounts SYSTEM PRIVATE ${libpq_headers})

# The server, from its lowest layer to its highest. None of them has a GUI, and only the two classic ones know a game.
fuseyard_library(server_classic_formats FOLDERS server/classic/formats USES game_platformer)
fuseyard_library(server_base FOLDERS server/telemetry server/library server/config
    USES core_generation core_protocol host_accounts server_classic_formats)
fuseyard_library(server_threads FOLDERS server/threads USES core_base ${sockets})
fuseyard_library(server_matches FOLDERS server/matches USES server_base server_threads)
fuseyard_library(server_admission MOC FOLDERS server/admission USES server_base host_sockets)
fuseyard_library(server_clients FOLDERS server/clients USES server_admission server_matches)
fuseyard_library(server_classic FOLDERS server/classic USES server_clients game_platformer)
fuseyard_library(server_tournaments FOLDERS server/tournaments server/state USES server_clients)
fuseyard_library(server_sharing FOLDERS server/sharing USES server_admission server_matches core_collaboration)
fuseyard_library(server_hosting MOC FOLDERS server/hosting USES server_classic server_tournaments server_sharing)
fuseyard_library(server_admin FOLDERS server/admin USES server_hosting)
fuseyard_library(host_server MOC FOLDERS server server/operations USES server_admin host_router Found::prometheus)

fuseyard_library(host_panel MOC FOLDERS panel USES core_models host_client host_server core_scene Qt6::Quick)

foreach(target host_sockets server_threads)
    target_include_directories(${target} SYSTEM PRIVATE ${asio_headers})
    target_compile_definitions(${target} PRIVATE ASIO_NO_DEPRECATED)
endforeach()

fuseyard_optimise(-O1 host_sockets server_threads server_base server_admission server_hosting server_classic
    server_tournaments server_sharing host_client)
fuseyard_optimise(-Og host_router host_accounts server_classic_formats server_admin host_server host_panel)

# QML sees the types of these two.
qt_extract_metatypes(host_client)
qt_extract_metatypes(host_panel)

# All of the above with all games, for the targets that need everything.
set(everything host_panel gamecore_scene)
add_library(hostpanel INTERFACE)
target_link_libraries(hostpanel INTERFACE ${everything})
set_property(GLOBAL APPEND_STRING PROPERTY fuseyard_layers "set(uses_of_hostpanel \"${everything}\")\n")
