#include "hostpanel/client/remembered_logins.h"

#include "gamecore/formats/storage/files.h"

#include <QDir>
#include <QJsonDocument>

namespace fuseyard {

std::optional<RememberedLogins::Login> RememberedLogins::find(const Address& address,
                                                              const Fingerprint& fingerprint) const {
    const QJsonObject login = read().value(address.toString().toLower()).toObject();
    if (login["token"].toString().isEmpty() || login["fingerprint"] != QString(fingerprint.toHex()))
        return std::nullopt;
    return Login{login["name"].toString(), login["token"].toString()};
}

Result<> RememberedLogins::store(const Address& address, const Fingerprint& fingerprint, const Login& login) const {
    QJsonObject logins = read();
    logins[address.toString().toLower()] =
        QJsonObject{{"name", login.name}, {"token", login.token}, {"fingerprint", QString(fingerprint.toHex())}};
    return write(logins);
}

Result<> RememberedLogins::remove(const Address& address) const {
    QJsonObject logins = read();
    logins.remove(address.toString().toLower());
    return write(logins);
}

QJsonObject RememberedLogins::read() const {
    return QJsonDocument::fromJson(readPlainFile(m_path).value_or(QByteArray())).object().value("logins").toObject();
}

Result<> RememberedLogins::write(const QJsonObject& logins) const {
    QDir().mkpath(QFileInfo(m_path).path());
    return writeFile(m_path, QJsonDocument(QJsonObject{{"format", 1}, {"logins", logins}}).toJson(), Readers::Owner);
}

} // namespace fuseyard
