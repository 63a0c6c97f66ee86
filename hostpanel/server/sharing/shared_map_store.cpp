#include "hostpanel/server/sharing/shared_map_store.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/stored_records.h"
#include "gamecore/formats/storage/durable_io.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"

#include <QCryptographicHash>
#include <QDir>

namespace fuseyard {
namespace {

constexpr collab::StoredFormat infoFormat{"fuseyard shared map", 1};
/// A folder is a shared map once it has this file, which is written last and removed first.
constexpr auto infoName = "/info";
constexpr int mostSharedMaps = 1000;

QByteArray hashOfSecret(const QByteArray& secret) {
    return QCryptographicHash::hash(secret, QCryptographicHash::Sha256);
}

} // namespace

Warnings SharedMapStore::open(const QString& dataFolder) {
    if (const QString folder = QDir(dataFolder).filePath(sharedMapsName); std::exchange(m_folder, folder) != folder)
        m_infos.clear();
    const std::map<QString, SharedMapInfo> before = std::exchange(m_infos, {});
    m_loaded.clear();
    Warnings warnings;
    for (const QString& id : QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString path = folderOf(id) + infoName;
        if (!QFileInfo::exists(path))
            continue;
        if (const auto info = collab::readRecordFile<SharedMapInfo>(path, infoFormat))
            m_infos[id] = *info;
        else
            warnings.push_back(info.error());
    }
    for (const auto& [id, old] : before) {
        const auto keepInvites = [&old = old](SharedMapInfo& info) -> Result<> {
            info.invites = old.invites;
            info.lastId = std::max(info.lastId, old.lastId);
            return {};
        };
        if (const Result<> kept = m_infos.contains(id) ? change(id, keepInvites) : Result<>(); !kept)
            warnings.push_back(kept.error());
    }
    return warnings;
}

Result<QString> SharedMapStore::idOf(const QString& name) const {
    for (const auto& [id, info] : m_infos)
        if (info.name == name)
            return id;
    return failure(phrase("there is no shared map \"%1\"", excerpt(name)));
}

std::optional<Grant> SharedMapStore::findInvite(const QByteArray& secret) const {
    const QByteArray hash = hashOfSecret(secret);
    for (const auto& [id, info] : m_infos)
        for (const StoredInvite& invite : info.invites)
            if (invite.secretHash == hash)
                return Grant{id, invite.summary.id, invite.summary.role, info.name};
    return std::nullopt;
}

bool SharedMapStore::isValid(const Grant& grant) const {
    const auto info = m_infos.find(grant.map);
    const auto isIt = [&](const StoredInvite& invite) { return invite.summary.id == grant.invite; };
    return info != m_infos.end() && std::ranges::any_of(info->second.invites, isIt);
}

Result<QString> SharedMapStore::add(const QString& name, const Map& map, const collab::Authorship& owner) {
    constexpr int longestName = 60;
    if (m_folder.isEmpty())
        return failure(phrase("the server has not opened its data folder"));
    if (countOf(m_infos) >= mostSharedMaps)
        return failure(phrase("a server shares at most %1 maps", mostSharedMaps), phrase("Stop sharing one"));
    const QString cleaned = cleanText(name, longestName);
    const QString wanted = cleaned.isEmpty() ? QString("map") : cleaned;
    SharedMapInfo info{wanted, owner.name, owner.time};
    for (int number = 2; idOf(info.name); ++number)
        info.name = wanted + u'-' + QString::number(number);

    QString id = newToken().toHex();
    if (!QDir().mkpath(folderOf(id)))
        return storage::cannotWrite(folderOf(id), phrase("the folder cannot be made"));
    const Result<> stored = collab::SharedMap::create(folderOf(id), map, owner)
                                .and_then([&](const collab::SharedMap&) { return storage::syncFolder(m_folder); })
                                .and_then([&] { return storage::syncFolder(QFileInfo(m_folder).path()); })
                                .and_then([&] { return store(id, info); });
    if (stored)
        return id;
    QDir(folderOf(id)).removeRecursively();
    return failure(stored.error());
}

Result<> SharedMapStore::remove(const QString& id) {
    Q_ASSERT(m_infos.contains(id));
    if (QFile file(folderOf(id) + infoName); !file.remove())
        return storage::cannotWrite(file.fileName(), file.errorString());
    m_infos.erase(id);
    m_loaded.erase(id);
    Result<> synced = storage::syncFolder(folderOf(id));
    QDir(folderOf(id)).removeRecursively();
    return synced;
}

Result<> SharedMapStore::change(const QString& id, const std::function<Result<>(SharedMapInfo&)>& edit) {
    SharedMapInfo info = m_infos.at(id);
    return edit(info).and_then([&] { return store(id, info); });
}

Result<QByteArray> SharedMapStore::addInvite(const QString& id, int role, qint64 time) {
    Q_ASSERT(hasIndex(collab::roleNames, role));
    QByteArray secret = newToken();
    const auto add = [&](SharedMapInfo& info) -> Result<> {
        if (countOf(info.invites) >= collab::mostInvites)
            return failure(phrase("a map has at most %1 invites", collab::mostInvites), phrase("Revoke one"));
        ++info.lastId;
        info.invites.push_back({{info.lastId, role, time}, hashOfSecret(secret)});
        return {};
    };
    return change(id, add).map([&] { return secret; });
}

Result<> SharedMapStore::revokeInvite(const QString& id, int invite) {
    return change(id, [&](SharedMapInfo& info) -> Result<> {
        if (std::erase_if(info.invites, [&](const StoredInvite& each) { return each.summary.id == invite; }) == 0)
            return failure(phrase("the map has no invite %1", invite));
        return {};
    });
}

Result<collab::SharedMap*> SharedMapStore::load(const QString& id, Warnings& warnings) {
    Q_ASSERT(m_infos.contains(id));
    if (const auto found = m_loaded.find(id); found != m_loaded.end())
        return &found->second;
    Result<collab::SharedMap> opened = collab::SharedMap::open(folderOf(id), warnings);
    if (!opened)
        return failure(opened.error());
    return &m_loaded.emplace(id, *std::move(opened)).first->second;
}

Result<> SharedMapStore::store(const QString& id, const SharedMapInfo& info) {
    return writeFile(folderOf(id) + infoName, infoFormat.heading() + collab::storedRecord(info), Readers::Owner)
        .map([&] { m_infos[id] = info; });
}

} // namespace fuseyard
