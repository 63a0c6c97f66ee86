#include "hostpanel/panel/host_controller.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/storage/settings_file.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/account_snapshot.h"
#include "hostpanel/server/library/library_map.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fuseyard {
namespace {

/// Capitalises a message, unless it begins with the name of a file.
QString sentenceOf(const Diagnostic& error) {
    QString text = error.toString();
    const bool beginsWithFile = text.section(u' ', 0, 0).contains(u':');
    if (!text.isEmpty() && text.front().isLower() && !beginsWithFile)
        text.front() = text.front().toUpper();
    return text;
}

LocalServer::Reach storedReach(const SettingsFile& settings) {
    if (!settings.value("host/network").toBool())
        return LocalServer::Reach::Computer;
    return settings.value("host/internet").toBool() ? LocalServer::Reach::Internet : LocalServer::Reach::Network;
}

} // namespace

HostController::HostController(QString dataFolder, const QString& settingsFile, QObject* parent)
    : QObject(parent), m_settingsFile(settingsFile), m_local(std::move(dataFolder), this),
      m_uploader(m_local.rpc(), this), m_login(settingsFile, this) {
    const SettingsFile settings(settingsFile);
    m_port = std::clamp(settings.value("host/port", protocol::defaultPort).toInt(), 0, 65535);
    m_reach = static_cast<int>(storedReach(settings));
    m_bigScreen.previews()->setInterval(std::chrono::milliseconds(50));
    for (Dashboard* dashboard : dashboards())
        dashboard->setRpcClient(&m_local.rpc());
    connect(&m_local, &LocalServer::failed, this,
            [this](const Diagnostic& error) { setMessages(sentenceOf(error), {}); });
    connect(&m_local, &LocalServer::changed, this, [this] {
        for (Dashboard* dashboard : dashboards())
            dashboard->setLive(running());
        emit changed();
    });
    connectUploader();
}

void HostController::connectUploader() {
    connect(&m_uploader, &MapUploader::began, this,
            [this](const QString& title) { setMessages({}, tr("The server is checking %1...").arg(title)); });
    connect(&m_uploader, &MapUploader::answered, this,
            [this](const Result<QJsonObject>& answer) { showOutcome({}, answer); });
    connect(&m_uploader, &MapUploader::added, this, [this](const QString& title) {
        setMessages({},
                    tr("%1 was added to the library. Check it for problems, then press Offer to let players choose it.")
                        .arg(title));
    });
    connect(&m_uploader, &MapUploader::withheld, this, [this](const QString& title) {
        emit sectionRequested("maps");
        setMessages(tr("%1 has errors, so it is not offered to players. Press Offer to use it anyway.").arg(title), {});
    });
    connect(&m_uploader, &MapUploader::offered, this, [this](const QString& name) {
        emit sectionRequested("matches");
        if (remote())
            openMatchOn(name);
        else
            startThen([this, name] { openMatchOn(name); });
    });
}

QVariantList HostController::modes() {
    QVariantList modes;
    for (const Game* game : allGames())
        for (const Mode* mode : game->modes())
            modes << QVariantMap{
                {"name", mode->name}, {"label", translated(mode->label)}, {"race", mode->ranksByTime()}};
    return modes;
}

bool HostController::isAdministrator() const {
    return !m_remote || m_remote->role() >= static_cast<int>(Role::Administrator);
}

int HostController::listeningPort() const {
    if (remote())
        return m_remote->invite().address.port;
    return running() ? m_local.port() : m_port;
}

void HostController::setMessages(const QString& error, const QString& notice) {
    m_error = error;
    m_notice = notice;
    emit changed();
}

void HostController::start() {
    startThen([] {});
}

void HostController::startThen(const std::function<void()>& then) {
    clearMessages();
    const auto reach = static_cast<LocalServer::Reach>(m_reach);
    Q_ASSERT(reach <= LocalServer::Reach::Internet);
    SettingsFile settings(m_settingsFile);
    settings.setValue("host/port", m_port);
    settings.setValue("host/network", reach != LocalServer::Reach::Computer);
    settings.setValue("host/internet", reach == LocalServer::Reach::Internet);
    if (const Result<> stored = settings.sync(); !stored)
        setMessages(sentenceOf(stored.error()), {});
    m_local.start(static_cast<quint16>(m_port), reach, then);
}

void HostController::attach(const QString& address, const QString& name, const QString& password) {
    m_login.start(address, name, password, [this](Result<std::unique_ptr<RemoteServer>> server) {
        if (!server) {
            emit requestFinished(sentenceOf(server.error()));
            return;
        }
        switchTo(*std::move(server));
        emit requestFinished({});
    });
}

