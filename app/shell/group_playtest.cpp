#include "app/shell/group_playtest.h"

#include "editor/together/live_session.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fuseyard {
namespace {

constexpr auto playtestTopic = "together-playtest";

/// The rest of what is being typed would go to the game.
bool isTyping(const QWidget& view) {
    const QWidget* focused = view.window()->focusWidget();
    const auto* line = qobject_cast<const QLineEdit*>(focused);
    const auto* text = qobject_cast<const QPlainTextEdit*>(focused);
    return (line && line->isModified() && !line->text().isEmpty()) || (text && !text->isReadOnly());
}

} // namespace

GroupPlaytest::GroupPlaytest(PageSwitcher& pages, Shell& shell)
    : m_pages(pages), m_shell(shell), m_client(shell.join()->client()) {
    // These are queued, so that the client and the other pages have finished with each change first.
    connect(&m_client, &GameClient::stateChanged, this, &GroupPlaytest::followClient, Qt::QueuedConnection);
    connect(&m_client, &GameClient::failed, this, [this](const ConnectionError& error) { finish(error.reason); });
    connect(
        &m_client, &GameClient::refused, this,
        [this](const QString& cause) {
            if (!m_hasEntered)
                finish(cause);
        },
        Qt::QueuedConnection);
}

void GroupPlaytest::offer(LiveSession& session, const Invite& server, const collab::Playtest& playtest) {
    const bool isFree = session.view().isVisible() && !QApplication::activeModalWidget() && !isTyping(session.view()) &&
                        m_client.state() == GameClient::State::Offline;
    if (isFree || m_playtest || playtest.starter == session.ownName()) {
        enter(session, server, playtest);
        return;
    }
    const auto join = [this, alive = QPointer(&session), server, playtest] {
        if (alive)
            enter(*alive, server, playtest);
    };
    emit session.view().document().noticeRequested(
        {tr("%1 has begun a playtest together.").arg(excerpt(playtest.starter)),
         playtestTopic,
         {{tr("Join it"), join}, {tr("Not now")}}});
}

void GroupPlaytest::enter(LiveSession& session, const Invite& server, const collab::Playtest& playtest) {
    // A stroke that is under way is kept.
    session.view().document().commit(tr("Edit"));
    session.view().cancelGesture();
    m_client.close();
    m_pages.showEditor();
    m_session = &session;
    m_playtest = playtest;
    m_shell.join()->setPlaytest(playtest.starter == session.ownName() ? JoinController::PlaytestStarter
                                                                      : JoinController::PlaytestGuest);
    m_hasAskedToJoin = false;
    m_hasEntered = false;
    m_hasPlayed = false;
    m_client.open({.invite = server, .name = session.ownName(), .ticket = playtest.ticket});
    emit session.view().document().noticeRequested({tr("The playtest together is beginning..."), playtestTopic});
}

void GroupPlaytest::followClient() {
    using State = GameClient::State;
    const State state = m_client.state();
    if (!m_playtest || m_client.reconnecting())
        return;
    m_hasEntered = m_hasEntered || state > State::Browsing;
    m_hasPlayed = m_hasPlayed || state == State::Playing;
    if (state == State::Offline || (m_hasEntered && state == State::Browsing) ||
        (m_hasPlayed && state != State::Playing))
        finish({});
    else if (state == State::Browsing && !std::exchange(m_hasAskedToJoin, true))
        m_client.join({m_playtest->match, m_playtest->password});
    else if (state == State::InLobby)
        m_client.choose({}, true);
}

void GroupPlaytest::finish(const QString& trouble) {
    const std::optional<collab::Playtest> over = std::exchange(m_playtest, std::nullopt);
    if (!over)
        return;
    if (m_session && m_session->isConnected() && over->starter == m_session->ownName())
        m_session->request(collab::Playtest{.level = {}, .match = over->match, .ends = true});
    const auto goBack = [this, trouble] {
        if (m_playtest)
            return;
        m_shell.join()->setPlaytest(JoinController::NoPlaytest);
        m_shell.join()->close();
        if (!m_session)
            return;
        m_pages.showEditor();
        const QString text = trouble.isEmpty() ? QString() : tr("The playtest has ended: %1.").arg(trouble);
        emit m_session->view().document().noticeRequested({text, playtestTopic});
    };
    QTimer::singleShot(0, this, goBack);
}

} // namespace fuseyard
