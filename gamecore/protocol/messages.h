#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/world/world.h"

#include <QByteArray>
#include <QStringList>

#include <algorithm>
#include <tuple>

/// Every message lists its fields once, in `fields`, in their order on the wire. New fields go at the end:
/// a reader ignores what follows the fields that it knows, and leaves at their defaults those that are missing.
namespace fuseyard::protocol {

inline constexpr int version = 1;
inline constexpr quint16 defaultPort = 7643;
inline constexpr int seatKeptSeconds = 30;

enum Category : std::uint8_t { Connection = 0, InGame = 1, Menu = 2, Service = 3 };

/// The two bytes that follow a frame's length.
constexpr int headerOf(Category category, int message) {
    return category << 8 | message;
}

using MatchId = int;
/// The SHA-256 of a map's file.
using MapHash = QByteArray;

/// How a client comes in. A console logs in only to make Calls, and is no player.
enum Access : std::uint8_t { AsGuest = 0, LogIn = 1, Register = 2, Console = 3 };

struct Hello {
    static constexpr int header = headerOf(Connection, 0);
    int version = 0;
    QString name;
    QString password = {}; ///< The server's, if it has one.
    QByteArray token = {}; ///< From an earlier Accept, to take back the seat of a connection that was lost.
    int access = AsGuest;
    QString secret = {}; ///< The account's password.
    static auto fields(auto& m) { return std::tie(m.version, m.name, m.password, m.token, m.access, m.secret); }
};

struct Accept {
    static constexpr int header = headerOf(Connection, 1);
    int version = 0;
    QString name;  ///< As the server shows it: cleaned, and different from everyone else's.
    int rules = 0; ///< A client with other rules must not predict.
    QByteArray token = {};
    QString server = {}; ///< Its name.
    bool seated = false; ///< The token was good, and an Entered follows.
    int role = 0;        ///< 0 guest, 1 player, 2 moderator, 3 administrator.
    static auto fields(auto& m) { return std::tie(m.version, m.name, m.rules, m.token, m.server, m.seated, m.role); }
};

/// For programs. A number that is not listed counts as Other.
enum Cause : std::uint8_t {
    Other = 0,
    Version = 1,
    Password = 2,
    Full = 3,
    Limit = 4,
    WrongLogin = 5,
    NameTaken = 6,
    Database = 7,
    Banned = 8,
    NoGuests = 9,
    Replaced = 10
};

struct Close {
    static constexpr int header = headerOf(Connection, 2);
    QString reason;
    int cause = Other;
    static auto fields(auto& m) { return std::tie(m.reason, m.cause); }
};

struct Refusal {
    static constexpr int header = headerOf(Connection, 3);
    int request = 0; ///< The header of what is refused.
    QString reason;
    static auto fields(auto& m) { return std::tie(m.request, m.reason); }
};

/// The client sends one every two seconds, and the server sends it back.
struct Ping {
    static constexpr int header = headerOf(Connection, 4);
    int stamp = 0;        ///< Of the client's choice.
    int milliseconds = 0; ///< What the one before took, for the others to see.
    static auto fields(auto& m) { return std::tie(m.stamp, m.milliseconds); }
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
inline constexpr std::array phaseNames{"lobby", "playing", "finished"};

struct Member {
    PlayerId id = 0;
    QString name;
    QString character;
    bool ready = false;
    bool creator = false;
    int points = 0;
    bool spectator = false;
    bool away = false;  ///< Its connection was lost, and its seat is being kept.
    int ping = 0;       ///< Milliseconds.
    int vote = 0;       ///< A place among the choices of Finish, from 1; 0 for none.
    int place = 0;      ///< From 1; 0 for one who is not playing.
    int finishedAt = 0; ///< In ticks; 0 for one who has not.
    int progress = 0;   ///< In a race, the percent of the way that lies behind.
    static auto fields(auto& m) {
        return std::tie(m.id, m.name, m.character, m.ready, m.creator, m.points, m.spectator, m.away, m.ping, m.vote,
                        m.place, m.finishedAt, m.progress);
    }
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
    bool locked = false; ///< By a password.
    bool paused = false;
    bool byTime = false; ///< Its players are ranked by their times and their progress, and not by their points.
    static auto fields(auto& m) {
        return std::tie(m.id, m.map, m.mode, m.phase, m.capacity, m.cheats, m.seconds, m.members, m.locked, m.paused,
                        m.byTime);
    }