void HostController::detach() {
    switchTo(nullptr);
}

void HostController::switchTo(std::unique_ptr<RemoteServer> remote) {
    RemoteServer* old = m_remote.release();
    m_remote = std::move(remote);
    if (old) {
        // It is deleted later, because this may run inside one of its signals.
        old->disconnect(this);
        old->setParent(this);
        old->deleteLater();
    }
    if (m_remote)
        connect(m_remote.get(), &RemoteServer::changed, this, [this] {
            for (Dashboard* dashboard : dashboards())
                dashboard->setReachable(m_remote->reachable());
            clearMessages();
        });
    m_uploader.switchTo(rpc());
    for (Dashboard* dashboard : dashboards()) {
        dashboard->setRpcClient(&rpc());
        dashboard->setLive(running());
    }
    clearMessages();
    emit sectionRequested("matches");
}

void HostController::showOutcome(const QString& command, const Result<QJsonObject>& result) {
    if (!result) {
        setMessages(sentenceOf(result.error()), {});
        return;
    }
    const QStringList restart = result->value("restart").toVariant().toStringList();
    QString notice;
    if (command == "backup")
        notice = (QStringList(tr("Backed up to %1").arg(result->value("folder").toString())) +
                  result->value("warnings").toVariant().toStringList())
                     .join(u'\n');
    else if (command == "restore")
        notice = tr("The backup is restored. What the server had before is now a backup too.");
    else if (result->contains("restart"))
        notice = restart.isEmpty()
                     ? tr("The settings are applied.")
                     : tr("The settings are saved. These take effect at the next start: %1").arg(restart.join(", "));
    setMessages({}, notice);
    m_dashboard.refresh();
}

void HostController::run(const QString& command, const QVariantMap& arguments) {
    rpc().call(command, QJsonObject::fromVariantMap(arguments),
               [this, command](const Result<QJsonObject>& result) { showOutcome(command, result); });
}

void HostController::submit(const QString& command, const QVariantMap& arguments) {
    rpc().call(command, QJsonObject::fromVariantMap(arguments), [this, command](const Result<QJsonObject>& result) {
        if (result)
            showOutcome(command, result);
        emit requestFinished(result ? QString() : sentenceOf(result.error()));
    });
}

void HostController::query(const QString& command, const QVariantMap& arguments) {
    rpc().call(command, QJsonObject::fromVariantMap(arguments), [this, command](const Result<QJsonObject>& result) {
        if (result)
            emit queryAnswered(command, result->toVariantMap());
        else
            showOutcome(command, result);
    });
}

void HostController::joinAsPlayer(int match, bool spectate) {
    rpc().call("ticket", {}, [this, match, spectate](const Result<QJsonObject>& result) {
        if (!result) {
            showOutcome({}, result);
            return;
        }
        GameClient::Login visit{remote() ? m_remote->invite() : m_local.ownInvite(), {}};
        visit.invite.match = match;
        visit.ticket = QByteArray::fromHex(result->value("ticket").toString().toLatin1());
        emit joinRequested(visit, spectate);
    });
}

void HostController::watch(const QString& recording) {
    rpc().download(
        "recording", {{"recording", recording}},
        [this](const Result<QByteArray>& file) {
            if (const auto read = file.and_then(readRecording))
                emit watchRequested(*read);
            else
                setMessages(sentenceOf(read.error()), {});
        },
        limits::fetchedRecordingBytes);
}

void HostController::tryMap(const QString& hash) {
    rpc().download("map", {{"hash", hash}}, [this](const Result<QByteArray>& file) {
        const Result<ContentPtr> content =
            file.and_then(openUploadedMap).and_then([](const OpenedMap& opened) { return buildContent(opened.map); });
        if (content)
            emit trialRequested(*content);
        else
            setMessages(content.error().toString(), {});
    });
}

void HostController::exportList() {
    emit exportRequested(m_dashboard.property("section").toString(), m_dashboard.sectionAsCsv());
}

void HostController::copyInvite() const {
    QGuiApplication::clipboard()->setText(inviteText());
}

void HostController::openMatchOn(const QString& name) {
    rpc().call("status", {}, [this, name](const Result<QJsonObject>& status) {
        const QJsonArray matches = status.value_or(QJsonObject()).value("matches").toArray();
        if (std::none_of(matches.begin(), matches.end(), [&](const QJsonValue& match) { return match["map"] == name; }))
            run("create-match", {{"map", name}});
    });
}

} // namespace fuseyard
