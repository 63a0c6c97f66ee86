#pragma once

#include "gamecore/protocol/header.h"

#include <QByteArray>
#include <QString>

#include <tuple>

/// The messages of remote calls to a server's commands.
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

} // namespace fuseyard::protocol
