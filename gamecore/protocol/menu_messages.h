#pragma once

#include "gamecore/protocol/header.h"
#include "gamecore/world/input.h"

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <tuple>

/// The messages that list, create and join matches, fetch their maps, and run their lobbies.
namespace fuseyard::protocol {

using MatchId = int;
/// The SHA-256 of a map's file.
using MapHash = QByteArray;

/// Describes a map on which the server lets players start a match.
struct OfferedMap {
    MapHash hash;
    QString name; ///< The name of its file, without the suffix.
    QString title;
    QString game;
    QString mode;
    int size = 0;                    ///< The size of its file in bytes.
    std::vector<QString> modes = {}; ///< The modes that are worth offering on this map.
    QString modeTitle = {};          ///< What the map itself calls `mode`, if anything.
    QString goal = {};               ///< What the map itself says of the goal in `mode`, if anything.
    static auto fields(auto& m) {
        return std::tie(m.hash, m.name, m.title, m.game, m.mode, m.size, m.modes, m.modeTitle, m.goal);
    }
};

/// The stage that a match is in.
enum class Phase : std::uint8_t { Lobby, Playing, Finished };
inline constexpr std::array phaseNames{"lobby", "playing", "finished"};

/// Describes a player, a bot or a spectator in a match.
struct Member {
    PlayerId id = 0;
    QString name;
    QString character;
    bool ready = false;
    bool creator = false;
    int points = 0;
    bool spectator = false;
    bool away = false;  ///< Its connection was lost, and its seat is being kept.
    int ping = 0;       ///< The round trip in milliseconds.
    int vote = 0;       ///< The position of its choice among those of Finish, from 1, or 0 for none.
    int place = 0;      ///< Its rank, from 1, or 0 if it is not playing.
    int finishedAt = 0; ///< The tick at which it reached the goal, or 0 if it has not.
    int progress = 0;   ///< The percentage of the way to the goal that it has covered.
    int team = 0;       ///< 0 none, 1 red, 2 blue. Until it plays, this is the team that it has asked for.
    static auto fields(auto& m) {
        return std::tie(m.id, m.name, m.character, m.ready, m.creator, m.points, m.spectator, m.away, m.ping, m.vote,
                        m.place, m.finishedAt, m.progress, m.team);
    }
};

/// Describes a match for the listing and the lobby.
struct MatchSummary {
    MatchId id = 0;
    OfferedMap map;
    QString mode;
    Phase phase = Phase::Lobby;
    int capacity = 0;
    bool cheats = false;
    int seconds = 0; ///< The time left if the match has a clock, and otherwise the time played.
    std::vector<Member> members;
    bool locked = false; ///< Whether joining needs a password.
    bool paused = false;
    bool byTime = false; ///< Whether players are ranked by time and progress instead of points.
    QString name = {};   ///< What the host calls it. It may be empty.
    bool hosted = false; ///< Whether the host or a tournament opened it, so that players cannot start or pause it.
    bool waitsForHost = false; ///< Whether it stays in the lobby even when all players are ready.
    int round = 0;             ///< The round of the tournament that it belongs to, or 0.
    int length = 0;            ///< The most seconds that a game lasts, or 0 for no limit.
    int voteSeconds = 0;       ///< The time left to vote, or 0 until someone has voted.
    QString pausedBy = {};
    static auto fields(auto& m) {
        return std::tie(m.id, m.map, m.mode, m.phase, m.capacity, m.cheats, m.seconds, m.members, m.locked, m.paused,
                        m.byTime, m.name, m.hosted, m.waitsForHost, m.round, m.length, m.voteSeconds, m.pausedBy);
    }

