#pragma once

#include "editor/document/document_sharing.h"
#include "editor/together/outbox.h"
#include "editor/together/presence_display.h"

namespace fuseyard {

/// Makes one tab of the editor a shared map. It knows no network: the application passes it the server's messages, and
/// sends those that it emits.
///
/// The document shows the replica's map. Tools and dialogs remember places and indices, so while one is at work, the
/// document stays as it is apart from painted cells. The replica then moves the finished edit to where it was meant.
class LiveSession final : public QObject, private DocumentSharing {
    Q_OBJECT

public:
    /// The view owns it. The replica must have a map.
    LiveSession(MapView& view, SpriteCache& sprites, Membership membership, const QString& outboxFile);

    /// Returns null unless the view's map is shared.
    static LiveSession* of(const MapView* view);

    MapView& view() { return m_view; }
    PresenceDisplay& presence() { return m_presence; }
    const Membership& membership() const { return m_membership; }
    int role() const { return m_membership.role; }
    bool isConnected() const { return m_membership.replica.isConnected(); }
    int pendingCount() const { return m_membership.replica.pendingCount(); }
    /// The name under which the others know this designer.
    const QString& ownName() const { return m_ownName; }
    const std::deque<collab::ChatLine>& chat() const { return m_chat; }

    void receive(const collab::Message& message);
    void noteInterruption(const QString& reason);
    /// Leaves the document as an ordinary map with unsaved changes, and deletes the session later.
    void end(const QString& explanation);

    /// Sends anything but an edit. Without a connection, it shows a notice and returns false.
    bool request(const collab::Message& message);
    /// It waits until the server has this designer's edits.
    void playtestTogether();
    /// Emits `inviteReady`, as soon as the server has made an invite of that role if none is known yet.
    void invite(int role);
    void rememberInvite(int role, const QByteArray& secret) { m_inviteSecrets[role] = secret; }
    /// Makes sure that the pending edits are on the disk.
    Result<> storePendingEdits() { return m_outbox.writeNow(); }

signals:
    void sendRequested(const fuseyard::collab::Message& message);
    /// The server has sent what makes no sense, so the connection must be made anew.
    void reconnectRequested(const QString& reason);
    /// An empty secret stands for the designer's own invite.
    void inviteReady(int role, const QByteArray& secret);
    void playtestBegan(const fuseyard::collab::Playtest& playtest);
    /// The designer wants to see the map as it was with an edit that could not be applied.
    void versionRequested(const fuseyard::Map& map);
    void ended();

    /// The connection, the role or the number of pending edits has changed.
    void stateChanged();
    void revisionChanged();
    void chatChanged();
    void historyArrived(const fuseyard::collab::History& page);
    void invitesArrived(const fuseyard::collab::Invites& invites);

private:
    Result<Map> prepare(const Map& edited) const override;
    int submit(const QString& label, const Map& before, const Map& after) override;
    std::optional<int> revert(int edit, const QString& label) override;
    Map mapToSave() const override;

    Result<> take(const collab::Welcome& welcome);
    Result<> take(const collab::Update& update);
    Result<> take(const collab::Receipt& receipt) { return m_membership.replica.receive(receipt); }
    void take(const collab::Presence& presence) { m_presence.update(presence); }
    void take(const collab::Departure& departure) { m_presence.remove(departure.designer); }
    void take(const collab::Notes& notes) { m_presence.setNotes(notes.notes); }
    void take(const collab::ChatLine& line);
    void take(const collab::History& page) { emit historyArrived(page); }
    void take(const collab::Invites& invites);
    void take(const collab::NewInvite& invite);
    void take(const collab::Playtest& playtest) { emit playtestBegan(playtest); }
    void take(const collab::Notice& notice);
    template <typename Other>
    void take(const Other&) {}

    /// Follows every change to the replica: it sends, stores and shows what is due.
    void settle();
    void showReplica();
    void showInDocument(bool onlyCells);
    void reportRollback(const Map& before);
    void reportLosses();
    void notify(const Notice& notice);

    MapView& m_view;
    Membership m_membership;
    Map m_unshared; ///< The document's map as it was, with the paths of its files.
    Outbox m_outbox;
    PresenceDisplay m_presence;
    QString m_ownName;
    std::deque<collab::ChatLine> m_chat;
    std::map<int, QByteArray> m_inviteSecrets; ///< By role.
    std::vector<collab::Loss> m_losses;        ///< Those that the designer has not dismissed.
    bool m_wantsPlaytest = false;
    bool m_isInterrupted = false;
    bool m_hasEnded = false;
    QTimer m_showDelay{this};
    /// Many pending edits take long to repeat on each new revision, so then it is done less often.
    int m_pauseMilliseconds = 0;
    QTimer m_panelDelay{this}; ///< The panels need not follow each stroke of each designer.
};

} // namespace fuseyard
