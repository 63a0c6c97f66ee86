#pragma once

#include "gamecore/protocol/connection_messages.h"
#include "gamecore/protocol/game_messages.h"
#include "gamecore/protocol/menu_messages.h"
#include "gamecore/protocol/service_messages.h"
#include "gamecore/protocol/tournament_messages.h"

#include <variant>

/// The messages between clients and servers, which docs/protocol.md describes.
///
/// Every message lists its fields once, in `fields`, in their order on the wire. New fields go at the end: a reader
/// ignores what follows the fields that it knows, and leaves missing fields at their defaults. A new message needs an
/// unused `header` and an entry in `Message`.
namespace fuseyard::protocol {

/// Any message of the protocol.
using Message =
    std::variant<Hello, Accept, Close, Refusal, Ping, Listing, Create, Join, Entered, MapRequest, MapPart, Choose,
                 Lobby, Start, List, Chat, Vote, Input, UseCheat, Leave, State, Notice, Finish, Search, Found,
                 Dismissed, Call, Reply, Click, Order, TournamentUpdate, Sequence, EditingPart>;

} // namespace fuseyard::protocol
