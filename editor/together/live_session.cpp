#include "editor/together/live_session.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/extents.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/map/identity.h"

#include <QApplication>

namespace fuseyard {
namespace {

constexpr auto connectionTopic = "together-connection";
constexpr auto lossesTopic = "together-losses";

} // namespace

LiveSession::LiveSession(MapView& view, SpriteCache& sprites, Membership membership, const QString& outboxFile)
    : QObject(&view), m_view(view), m_membership(std::move(membership)), m_unshared(view.document().map()),
      m_outbox(m_membership, outboxFile), m_presence(view, sprites) {
    constexpr int panelDelayMilliseconds = 400;
    m_showDelay.setSingleShot(true);
    m_panelDelay.setSingleShot(true);
    m_panelDelay.setInterval(panelDelayMilliseconds);
    connect(&m_showDelay, &QTimer::timeout, this, &LiveSession::showReplica);
    connect(&m_panelDelay, &QTimer::timeout, this, [this] {
        if (m_view.document().inGesture() || QApplication::mouseButtons() != Qt::NoButton)
            m_panelDelay.start();
        else
            m_view.document().finishShowingSharedMap();
    });
    connect(&m_presence, &PresenceDisplay::ownPresenceChanged, this, [this](const collab::Presence& presence) {
        if (isConnected())
            emit sendRequested(presence);
    });
    connect(&m_outbox, &Outbox::troubleChanged, this, [this](const QString& error) {
        const QString text = tr("Your unsent edits cannot be kept safe from a crash: %1").arg(error);
        notify({error.isEmpty() ? QString() : text, "together-outbox", {{tr("OK")}}});
    });
    view.cancelGesture();
    view.document().setSharing(this, m_membership.replica.map());
}

LiveSession* LiveSession::of(const MapView* view) {
    if (!view)
        return nullptr;
    for (LiveSession* session : view->findChildren<LiveSession*>(Qt::FindDirectChildrenOnly))
        if (!session->m_hasEnded)
            return session;
    return nullptr;
}

void LiveSession::receive(const collab::Message& message) {
    if (m_hasEnded)
        return;
    const auto takeAny = [this](const auto& specific) {
        if constexpr (std::is_void_v<decltype(this->take(specific))>)
            this->take(specific);
        else if (const Result<> taken = this->take(specific))
            this->settle();
        else
            emit reconnectRequested(taken.error().cause);
    };
    std::visit(takeAny, message);
}

Result<> LiveSession::take(const collab::Welcome& welcome) {
    return m_membership.replica.receive(welcome).map([&] {
        m_membership.role = std::min<int>(welcome.role, collab::Owner);
        m_ownName = excerpt(welcome.author);
        m_isInterrupted = false;
        m_presence.reset();
        // The server sends the lines that it has kept.
        m_chat.clear();
        notify({{}, connectionTopic});
        emit chatChanged();
        emit revisionChanged();
    });
}

Result<> LiveSession::take(const collab::Update& update) {
    return m_membership.replica.receive(update).map([this] { emit revisionChanged(); });
}

void LiveSession::take(const collab::ChatLine& line) {
    constexpr std::size_t linesKept = 200;
    m_chat.push_back({line.text.left(collab::longestNote), excerpt(line.author)});
    if (m_chat.size() > linesKept)
        m_chat.pop_front();
    emit chatChanged();
}

void LiveSession::take(const collab::Invites& invites) {
    // One that is remembered may have been revoked.
    m_inviteSecrets.clear();
    emit invitesArrived(invites);
}

void LiveSession::take(const collab::NewInvite& invite) {
    rememberInvite(invite.role, invite.secret);
    emit inviteReady(invite.role, invite.secret);
}

void LiveSession::take(const collab::Notice& notice) {
    notify({notice.text.left(collab::longestNote), "together-notice"});
}

void LiveSession::noteInterruption(const QString& reason) {
    m_membership.replica.disconnect();
    m_wantsPlaytest = false;
    m_presence.reset();
    if (!std::exchange(m_isInterrupted, true))
        notify({tr("You are offline: %1. You can go on working, and your edits will be applied when the connection is "
                   "back.")
                    .arg(reason),
                connectionTopic,
                {{tr("OK")}}});
    emit stateChanged();
}

void LiveSession::end(const QString& explanation) {
    if (std::exchange(m_hasEnded, true))
        return;
    const int unsent = pendingCount();
    m_showDelay.stop();
    m_panelDelay.stop();
    m_membership.replica.disconnect();
    m_presence.reset();
    m_presence.setNotes({});
    m_view.cancelGesture();
    m_view.document().setSharing(nullptr, collab::withPathsOf(m_unshared, m_membership.replica.map()));
    m_outbox.discard();
    QString text = explanation + u' ' + tr("This tab is now a map of your own.");
    if (unsent > 0)
        text += u' ' + tr("It has edits that the others have not got: %1. Save it to keep them.").arg(unsent);
    notify({text, connectionTopic, {{tr("OK")}}});
    emit ended();
    deleteLater();
}

bool LiveSession::request(const collab::Message& message) {
    if (isConnected())
        emit sendRequested(message);
    else
        notify({tr("That needs the connection to the server.")});
    return isConnected();
}

void LiveSession::playtestTogether() {
    const Document& document = m_view.document();
    m_wantsPlaytest = isConnected() && pendingCount() > 0;
    if (!m_wantsPlaytest)
        request(collab::Playtest{idsOf(document.map().levels).at(document.levelIndex())});
}

void LiveSession::invite(int role) {
    if (this->role() != collab::Owner)
        emit inviteReady(this->role(), {});
    else if (m_inviteSecrets.contains(role))
        emit inviteReady(role, m_inviteSecrets.at(role));
    else
        request(collab::NewInvite{role});
}

Result<Map> LiveSession::prepare(const Map& edited) const {
    if (role() == collab::Viewer)
        return failure(tr("Your invite only lets you look at this map."));
    return collab::withoutPaths(edited);
}

int LiveSession::submit(const QString& label, const Map& before, const Map& after) {
    const int edit = m_membership.replica.submit(label, {before, after});
    settle();
    return edit;
}

std::optional<int> LiveSession::revert(int edit, const QString& label) {
    const std::optional<int> reverting = m_membership.replica.revert(edit, label);
    showInDocument(false);
    settle();
    return reverting;
}

Map LiveSession::mapToSave() const {
    return collab::withPathsOf(m_unshared, m_view.document().map());
}

void LiveSession::settle() {
    if (const std::optional<collab::Submit> next = m_membership.replica.takeSubmission())
        emit sendRequested(*next);
    if (m_wantsPlaytest)
        playtestTogether();
    m_outbox.scheduleWrite();
    if (!m_showDelay.isActive())
        m_showDelay.start(m_pauseMilliseconds);
    reportLosses();
    emit stateChanged();
}

void LiveSession::showReplica() {
    constexpr int retryMilliseconds = 50;
    constexpr int pausePerWork = 4;
    Document& document = m_view.document();
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        m_showDelay.start(retryMilliseconds);
        return;
    }
    QElapsedTimer spent;
    spent.start();
    const MapPatch changes = diff(document.committedMap(), m_membership.replica.map());
    m_pauseMilliseconds = static_cast<int>(pausePerWork * spent.elapsed());
    if (changes.isEmpty())
        return;
    const bool onlyCells = collab::changesOnlyCells(changes);
    if (!onlyCells && (document.inGesture() || m_view.isDragging() || QApplication::mouseButtons() != Qt::NoButton)) {
        m_showDelay.start(retryMilliseconds);
        return;
    }
    showInDocument(onlyCells);
    if (onlyCells && !m_panelDelay.isActive())
        m_panelDelay.start();
}

