#pragma once

#include "gamecore/collaboration/shared_map.h"

#include <map>

namespace fuseyard {

/// The folder in a server's data folder that has a folder for each shared map.
inline constexpr auto sharedMapsName = "shared";

/// An invite as the server keeps it. Its secret is random, so a plain hash is enough to hide it.
struct StoredInvite {
    static constexpr int longestList = collab::mostInvites;
    collab::InviteSummary summary;
    QByteArray secretHash;
    static auto fields(auto& m) { return std::tie(m.summary, m.secretHash); }
};

/// All that a server keeps of a shared map besides its journal.
struct SharedMapInfo {
    QString name;
    QString owner = {}; ///< Who has shared it.
    qint64 sharedAt = 0;
    int lastId = 0; ///< Invites and notes are numbered together.
    std::vector<StoredInvite> invites = {};
    std::vector<collab::Note> notes = {};
    static auto fields(auto& m) { return std::tie(m.name, m.owner, m.sharedAt, m.lastId, m.invites, m.notes); }
};

/// What an invite admits to.
struct Grant {
    QString map; ///< The map's id, which is the name of its folder.
    int invite = 0;
    int role = collab::Viewer;
    QString mapName = {};
};

/// The shared maps of a server on the disk, with their invites and notes. A change is on the disk when its function
/// returns. A map's journal is read only when the map is needed.
class SharedMapStore {
public:
    /// Returns a warning for each map that cannot be read. Such a map is left as it is. Opening the folder again, as
    /// after a backup was restored, keeps the invites as they were, so that a revoked one does not come back.
    Warnings open(const QString& dataFolder);

    const std::map<QString, SharedMapInfo>& all() const { return m_infos; }
    Result<QString> idOf(const QString& name) const;
    std::optional<Grant> findInvite(const QByteArray& secret) const;
    bool isValid(const Grant& grant) const;

    /// Returns the new map's id. A name that is taken gets a number.
    Result<QString> add(const QString& name, const Map& map, const collab::Authorship& owner);

    // These require the id of a map that it has.

    Result<> remove(const QString& id);
    Result<> change(const QString& id, const std::function<Result<>(SharedMapInfo&)>& edit);
    /// Returns the secret.
    Result<QByteArray> addInvite(const QString& id, int role, qint64 time);
    Result<> revokeInvite(const QString& id, int invite);
    /// The map stays in memory until it is erased from `loaded`.
    Result<collab::SharedMap*> load(const QString& id, Warnings& warnings);

    std::map<QString, collab::SharedMap>& loaded() { return m_loaded; }

private:
    QString folderOf(const QString& id) const { return m_folder + u'/' + id; }
    Result<> store(const QString& id, const SharedMapInfo& info);

    QString m_folder;
    std::map<QString, SharedMapInfo> m_infos;
    std::map<QString, collab::SharedMap> m_loaded;
};

} // namespace fuseyard
