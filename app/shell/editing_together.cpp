#include "app/shell/editing_together.h"

#include "app/shell/file_opener.h"
#include "editor/dialogs/dialogs.h"
#include "editor/editor.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/formats/native/native.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QProgressDialog>

namespace fuseyard {
namespace {

constexpr auto inviteTopic = "together-invite";

QByteArray newReplicaId() {
    return QUuid::createUuid().toRfc4122();
}

QByteArray mapSecretIn(const QString& invite) {
    return parseInvite(invite).value_or(Invite()).mapSecret;
}

} // namespace

EditingTogether::EditingTogether(PageSwitcher& pages, Shell& shell, Editor& editor, FileOpener& opener,
                                 QString outboxFolder)
    : m_pages(pages), m_shell(shell), m_editor(editor), m_opener(opener), m_outboxFolder(std::move(outboxFolder)),
      m_playtest(pages, shell) {
    connect(&editor, &Editor::sharingRequested, this, [this](MapView* view) { share(*view); });
    connect(&editor, &Editor::joiningRequested, this, &EditingTogether::join);
    // These are queued, because they change the page, which must not happen inside a QML handler.
    connect(shell.join(), &JoinController::sharedMapRequested, this, &EditingTogether::join, Qt::QueuedConnection);
    connect(shell.host(), &HostController::sharedMapRequested, this, &EditingTogether::join, Qt::QueuedConnection);
}

bool EditingTogether::ensureName() {
    Preferences& preferences = *m_shell.preferences();
    if (preferences.hasPlayerName())
        return true;
    bool accepted = false;
    const QString name = QInputDialog::getText(m_editor.window(), tr("Your name"),
                                               tr("The others see this name at your cursor and in the history:"),
                                               QLineEdit::Normal, {}, &accepted);
    if (accepted)
        preferences.setPlayerName(name);
    return accepted;
}

void EditingTogether::share(MapView& view) {
    if (m_uploading || !ensureName())
        return;
    Map map = view.document().map();
    if (!m_editor.confirmSending(map))
        return;
    const Result<Map> packed = collab::packForSharing(map);
    if (!packed) {
        showError(&view, tr("The map cannot be shared."), packed.error());
        return;
    }
    m_uploading = &view;
    emit view.document().noticeRequested({tr("The map is being shared..."), inviteTopic});
    m_shell.host()->shareMap(hostedNameOf(view.document()), m_shell.preferences()->playerName(), writeNative(*packed),
                             [this, packed = *packed, map](const Result<QJsonObject>& answer) {
                                 MapView* shared = std::exchange(m_uploading, nullptr);
                                 if (shared && answer) {
                                     finishSharing(*shared, packed, map, *answer);
                                 } else if (shared) {
                                     emit shared->document().noticeRequested({{}, inviteTopic});
                                     showError(shared, tr("The map was not shared."), answer.error());
                                 }
                             });
}

void EditingTogether::finishSharing(MapView& view, const Map& packed, const Map& sent, const QJsonObject& answer) {
    const Result<Invite> parsed = parseInvite(answer["owner_invite"].toString());
    if (!parsed || parsed->mapSecret.isEmpty()) {
        showError(&view, tr("The map was not shared."), {tr("the server answered without an invite")});
        return;
    }
    // The panel knows best how its server is reached.
    Invite invite = m_shell.host()->invite();
    invite.mapSecret = parsed->mapSecret;
    invite = reachableFromHere(invite);
    Membership membership{invite.toString(), collab::Owner, collab::MapReplica(newReplicaId(), packed)};
    view.cancelGesture();
    const Map before = collab::withoutPaths(sent);
    if (const Map now = collab::withoutPaths(view.document().map()); now != before)
        membership.replica.submit(tr("Edit"), {before, now});
    SharedMapClient* client = connectTo(invite, membership.replica.id());
    LiveSession& session = attach(view, std::move(membership), Outbox::newFileIn(m_outboxFolder), *client);
    session.rememberInvite(collab::Editor, mapSecretIn(answer["invite"].toString()));
    session.rememberInvite(collab::Viewer, mapSecretIn(answer["view_invite"].toString()));
    session.invite(collab::Editor);
}

void EditingTogether::join(const QString& invite) {
    const auto fail = [this](const Diagnostic& why) {
        showError(m_editor.window(), tr("The shared map cannot be opened."), why);
    };
    const Result<Invite> parsed = parseInvite(invite);
    if (!parsed || parsed->mapSecret.isEmpty()) {
        fail(parsed ? Diagnostic{tr("that is not an invite to a shared map"), tr("Ask its owner for one")}
                    : parsed.error());
        return;
    }
    const Invite reachable = reachableFromHere(*parsed);
    for (LiveSession* session : m_editor.findChildren<LiveSession*>()) {
        if (mapSecretIn(session->membership().invite) == reachable.mapSecret && LiveSession::of(&session->view())) {
            m_editor.showView(session->view());
            m_pages.showEditor();
            return;
        }
    }
    for (const QString& file : Outbox::abandonedIn(m_outboxFolder))
        if (resume(file, reachable.mapSecret))
            return;

    if (!ensureName())
        return;
    delete m_joining;
    const QByteArray replica = newReplicaId();
    SharedMapClient* client = connectTo(reachable, replica);
    m_joining = client;
    // The waiting ends with the first of these signals, and with it the connections to this dialog.
    auto* waiting = new QProgressDialog(tr("Fetching the shared map..."), tr("Cancel"), 0, 0, m_editor.window());
    const auto stopWaiting = [this, client, waiting] {
        client->disconnect(waiting);
        waiting->reset();
        waiting->deleteLater();
        m_joining.clear();
    };
    const auto giveUp = [client, stopWaiting] {
        stopWaiting();
        client->deleteLater();
    };
    constexpr int patienceMilliseconds = 700;
    waiting->setMinimumDuration(patienceMilliseconds);
    waiting->setValue(0);
    connect(client, &QObject::destroyed, waiting, &QObject::deleteLater);
    connect(waiting, &QProgressDialog::canceled, client, giveUp);
    for (const auto signal : {&SharedMapClient::interrupted, &SharedMapClient::refused})
        connect(client, signal, waiting, [giveUp, fail](const QString& reason) {
            giveUp();
            fail({reason});
        });
    connect(client, &SharedMapClient::received, waiting, [=, this](const collab::Message& message) {
        const auto* welcome = std::get_if<collab::Welcome>(&message);
        const Result<Map> map =
            welcome ? collab::readSnapshot(welcome->snapshot) : failure(tr("the server did not send the map"));
        if (!map) {
            giveUp();
            fail(map.error());
            return;
        }
        stopWaiting();
        Membership membership{reachable.toString(), welcome->role, collab::MapReplica(replica, *map)};
        attach(openTab(*map), std::move(membership), Outbox::newFileIn(m_outboxFolder), *client).receive(message);
    });
}

void EditingTogether::resumeUnsent() {
    for (const QString& file : Outbox::abandonedIn(m_outboxFolder))
        resume(file, {});
}

bool EditingTogether::resume(const QString& outboxFile, const QByteArray& secret) {
    Result<Membership> membership = Outbox::read(outboxFile);
    const Result<Invite> invite = membership.and_then([](const Membership& read) { return parseInvite(read.invite); });
    if (!invite && secret.isEmpty())
        showError(m_editor.window(), tr("Unsent edits of a shared map cannot be read."),
                  invite.error().inFile(outboxFile));
    if (!invite || invite->mapSecret.isEmpty() || (!secret.isEmpty() && invite->mapSecret != secret))
        return false;
    MapView& view = openTab(membership->replica.map());
    SharedMapClient* client = connectTo(*invite, membership->replica.id());
    LiveSession& session = attach(view, *std::move(membership), outboxFile, *client);
    const Result<> stored = session.storePendingEdits();
    const QString text =
        stored ? tr("This shared map was opened, because it has edits of yours to send.")
               : tr("Your unsent edits cannot be kept safe from a crash: %1").arg(stored.error().toString());
    emit view.document().noticeRequested({text, "together-outbox"});
    return true;
}

SharedMapClient* EditingTogether::connectTo(const Invite& invite, const QByteArray& replica) {
    return new SharedMapClient({invite, m_shell.preferences()->playerName(), {replica}}, true, this);
}

MapView& EditingTogether::openTab(const Map& map) {
    m_opener.edit({map}, {});
    return *m_editor.view();
}

LiveSession& EditingTogether::attach(MapView& view, Membership membership, const QString& outboxFile,
                                     SharedMapClient& client) {
    auto* session = new LiveSession(view, m_editor.previewers().sprites, std::move(membership), outboxFile);
    const Invite invite = client.login().invite;
    client.setParent(session);
    const auto updateJoin = [session, &client] { client.setJoin(session->membership().replica.join()); };
    updateJoin();
    connect(session, &LiveSession::revisionChanged, &client, updateJoin);
    connect(&client, &SharedMapClient::received, session, &LiveSession::receive);
    connect(&client, &SharedMapClient::interrupted, session, &LiveSession::noteInterruption);
    connect(&client, &SharedMapClient::refused, session, [session](const QString& reason) {
        session->end(tr("The server has ended your stay in the shared map: %1.").arg(reason));
    });
    connect(session, &LiveSession::sendRequested, &client, &SharedMapClient::send);
    connect(session, &LiveSession::reconnectRequested, &client, &SharedMapClient::reconnect);
    connect(session, &LiveSession::inviteReady, this,
            [=, this](int role, const QByteArray& secret) { copyInvite(*session, invite, role, secret); });
    connect(session, &LiveSession::playtestBegan, this,
            [=, this](const collab::Playtest& playtest) { m_playtest.offer(*session, invite, playtest); });
    connect(
        session, &LiveSession::versionRequested, this,
        [this](Map map) {
            map.name = tr("%1 (my version)").arg(map.name).trimmed();
            openTab(map).document().history().resetClean();
        },
        Qt::QueuedConnection);
    return *session;
}

void EditingTogether::copyInvite(LiveSession& session, Invite invite, int role, const QByteArray& secret) {
    const QByteArray copiedSecret = secret.isEmpty() ? invite.mapSecret : secret;
    if (isOwnServer(invite))
        invite = m_shell.host()->localServer().invite();
    invite.mapSecret = copiedSecret;
    QGuiApplication::clipboard()->setText(invite.toString());
    Notice notice{role == collab::Viewer ? tr("An invite is on the clipboard. Whoever opens it can look at this map.")
                                         : tr("An invite is on the clipboard. Whoever opens it can edit this map."),
                  inviteTopic};
    if (QHostAddress(invite.address.host).isLoopback() && isOwnServer(invite)) {
        notice.text +=
            u' ' + tr("It works only on this computer. For others, restart the server for your network or the "
                      "internet in the host panel, and copy the invite again.");
        const auto showPanel = [this] {
            m_pages.showMenu(Shell::Host);
            m_shell.setReturnsToEditor(true);
        };
        notice.choices = {{tr("Host panel"), showPanel}, {tr("OK")}};
    }
    emit session.view().document().noticeRequested(notice);
}

Invite EditingTogether::reachableFromHere(const Invite& invite) const {
    if (!isOwnServer(invite))
        return invite;
    Invite own = m_shell.host()->localServer().ownInvite();
    own.mapSecret = invite.mapSecret;
    return own;
}

bool EditingTogether::isOwnServer(const Invite& invite) const {
    const LocalServer& server = m_shell.host()->localServer();
    if (!server.running())
        return false;
    if (invite.encrypted)
        return invite.fingerprint == server.invite().fingerprint;
    return invite.address == server.invite().address || invite.address == server.ownInvite().address;
}

} // namespace fuseyard