/// The canvas would fit a level of another size into the view, and take the designer away from their work.
void LiveSession::showInDocument(bool onlyCells) {
    Document& document = m_view.document();
    const auto levelId = [&] { return idsOf(document.map().levels).at(document.levelIndex()); };
    const QString level = levelId();
    const QRect extent = collab::extentOf(document.level());
    const QTransform zoom = m_view.transform();
    const QPointF centre = m_view.visibleArea().center();
    document.showSharedMap(m_membership.replica.map(), onlyCells);
    const QRect newExtent = collab::extentOf(document.level());
    if (newExtent == extent || levelId() != level)
        return;
    m_view.setTransform(zoom);
    m_view.lookAt(centre + QPointF(extent.topLeft() - newExtent.topLeft()) * unitsPerTile);
}

void LiveSession::reportRollback(const Map& before) {
    const auto open = [alive = QPointer(this), before] {
        if (alive)
            emit alive->versionRequested(before);
    };
    notify({tr("The host has restored a backup, so the map has lost what was done after it."),
            "together-rollback",
            {{tr("Open my version"), open}, {tr("OK")}}});
}

void LiveSession::reportLosses() {
    constexpr qsizetype mostLines = 5;
    const std::size_t countBefore = m_losses.size();
    for (collab::Loss& loss : m_membership.replica.takeLosses()) {
        if (loss.isUndo)
            notify({loss.reasons.front()});
        else if (loss.isRollback)
            reportRollback(loss.intended);
        else
            m_losses.push_back(std::move(loss));
    }
    if (m_losses.size() == countBefore)
        return;
    QStringList lines;
    for (const collab::Loss& loss : m_losses)
        for (const QString& reason : loss.reasons)
            lines << loss.label + ": " + reason.left(collab::longestNote);
    lines.removeDuplicates();
    QStringList shown = lines.mid(0, mostLines);
    shown.prepend(tr("Edits of yours that could not be applied in full: %1").arg(countOf(m_losses)));
    std::vector<Notice::Choice> choices{{tr("Open my version"),
                                         [this, alive = QPointer(this), map = m_losses.back().intended] {
                                             if (!alive)
                                                 return;
                                             m_losses.clear();
                                             emit versionRequested(map);
                                         }},
                                        {tr("OK"), [this, alive = QPointer(this)] {
                                             if (alive)
                                                 m_losses.clear();
                                         }}};
    if (lines.size() > mostLines)
        shown << tr("Further reasons: %1. Your version has all of these edits.").arg(lines.size() - mostLines);
    notify({shown.join(u'\n'), lossesTopic, choices});
}

void LiveSession::notify(const Notice& notice) {
    emit m_view.document().noticeRequested(notice);
}

} // namespace fuseyard
