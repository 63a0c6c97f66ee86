#pragma once

#include "app/shell/group_playtest.h"
#include "editor/together/live_session.h"
#include "hostpanel/client/shared_map_client.h"

namespace fuseyard {

class FileOpener;

/// Joins the editor's shared maps to their servers: it shares a map, opens an invite, and brings back the edits that
/// an earlier run could not send.
class EditingTogether final : public QObject {
    Q_OBJECT

public:
    /// The references must outlive it. Unsent edits are kept in `outboxFolder`.
    EditingTogether(PageSwitcher& pages, Shell& shell, Editor& editor, FileOpener& opener, QString outboxFolder);

    /// Opens the shared map of an invite in a tab.
    void join(const QString& invite);
    /// Opens each shared map that has unsent edits.
    void resumeUnsent();

private:
    /// Asks for a name if the designer has none yet. Returns false if they cancel.
    bool ensureName();
    void share(MapView& view);
    void finishSharing(MapView& view, const Map& packed, const Map& sent, const QJsonObject& answer);
    /// Returns whether it has opened the file's map. Unless `secret` is empty, the file's invite must have it.
    bool resume(const QString& outboxFile, const QByteArray& secret);
    SharedMapClient* connectTo(const Invite& invite, const QByteArray& replica);
    MapView& openTab(const Map& map);
    /// The session takes over the client.
    LiveSession& attach(MapView& view, Membership membership, const QString& outboxFile, SharedMapClient& client);
    void copyInvite(LiveSession& session, Invite invite, int role, const QByteArray& secret);
    /// Returns the invite with the addresses at which this program itself reaches the server.
    Invite reachableFromHere(const Invite& invite) const;
    bool isOwnServer(const Invite& invite) const;

    PageSwitcher& m_pages;
    Shell& m_shell;
    Editor& m_editor;
    FileOpener& m_opener;
    QString m_outboxFolder;
    GroupPlaytest m_playtest;
    QPointer<SharedMapClient> m_joining; ///< The connection of an invite whose map has not arrived yet.
    QPointer<MapView> m_uploading;
};

} // namespace fuseyard
