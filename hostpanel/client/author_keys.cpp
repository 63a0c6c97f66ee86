#include "hostpanel/client/author_keys.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace fuseyard {
namespace {

/// A damaged file is never replaced, because its keys cannot be made again.
Result<QJsonArray> readAuthorKeys(const QString& path) {
    if (!QFileInfo::exists(path))
        return QJsonArray();
    return readPlainFile(path).and_then([&](const QByteArray& bytes) -> Result<QJsonArray> {
        const QJsonObject root = QJsonDocument::fromJson(bytes).object();
        if (root["format"] != 1 || !root["servers"].isArray())
            return failure({phrase("the file is damaged, or has a newer format than this program reads"),
                            phrase("Restore it, or delete it to submit maps as a new author"), path});
        return root["servers"].toArray();
    });
}

/// Returns an empty text if no server has that value.
QString latestKeyWith(const QJsonArray& servers, const char* field, const QString& value) {
    QString key;
    for (const QJsonValue server : servers)
        if (!value.isEmpty() && server[field] == value)
            key = server["key"].toString();
    return key;
}

QString newAuthorKey() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex());
}

} // namespace

Result<QString> AuthorKeys::keyFor(const Address& address, const Fingerprint& fingerprint) const {
    Result<QJsonArray> servers = readAuthorKeys(m_path);
    if (!servers)
        return failure(servers.error());
    const QString place = address.toString().toLower();
    const QString identity = QString::fromLatin1(fingerprint.toHex());
    QString key = latestKeyWith(*servers, "fingerprint", identity);
    if (key.isEmpty())
        key = latestKeyWith(*servers, "address", place);
    if (key.isEmpty())
        key = newAuthorKey();

    const QJsonObject server{{"address", place}, {"fingerprint", identity}, {"key", key}};
    if (servers->contains(server))
        return key;
    servers->append(server);
    QDir().mkpath(QFileInfo(m_path).path());
    const QJsonDocument document(QJsonObject{{"format", 1}, {"servers", *servers}});
    return writeFile(m_path, document.toJson(), Readers::Owner).map([&] { return key; });
}

} // namespace fuseyard
