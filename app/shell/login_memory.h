#pragma once

#include "app/shell/preferences.h"
#include "hostpanel/client/game_client.h"
#include "hostpanel/client/remembered_logins.h"

namespace fuseyard {

/// Has servers remember the player's login if they wish it, and uses such a login when they type no password.
class LoginMemory : public QObject {
    Q_OBJECT
    /// Whether the next login with a password is to be remembered.
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY changed)
    /// Whether this computer remembers the login of the present connection.
    Q_PROPERTY(bool remembered READ isRemembered NOTIFY changed)

public:
    /// The references must outlive it.
    LoginMemory(GameClient& client, const Preferences& preferences, const QString& path, QObject* parent);

    /// Returns the account that is remembered for an address or an invite, or an empty text.
    Q_INVOKABLE QString nameAt(const QString& address) const;
    /// Puts the token into a login that has the remembered name and no password. Returns whether it did.
    bool complete(GameClient::Login& login) const;
    /// Pins the server that has accepted `client`. A login that was remembered for the pin which the server has just
    /// satisfied moves on to the new pin.
    void pinServerOf(const GameClient& client);
    /// Call it when a server has accepted a new connection.
    void noteAccepted();
    bool isRemembered() const;
    /// Revokes this computer's token, or all of the account's.
    Q_INVOKABLE void forget(bool everywhere);

signals:
    void changed();
    void failed(const QString& message);

private:
    std::optional<RememberedLogins::Login> find(const Address& address) const;
    void report(const Result<>& outcome);

    GameClient& m_client;
    const Preferences& m_preferences;
    RememberedLogins m_logins;
    bool m_wanted = false;
};

} // namespace fuseyard
