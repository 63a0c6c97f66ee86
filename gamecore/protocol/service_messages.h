#pragma once

#include "gamecore/protocol/header.h"

#include <QByteArray>
#include <QString>

#include <tuple>

/// The messages of remote calls to a server's commands, and the one that carries editing together.
namespace fuseyard::protocol {

/// Calls one of the commands of docs/administration.md. Each Call gets one Reply, but not always in order.
struct Call {
    static constexpr int header = headerOf(Service, 0);
    int id = 0; ///< Any number that the client chooses.
    QString command;
    QByteArray arguments = {}; ///< A JSON object.
    QByteArray payload = {};   ///< Part of a file.
    static auto fields(auto& m) { return std::tie(m.id, m.command, m.arguments, m.payload); }
};

/// The answer to the Call with the same `id`.
struct Reply {
    static constexpr int header = headerOf(Service, 1);
    int id = 0;
    QString error;          ///< Empty for a success.
    QByteArray result = {}; ///< A JSON object.
    QByteArray payload = {};
    static auto fields(auto& m) { return std::tie(m.id, m.error, m.result, m.payload); }
};

/// Carries a message of gamecore/collaboration between a designer and the server, or a part of a long one.
struct EditingPart {
    static constexpr int header = headerOf(Service, 2);
    QByteArray bytes;
    bool more = false; ///< The next part continues the same message.
    static auto fields(auto& m) { return std::tie(m.bytes, m.more); }
};

} // namespace fuseyard::protocol
