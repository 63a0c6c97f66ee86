#include "app/shell/online_play.h"

#include "gamecore/rules/mode.h"

#include <QJsonArray>

namespace fuseyard {

OnlinePlay::OnlinePlay(PageSwitcher& pages, Shell& shell, GameRunner& runner)
    : m_pages(pages), m_shell(shell), m_client(shell.join()->client()), m_runner(runner) {
    connect(&m_client, &GameClient::stateChanged, this, &OnlinePlay::onStateChanged);
    connect(&m_client, &GameClient::refused, this, [this](const QString& cause) {
        if (isMatchShown())
            m_runner.showNotice(tr("The server refused: %1.").arg(cause));
    });
    connect(&m_client, &GameClient::chatted, this,
            [this](const QString& from, const QString& text) { showChat(from + ": " + text); });
    connect(&m_client, &GameClient::announced, this, [this](const QString& text) {
        showChat(text);
        m_runner.showNotice(text);
    });
    connect(&m_client, &GameClient::noticed, this, [this](const QString& text) { m_runner.showNotice(text); });
}

void OnlinePlay::onStateChanged() {
    const bool playing = m_client.state() == GameClient::State::Playing;
    if (playing && m_runner.session() != m_client.replica().get()) {
        m_pages.showGame().playOnline(m_client.replica(), !m_shell.join()->registered());
        fetchBestTimes();
        // A mode's own clock is in the world, where a script may change it.
        if (const Content& content = *m_client.content(); content.mode->duration(content.settings) == 0)
            m_runner.hud()->setTimeLimit(m_client.match().length * ticksPerSecond);
    } else if (!playing && isMatchShown()) {
        m_pages.showMenu(m_shell.screen() == Shell::Host ? Shell::Host : Shell::Join);
    }
}

void OnlinePlay::fetchBestTimes() {
    const QString course = m_runner.ghosts()->course();
    if (course.isEmpty())
        return;
    m_client.rpc().call("records", {{"course", course}}, [this, course](const Result<QJsonObject>& answer) {
        if (!answer || course != m_runner.ghosts()->course())
            return;
        std::vector<GhostControl::ServerTime> times;
        for (const QJsonValue record : answer->value("records").toArray())
            times.push_back({record["name"].toString(), record["ticks"].toInt()});
        m_runner.ghosts()->setServerTimes(times, [this, course](const QString& name) { fetchGhost(course, name); });
    });
}

void OnlinePlay::fetchGhost(const QString& course, const QString& name) {
    m_client.rpc().call("ghost", {{"course", course}, {"name", name}},
                        [this, course, name](const Result<QJsonObject>& answer) {
                            const Result<> added =
                                answer
                                    .and_then([](const QJsonObject& json) {
                                        return readGhost(QByteArray::fromBase64(json["ghost"].toString().toLatin1()));
                                    })
                                    .and_then([&](Ghost&& ghost) {
                                        ghost.course = course;
                                        ghost.name = name;
                                        return m_runner.ghosts()->add(ghost);
                                    });
                            if (!added && isMatchShown())
                                m_runner.showNotice(tr("The ghost cannot be shown: %1").arg(added.error().toString()));
                        });
}

void OnlinePlay::showChat(const QString& line) {
    const Session* session = m_runner.session();
    if (session && m_runner.kind() == GameRunner::Online)
        m_runner.hud()->addChat(line, *session);
}

bool OnlinePlay::isMatchShown() const {
    return m_pages.isGameShown() && m_runner.kind() == GameRunner::Online;
}

} // namespace fuseyard
