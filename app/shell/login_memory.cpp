#include "app/shell/login_memory.h"

namespace fuseyard {

LoginMemory::LoginMemory(GameClient& client, const Preferences& preferences, const QString& path, QObject* parent)
    : QObject(parent), m_client(client), m_preferences(preferences), m_logins(path) {
    connect(&client, &GameClient::failed, this, [this](const ConnectionError& error) {
        const GameClient::Login& login = m_client.login();
        if (error.cause == protocol::WrongLogin && login.access == protocol::Remembered)
            report(m_logins.remove(login.invite.address));
    });
}

std::optional<RememberedLogins::Login> LoginMemory::find(const Address& address) const {
    return m_logins.find(address, m_preferences.pins().of(address));
}

QString LoginMemory::nameAt(const QString& address) const {
    const Result<Invite> invite = parseInvite(address);
    return invite ? find(invite->address).value_or(RememberedLogins::Login()).name : QString();
}

bool LoginMemory::complete(GameClient::Login& login) const {
    const std::optional<RememberedLogins::Login> stored = find(login.invite.address);
    if (!stored || !login.secret.isEmpty() || stored->name.compare(login.name, Qt::CaseInsensitive) != 0)
        return false;
    login.access = protocol::Remembered;
    login.secret = stored->token;
    return true;
}

void LoginMemory::pinServerOf(const GameClient& client) {
    const GameClient::Login& login = client.login();
    const Fingerprint& key = client.fingerprints().key;
    m_preferences.pins().set(login.invite.address, client.fingerprints());
    if (login.pinned.isEmpty() || login.pinned == key)
        return;
    if (const auto stored = m_logins.find(login.invite.address, login.pinned))
        report(m_logins.store(login.invite.address, key, *stored));
}

void LoginMemory::noteAccepted() {
    emit changed();
    if (!m_wanted || m_client.login().access != protocol::LogIn)
        return;
    // Whoever logs in here next must choose it again.
    m_wanted = false;
    m_client.rpc().call("remember-login", {}, [this](const Result<QJsonObject>& answer) {
        report(answer.and_then([this](const QJsonObject& json) {
            return m_logins.store(m_client.login().invite.address, m_client.fingerprints().key,
                                  {m_client.accepted().name, json["token"].toString()});
        }));
    });
}

bool LoginMemory::isRemembered() const {
    const std::optional<RememberedLogins::Login> stored = find(m_client.login().invite.address);
    return stored && stored->name == m_client.accepted().name;
}

void LoginMemory::forget(bool everywhere) {
    const Address address = m_client.login().invite.address;
    QJsonObject arguments;
    if (!everywhere)
        arguments["token"] = find(address).value_or(RememberedLogins::Login()).token;
    if (isRemembered())
        report(m_logins.remove(address));
    m_client.rpc().call("forget-login", arguments,
                        [this](const Result<QJsonObject>& answer) { report(answer.map([](const QJsonObject&) {})); });
}

void LoginMemory::report(const Result<>& outcome) {
    if (!outcome)
        emit failed(tr("The remembered login could not be changed: %1").arg(outcome.error().toString()));
    emit changed();
}

} // namespace fuseyard
