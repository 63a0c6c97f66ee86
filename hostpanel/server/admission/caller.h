#pragma once

#include "hostpanel/accounts/account_snapshot.h"

namespace fuseyard {

/// Who is at the other end of a connection, or at the server's own window, and the state of their calls.
struct Caller {
    Account account; ///< For a guest or the owner, only the name and the role are set.
    QHostAddress address = {};
    bool owner = false;                   ///< It is the program that runs the server.
    bool gavePassword = false;            ///< It has logged in with its account's password, and not with a token.
    QString nextHash = {};                ///< The hash of a password that it is changing to, which must not log it out.
    QByteArray upload = {};               ///< The parts of a map that it has sent so far.
    int unanswered = 0;                   ///< The calls whose replies have not been sent.
    std::vector<QByteArray> replies = {}; ///< Frames that its connection has yet to send.

    /// The owner can moderate from a player's connection too, whichever account that has.
    Role role() const { return owner ? std::max(account.role, Role::Moderator) : account.role; }
};

using CallerPtr = std::shared_ptr<Caller>;

} // namespace fuseyard
