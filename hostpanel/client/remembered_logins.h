#pragma once

#include "hostpanel/net/invite.h"

#include <QJsonObject>

namespace fuseyard {

/// The tokens with which this computer logs in to servers again, in a file that only its user can read. It holds no
/// password. A token belongs to a server's address and key together, so no other server is ever sent it.
class RememberedLogins {
public:
    /// An account, and the token that stands in for its password.
    struct Login {
        QString name;
        QString token;
    };

    explicit RememberedLogins(QString path) : m_path(std::move(path)) {}

    std::optional<Login> find(const Address& address, const Fingerprint& fingerprint) const;
    Result<> store(const Address& address, const Fingerprint& fingerprint, const Login& login) const;
    Result<> remove(const Address& address) const;

private:
    /// Returns the logins by their addresses. A damaged file has none, which costs only typing a password again.
    QJsonObject read() const;
    Result<> write(const QJsonObject& logins) const;

    QString m_path;
};

} // namespace fuseyard
