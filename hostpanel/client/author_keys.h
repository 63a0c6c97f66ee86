#pragma once

#include "hostpanel/net/invite.h"

namespace fuseyard {

/// The secrets by which servers recognise this computer as the author of the maps that it has submitted. They are in a
/// file that only its user can read. Each server gets a key of its own, so it cannot pose as the author elsewhere.
class AuthorKeys {
public:
    explicit AuthorKeys(QString path) : m_path(std::move(path)) {}

    /// Returns the key for a server that the user trusts, and first stores a new one if there is none. A server keeps
    /// its key when it moves to another address or renews its certificate. Without TLS, the fingerprint is empty.
    Result<QString> keyFor(const Address& address, const Fingerprint& fingerprint) const;

private:
    QString m_path;
};

} // namespace fuseyard
