#pragma once

#include "gamecore/protocol/messages.h"
#include "hostpanel/net/address.h"
#include "hostpanel/net/tls.h"

#include <QList>

namespace fuseyard {

/// All that a player needs to find a server, to trust it, and to join a match on it.
struct Invite {
    /// The most addresses that an invite may hold, since a client connects to all of them.
    static constexpr qsizetype maxAddresses = 8;

    Address address;              ///< The server is remembered by this address, whichever one answers.
    Fingerprint fingerprint = {}; ///< That of the certificate. It is empty when it is not known.
    protocol::MatchId match = 0;  ///< 0 for none.
    bool encrypted = true;
    Fingerprint key = {};             ///< That of the public key, which outlasts a renewal. It may be empty too.
    QList<Address> alternatives = {}; ///< Further addresses of the same server.
    QByteArray mapSecret = {};        ///< If it is set, the invite admits a designer to a shared map.

    /// Returns `address` and then the alternatives.
    QList<Address> addresses() const { return QList{address} + alternatives; }
    /// Makes `first` the address, and the former address the first alternative.
    void prepend(const Address& first);
    bool hasFingerprint() const { return !fingerprint.isEmpty() || !key.isEmpty(); }
    void setFingerprints(const Fingerprints& fingerprints);

    /// Returns fuseyard://HOST:PORT/MATCH#FINGERPRINT/key=KEY/also=HOST:PORT/map=SECRET. Version 1.0 reads it up to the
    /// key.
    QString toString() const;
};

/// Parses a bare address or an invite. An invite may stand in the middle of other text.
Result<Invite> parseInvite(const QString& text);

/// Returns a fingerprint as invites and messages show it.
QString fingerprintText(const Fingerprint& fingerprint);

} // namespace fuseyard
