#pragma once

#include "gamecore/world/world.h"

#include <QByteArray>
#include <QStringList>

#include <tuple>

/// Every message lists its fields once, in `fields`, in their order on the wire. New fields go at the end:
/// a reader ignores what follows the fields that it knows, and leaves at their defaults those that are missing.
namespace fuseyard::protocol {

inline constexpr int version = 1;
inline constexpr quint16 defaultPort = 7643;

enum Category : std::uint8_t { Connection = 0, InGame = 1, Menu = 2 };

/// The two bytes that follow a frame's length.
constexpr int headerOf(Category category, int message) {
    return category << 8 | message;
}

using MatchId = int;
/// The SHA-256 of a map's file.
using MapHash = QByteArray;

struct Hello {
    static constexpr int header = headerOf(Connection, 0);
    int version = 0;
    QString name;
    static auto fields(auto& m) { return std::tie(m.version, m.name); }
};

struct Accept {
    static constexpr int header = headerOf(Connection, 1);
    int version = 0;
    QString name; ///< As the server shows it: cleaned, and different from everyone else's.
    static auto fields(auto& m) { return std::tie(m.version, m.name); }
};

struct Close {
    static constexpr int header = headerOf(Connection, 2);
    QString reason;
    static auto fields(auto& m) { return std::tie(m.reason); }
};

struct Refusal {
    static constexpr int header = headerOf(Connection, 3);
    int request = 0; ///< The header of what is refused.
    QString cause;
    static auto fields(auto& m) { return std::tie(m.request, m.cause); }
};

/// The client sends one every two seconds, and the server sends it back.
struct Ping {
    static constexpr int header = headerOf(Connection, 4);
    static auto fields(auto&) { return std::tie(); }
};

struct OfferedMap {
    MapHash hash;
    QString name; ///< Of its file, without the ending.
    QString title;
    QString game;
    QString mode;
    int size = 0;                    ///< Bytes.
    std::vector<QString> modes = {}; ///< Those worth offering.
    static auto fields(auto& m) { return std::tie(m.hash, m.name, m.title, m.game, m.mode, m.size, m.modes); }
};

enum class Phase : std::uint8_t { Lobby, Playing, Finished };

struct Member {
    PlayerId id = 0;
    QString name;
    QString character;
    bool ready = false;
    bool creator = false;
    int points = 0;
    static auto fields(auto& m) { return std::tie(m.id, m.name, m.character, m.ready, m.creator, m.points); }
};

struct MatchSummary {
    MatchId id = 0;
    OfferedMap map;
    QString mode;
    Phase phase = Phase::Lobby;
    int capacity = 0;
    bool cheats = false;
    int seconds = 0; ///< Left in a match with a clock; else played.
    std::vector<Member> members;
    static auto fields(auto& m) {
        return std::tie(m.id, m.map, m.mode, m.phase, m.capacity, m.cheats, m.seconds, m.members);
    }
};

/// Sent to clients that are in no match, at once and whenever it changes.
struct Listing {
    static constexpr int header = headerOf(Menu, 0);
    std::vector<OfferedMap> maps;
    std::vector<MatchSummary> matches;
    static auto fields(auto& m) { return std::tie(m.maps, m.matches); }
};

struct Create {
    static constexpr int header = headerOf(Menu, 1);
    MapHash map;
    QString mode = {}; ///< Empty for the map's own.
    int capacity = 0;  ///< 0 for the map's own.
    bool cheats = false;
    static auto fields(auto& m) { return std::tie(m.map, m.mode, m.capacity, m.cheats); }
};

struct Join {
    static constexpr int header = headerOf(Menu, 2);
    MatchId match = 0;
    static auto fields(auto& m) { return std::tie(m.match); }
};

struct Setting {
    QString key;
    QString value;
    static auto fields(auto& m) { return std::tie(m.key, m.value); }
};

/// Answers Create and Join. The client fetches the map if it lacks it, then sends Choose.
struct Entered {
    static constexpr int header = headerOf(Menu, 3);
    PlayerId player = 0;
    MatchSummary match;
    std::vector<Setting> settings; ///< The host's, which overrule the map's.
    static auto fields(auto& m) { return std::tie(m.player, m.match, m.settings); }
};

/// Asks for the part of a map that begins at `offset`. One part comes for each request, so a slow client sets the pace.
struct MapRequest {
    static constexpr int header = headerOf(Menu, 4);
    MapHash map;
    int offset = 0;
    static auto fields(auto& m) { return std::tie(m.map, m.offset); }
};

struct MapPart {
    static constexpr int header = headerOf(Menu, 5);
    MapHash map;
    int offset = 0;
    int size = 0; ///< Of the whole map. 0 when the server no longer has it.
    QByteArray bytes;
    static auto fields(auto& m) { return std::tie(m.map, m.offset, m.size, m.bytes); }
};

/// Also tells the server that the client has the map.
struct Choose {
    static constexpr int header = headerOf(Menu, 6);
    QString character;
    bool ready = false;
    static auto fields(auto& m) { return std::tie(m.character, m.ready); }
};

struct Lobby {
    static constexpr int header = headerOf(Menu, 7);
    MatchSummary match;
    static auto fields(auto& m) { return std::tie(m.match); }
};

struct Start {
    static constexpr int header = headerOf(Menu, 8);
    static auto fields(auto&) { return std::tie(); }
};

/// Sent when the held actions change. It names no player: the connection is the player.
struct Input {
    static constexpr int header = headerOf(InGame, 0);
    Actions held = Actions::None;
    static auto fields(auto& m) { return std::tie(m.held); }
};

struct UseCheat {
    static constexpr int header = headerOf(InGame, 1);
    int cheat = 0;
    static auto fields(auto& m) { return std::tie(m.cheat); }
};

struct Leave {
    static constexpr int header = headerOf(InGame, 2);
    static auto fields(auto&) { return std::tie(); }
};

/// Coded against the State before it on this connection; the first of a match, against a blank world.
struct State {
    static constexpr int header = headerOf(InGame, 3);
    QByteArray snapshot;
    static auto fields(auto& m) { return std::tie(m.snapshot); }
};

/// Something for the players of a match to read, such as the count of a vote.
struct Notice {
    static constexpr int header = headerOf(InGame, 4);
    QString text;
    static auto fields(auto& m) { return std::tie(m.text); }
};

using Message = std::variant<Hello, Accept, Close, Refusal, Ping, Listing, Create, Join, Entered, MapRequest, MapPart,
                             Choose, Lobby, Start, Input, UseCheat, Leave, State, Notice>;

} // namespace fuseyard::protocol