    /// Without bots, which give way to people.
    int playerCount() const {
        return static_cast<int>(std::ranges::count_if(
            members, [](const Member& member) { return !member.spectator && !isBot(member.id); }));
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
    QString password = {};
    int bots = 0;     ///< They give way to people.
    int strength = 0; ///< 0 easy, 1 normal, 2 hard.
    static auto fields(auto& m) {
        return std::tie(m.map, m.mode, m.capacity, m.cheats, m.password, m.bots, m.strength);
    }
};

struct Join {
    static constexpr int header = headerOf(Menu, 2);
    MatchId match = 0;
    QString password = {};
    bool spectate = false;
    static auto fields(auto& m) { return std::tie(m.match, m.password, m.spectate); }
};

struct Setting {
    QString key;
    QString value;
    static auto fields(auto& m) { return std::tie(m.key, m.value); }
};

/// Answers Create and Join, and comes again for a rematch or a seat that is taken back.
/// The client fetches the map if it lacks it, then sends Choose.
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
    MapHash map = {}; ///< If given, the choice is void once the match has another.
    static auto fields(auto& m) { return std::tie(m.character, m.ready, m.map); }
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

/// Asks for the Listing now.
struct List {
    static constexpr int header = headerOf(Menu, 9);
    static auto fields(auto&) { return std::tie(); }
};

/// To the sender's match; or, from a client that is in none, to all such. The server fills in `from`.
struct Chat {
    static constexpr int header = headerOf(Menu, 10);
    QString text;
    QString from = {};
    bool announcement = false; ///< From the host, and from no player.
    static auto fields(auto& m) { return std::tie(m.text, m.from, m.announcement); }
};

struct Vote {
    static constexpr int header = headerOf(Menu, 11);
    int choice = 0; ///< As in Member.
    static auto fields(auto& m) { return std::tie(m.choice); }
};

/// The held actions of the next ticks, one entry for each. It names no player: the connection is the player.
struct Input {
    static constexpr int header = headerOf(InGame, 0);
    std::vector<Actions> held;
    std::vector<int> aims = {}; ///< For each of those ticks, degrees plus 1, or 0. Later ticks take the last.
    static auto fields(auto& m) { return std::tie(m.held, m.aims); }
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

/// Coded against the State before it; the first after an Entered, against a blank world.
struct State {
    static constexpr int header = headerOf(InGame, 3);
    int inputs = 0; ///< How many of this client's entries were used since the State before.
    QByteArray snapshot;
    static auto fields(auto& m) { return std::tie(m.inputs, m.snapshot); }
};

/// Something for the players of a match to read, such as the count of a vote.
struct Notice {
    static constexpr int header = headerOf(InGame, 4);
    QString text;
    static auto fields(auto& m) { return std::tie(m.text); }
};

struct Placed {
    int place = 0; ///< From 1. Players who tie share one.
    PlayerId player = 0;
    QString name;
    int points = 0;
    int finishedAt = 0; ///< In ticks; 0 for one who did not.
    bool left = false;  ///< Before the end of the match.
    QString character = {};
    static auto fields(auto& m) {
        return std::tie(m.place, m.player, m.name, m.points, m.finishedAt, m.left, m.character);
    }
};

struct Finish {
    static constexpr int header = headerOf(InGame, 5);
    static constexpr std::size_t longestRanking = 64;
    std::vector<Placed> ranking;
    std::vector<OfferedMap> choices; ///< To vote for. The first is a rematch.
    static auto fields(auto& m) { return std::tie(m.ranking, m.choices); }
};

/// The host has closed the client's match.
struct Dismissed {
    static constexpr int header = headerOf(InGame, 6);
    QString reason;
    static auto fields(auto& m) { return std::tie(m.reason); }
};

/// On a button of the HUD. One that the player does not see is ignored.
struct Click {
    static constexpr int header = headerOf(InGame, 7);
    QString element;
    static auto fields(auto& m) { return std::tie(m.element); }
};

/// One that the game objects to is answered with a Refusal.
struct Order {
    static constexpr int header = headerOf(InGame, 8);
    QString name;
    int x = 0; ///< A cell, as is `y`.
    int y = 0;
    static auto fields(auto& m) { return std::tie(m.name, m.x, m.y); }
};

/// One of the commands of docs/administration.md. Each gets one Reply, not always in order.
struct Call {
    static constexpr int header = headerOf(Service, 0);
    int id = 0; ///< Of the client's choice.
    QString command;
    QByteArray arguments = {}; ///< A JSON object.
    QByteArray payload = {};   ///< Part of a file.
    static auto fields(auto& m) { return std::tie(m.id, m.command, m.arguments, m.payload); }
};

struct Reply {
    static constexpr int header = headerOf(Service, 1);
    int id = 0;
    QString error;          ///< Empty for a success.
    QByteArray result = {}; ///< A JSON object.
    QByteArray payload = {};
    static auto fields(auto& m) { return std::tie(m.id, m.error, m.result, m.payload); }
};

/// These two are datagrams, by which servers on the local network are found.
struct Search {
    static constexpr int header = headerOf(Connection, 5);
    QByteArray padding; ///< Only a search that is longer than its answer gets one.
    static auto fields(auto& m) { return std::tie(m.padding); }
};

struct Found {
    static constexpr int header = headerOf(Connection, 6);
    QString name;
    int port = 0;
    int players = 0;
    int matches = 0;
    bool locked = false;
    QByteArray fingerprint; ///< Empty for a server without TLS.
    static auto fields(auto& m) { return std::tie(m.name, m.port, m.players, m.matches, m.locked, m.fingerprint); }
};

using Message = std::variant<Hello, Accept, Close, Refusal, Ping, Listing, Create, Join, Entered, MapRequest, MapPart,
                             Choose, Lobby, Start, List, Chat, Vote, Input, UseCheat, Leave, State, Notice, Finish,
                             Search, Found, Dismissed, Call, Reply, Click, Order>;

} // namespace fuseyard::protocol
