#pragma once

#include "gamecore/protocol/header.h"

#include <QByteArray>
#include <QString>

#include <tuple>

/// The messages that open, keep alive and close a connection, and those that find servers.
namespace fuseyard::protocol {

/// The version of the protocol, which Hello and Accept carry.
inline constexpr int version = 1;
/// What this program can show and play, which Hello carries. Release 1.0 sends nothing there, and so has the level 0.
inline constexpr int featureLevel = 1;
inline constexpr quint16 defaultPort = 7643;
/// How long a server keeps the seat of a player whose connection was lost.
inline constexpr int seatKeptSeconds = 30;

/// How a client logs in. A console only makes Calls, and cannot play. A remembered login gives a token from the
/// command `remember-login` in place of the password. A designer gives the secret of a shared map's invite as the
/// token.
enum Access : std::uint8_t { AsGuest = 0, LogIn = 1, Register = 2, Console = 3, Remembered = 4, Designer = 5 };

/// The first message of a client, which asks to be let in. The server answers with Accept or Close.
struct Hello {
    static constexpr int header = headerOf(Connection, 0);
    int version = 0;
    QString name;
    QString password = {}; ///< The server's password, if it has one.
    QByteArray token = {}; ///< From an earlier Accept, to take back the seat of a connection that was lost.
    int access = AsGuest;
    QString secret = {};    ///< The account's password, or the token of a remembered login.
    int features = 0;       ///< The client's `featureLevel`.
    bool onlyCalls = false; ///< The client will not play, so it gets no seat and replaces no other login.
    static auto fields(auto& m) {
        return std::tie(m.version, m.name, m.password, m.token, m.access, m.secret, m.features, m.onlyCalls);
    }
};

/// Where a server takes datagrams. It is relative to the port that the client dialled, which a router may have changed.
enum DatagramPort : std::uint8_t { NoDatagrams = 0, SamePort = 1, NextPort = 2 };

/// The server's answer to a Hello that it accepts.
struct Accept {
    static constexpr int header = headerOf(Connection, 1);
    int version = 0;
    QString name;  ///< As the server shows it: cleaned, and different from everyone else's.
    int rules = 0; ///< A client with other rules must not predict.
    QByteArray token = {};
    QString server = {}; ///< The server's name.
    bool seated = false; ///< Whether the token was valid, in which case an Entered follows.
    int role = 0;        ///< 0 guest, 1 player, 2 moderator, 3 administrator.
    int datagrams = NoDatagrams;
    static auto fields(auto& m) {
        return std::tie(m.version, m.name, m.rules, m.token, m.server, m.seated, m.role, m.datagrams);
    }
};

/// Why a connection is closed, for programs to act on. A number that is not listed counts as Other.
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
    Replaced = 10,
    NotInvited = 11
};

/// The last message of either end, which says why it closes the connection.
struct Close {
    static constexpr int header = headerOf(Connection, 2);
    QString reason;
    int cause = Other;
    static auto fields(auto& m) { return std::tie(m.reason, m.cause); }
};

/// Tells a client why the server did not carry out a request. The connection stays open.
struct Refusal {
    static constexpr int header = headerOf(Connection, 3);
    int request = 0; ///< The header of the message that is refused.
    QString reason;
    static auto fields(auto& m) { return std::tie(m.request, m.reason); }
};

/// Measures the round trip and keeps the connection alive. The client sends one every two seconds, and the server
/// sends it back.
struct Ping {
    static constexpr int header = headerOf(Connection, 4);
    int stamp = 0;        ///< Any number that the client chooses.
    int milliseconds = 0; ///< The round trip of the previous Ping, for other players to see.
    static auto fields(auto& m) { return std::tie(m.stamp, m.milliseconds); }
};

/// Gives the number of the next State or Input on the connection, after some have gone by datagram.
struct Sequence {
    static constexpr int header = headerOf(Connection, 7);
    int next = 0;
    static auto fields(auto& m) { return std::tie(m.next); }
};

/// A datagram that asks the servers on the local network to answer with Found.
struct Search {
    static constexpr int header = headerOf(Connection, 5);
    QByteArray padding; ///< A server answers only a search that is longer than the answer.
    static auto fields(auto& m) { return std::tie(m.padding); }
};

/// A datagram in which a server describes itself, in answer to a Search.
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

} // namespace fuseyard::protocol