    /// Counts the people who play. Bots are not counted, because they give up their seats to people.
    int playerCount() const {
        return static_cast<int>(std::ranges::count_if(
            members, [](const Member& member) { return !member.spectator && !isBot(member.id); }));
    }
};

/// The server's maps and matches. Clients that are in no match get it at once, and again whenever it changes.
struct Listing {
    static constexpr int header = headerOf(Menu, 0);
    static constexpr std::size_t mostNames = 64;
    std::vector<OfferedMap> maps;
    std::vector<MatchSummary> matches;
    int online = 0;                  ///< How many players the server has.
    std::vector<QString> names = {}; ///< The first of those who are in no match.
    bool keepsMaps = false;          ///< If it is set, `maps` is empty, and those of the last Listing still hold.
    static auto fields(auto& m) { return std::tie(m.maps, m.matches, m.online, m.names, m.keepsMaps); }
};

/// Asks the server to create a match and to put the client into it.
struct Create {
    static constexpr int header = headerOf(Menu, 1);
    MapHash map;
    QString mode = {}; ///< Empty for the map's default mode.
    int capacity = 0;  ///< 0 for the map's default capacity.
    bool cheats = false;
    QString password = {};
    int bots = 0;     ///< The number of bots, which give up their seats to people.
    int strength = 0; ///< 0 easy, 1 normal, 2 hard.
    static auto fields(auto& m) {
        return std::tie(m.map, m.mode, m.capacity, m.cheats, m.password, m.bots, m.strength);
    }
};

/// Asks the server to put the client into an existing match, or to give a spectator a seat in theirs.
struct Join {
    static constexpr int header = headerOf(Menu, 2);
    MatchId match = 0;
    QString password = {};
    bool spectate = false;
    static auto fields(auto& m) { return std::tie(m.match, m.password, m.spectate); }
};

/// One setting of a map, with its value as text.
struct Setting {
    QString key;
    QString value;
    static auto fields(auto& m) { return std::tie(m.key, m.value); }
};

/// Tells a client that it is in a match. It answers Create and Join, and comes again for a rematch or after a
/// reconnection. The client fetches the map if it lacks it, and then sends Choose.
struct Entered {
    static constexpr int header = headerOf(Menu, 3);
    PlayerId player = 0;
    MatchSummary match;
    std::vector<Setting> settings; ///< The host's settings, which override the map's.
    bool assigned = false;         ///< Whether the host or a tournament gave the seat, without being asked.
    static auto fields(auto& m) { return std::tie(m.player, m.match, m.settings, m.assigned); }
};

/// Asks for the part of a map that begins at `offset`. One part comes for each request, so a slow client sets the pace.
struct MapRequest {
    static constexpr int header = headerOf(Menu, 4);
    MapHash map;
    int offset = 0;
    static auto fields(auto& m) { return std::tie(m.map, m.offset); }
};

/// The server's answer to a MapRequest.
struct MapPart {
    static constexpr int header = headerOf(Menu, 5);
    MapHash map;
    int offset = 0;
    int size = 0; ///< The size of the whole map, or 0 if the server no longer has it.
    QByteArray bytes;
    static auto fields(auto& m) { return std::tie(m.map, m.offset, m.size, m.bytes); }
};

/// Chooses a character and says whether the player is ready. It also tells the server that the client has the map.
struct Choose {
    static constexpr int header = headerOf(Menu, 6);
    QString character;
    bool ready = false;
    MapHash map = {}; ///< If given, the choice is ignored once the match has moved to another map.
    int team = 0;     ///< The team that the player asks for, numbered like `Member::team`.
    static auto fields(auto& m) { return std::tie(m.character, m.ready, m.map, m.team); }
};

/// Tells the members of a match that its summary has changed.
struct Lobby {
    static constexpr int header = headerOf(Menu, 7);
    MatchSummary match;
    static auto fields(auto& m) { return std::tie(m.match); }
};

/// Asks the server to start the client's match.
struct Start {
    static constexpr int header = headerOf(Menu, 8);
    static auto fields(auto&) { return std::tie(); }
};

/// Asks for the Listing now.
struct List {
    static constexpr int header = headerOf(Menu, 9);
    static auto fields(auto&) { return std::tie(); }
};

/// A line of chat. It goes to the sender's match, or, if the sender is in none, to all clients that are in none. The
/// server fills in `from`.
struct Chat {
    static constexpr int header = headerOf(Menu, 10);
    QString text;
    QString from = {};
    bool announcement = false; ///< Whether it comes from the host instead of a player.
    static auto fields(auto& m) { return std::tie(m.text, m.from, m.announcement); }
};

/// Votes for one of the maps that Finish offered.
struct Vote {
    static constexpr int header = headerOf(Menu, 11);
    int choice = 0; ///< Numbered like `Member::vote`.
    static auto fields(auto& m) { return std::tie(m.choice); }
};

} // namespace fuseyard::protocol
