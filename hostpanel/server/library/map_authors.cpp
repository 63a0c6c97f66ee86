#include "hostpanel/server/library/map_authors.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace fuseyard {

Result<MapAuthor> MapAuthor::of(AccountId account, const QString& key) {
    constexpr int shortestKey = 32;
    if (key.isEmpty())
        return MapAuthor{account};
    if (key.size() < shortestKey)
        return failure(phrase("\"author-key\" must have at least %1 characters", shortestKey));
    // A key is random and long, so it needs neither salt nor a slow hash.
    const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256);
    return MapAuthor{account, QString::fromLatin1(hash.toHex())};
}

bool MapAuthor::isSameAs(const MapAuthor& other) const {
    const bool hasSameAccount = account != 0 && account == other.account;
    const bool hasSameKey = !keyHash.isEmpty() && keyHash == other.keyHash;
    return hasSameAccount || hasSameKey;
}

Result<MapAuthors> readMapAuthors(const QString& path) {
    if (!QFileInfo::exists(path))
        return MapAuthors();
    return readPlainFile(path).and_then([&](const QByteArray& bytes) -> Result<MapAuthors> {
        const QJsonObject root = QJsonDocument::fromJson(bytes).object();
        if (root["format"] != 1 || !root["maps"].isObject())
            return failure(phrase("the server's file %1 is damaged, or has a newer format: ask the host to restore it",
                                  QFileInfo(path).fileName()));
        const QJsonObject maps = root["maps"].toObject();
        MapAuthors authors;
        for (const QString& name : maps.keys())
            authors[name] = {maps[name][u"account"].toInteger(), maps[name][u"key_hash"].toString()};
        return authors;
    });
}

Result<> writeMapAuthors(const QString& path, const MapAuthors& authors) {
    QJsonObject maps;
    for (const auto& [name, author] : authors)
        maps[name] = QJsonObject{{"account", author.account}, {"key_hash", author.keyHash}};
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, QJsonDocument(QJsonObject{{"format", 1}, {"maps", maps}}).toJson());
}

} // namespace fuseyard
