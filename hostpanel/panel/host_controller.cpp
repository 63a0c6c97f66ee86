#include "hostpanel/panel/host_controller.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/native.h"
#include "gamecore/replay/recording_file.h"
#include "gamecore/rules/game.h"
#include "hostpanel/accounts/account_snapshot.h"
#include "hostpanel/client/csv.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fuseyard {
namespace {

QString sentenceOf(const Diagnostic& why) {
    QString text = why.toString();
    return text.front().isLower() && !text.section(u' ', 0, 0).contains(u':')
               ? text.replace(0, 1, text.front().toUpper())
               : text;
}

bool hasErrors(const QJsonObject& map) {
    const QJsonArray problems = map["problems"].toArray();
    return std::any_of(problems.begin(), problems.end(),
                       [](const QJsonValue& problem) { return problem["severity"] == "error"; });
}

} // namespace

HostController::HostController(QString dataFolder, const QString& settingsFile, QObject* parent)
    : QObject(parent), m_settingsFile(settingsFile), m_local(std::move(dataFolder), this) {
    const SettingsFile settings(settingsFile);
    m_port = std::clamp(settings.value("host/port", protocol::defaultPort).toInt(), 0, 65535);
    m_toNetwork = settings.value("host/network").toBool();
    m_dashboard.setLine(&m_local.line());
    connect(&m_local, &LocalServer::failed, this, [this](const Diagnostic& why) { tell(sentenceOf(why), {}); });
    connect(&m_local, &LocalServer::changed, this, [this] {
        m_dashboard.setLive(running());
        emit changed();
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

bool HostController::administers() const {
    return !m_remote || m_remote->role() >= static_cast<int>(Role::Administrator);
}

void HostController::tell(const QString& error, const QString& notice) {
    m_error = error;
    m_notice = notice;
    emit changed();
}

void HostController::start() {
    startThen([] {});
}

void HostController::startThen(const std::function<void()>& then) {
    clearMessages();
    SettingsFile settings(m_settingsFile);
    settings.setValue("host/port", m_port);
    settings.setValue("host/network", m_toNetwork);
    if (const Result<> stored = settings.sync(); !stored)
        tell(sentenceOf(stored.error()), {});
    m_local.start(static_cast<quint16>(m_port), m_toNetwork, then);
}

void HostController::attach(const QString& address, const QString& name, const QString& password) {
    const auto invite = parseInvite(address);
    if (!invite)
        return emit settled(sentenceOf(invite.error()));
    // An invite comes from the server's host, who knows best which certificate it has.
    const Fingerprint pinned = invite->fingerprint.isEmpty() ? Pins(m_settingsFile).of(invite->address) : Fingerprint();
    m_attaching = std::make_unique<AdminClient>(AdminClient::Login{*invite, name, password, pinned});
    AdminClient* link = m_attaching.get();
    connect(link, &AdminClient::opened, this, [this, link, invite = *invite] {
        link->disconnect(this);
        Pins(m_settingsFile).set(invite.address, link->fingerprint());
        const Invite known{invite.address, link->fingerprint(), 0, invite.encrypted};
        switchTo(std::make_unique<RemoteServer>(std::move(m_attaching), known));
        emit settled({});
    });
    connect(link, &AdminClient::ended, this, [this](const Trouble& trouble) {
        const bool doubtful = trouble.kind == Trouble::Certificate;
        emit settled(sentenceOf(
            {trouble.reason, doubtful ? tr("If that is as it should be, give the server's new invite") : QString()}));
    });
}

void HostController::detach() {
    switchTo(nullptr);
}

void HostController::switchTo(std::unique_ptr<RemoteServer> remote) {
    // The old link may be in the middle of a signal.
    if (RemoteServer* old = std::exchange(m_remote, std::move(remote)).release()) {
        old->disconnect(this);
        old->setParent(this);
        old->deleteLater();
    }
    if (m_remote)
        connect(m_remote.get(), &RemoteServer::changed, this, [this] {
            m_dashboard.setReachable(m_remote->reachable());
            clearMessages();
        });
    m_hosted.clear();
    m_dashboard.setLine(&line());
    m_dashboard.setLive(running());
    clearMessages();
    emit sectionWanted("matches");
}

void HostController::showOutcome(const QString& command, const Result<QJsonObject>& result) {
    if (!result)
        return tell(sentenceOf(result.error()), {});
    const QStringList restart = result->value("restart").toVariant().toStringList();
    QString notice;
    if (command == "backup")
        notice = (QStringList(tr("Backed up to %1").arg(result->value("folder").toString())) +
                  result->value("warnings").toVariant().toStringList())
                     .join(u'\n');
    else if (result->contains("restart"))
        notice = restart.isEmpty() ? tr("The settings are applied.")
                                   : tr("Saved. These take effect at the next start: %1").arg(restart.join(", "));
    tell({}, notice);
    m_dashboard.refresh();
}

void HostController::run(const QString& command, const QVariantMap& arguments) {
    line().call(command, QJsonObject::fromVariantMap(arguments),
                [this, command](const Result<QJsonObject>& result) { showOutcome(command, result); });
}

void HostController::submit(const QString& command, const QVariantMap& arguments) {
    line().call(command, QJsonObject::fromVariantMap(arguments), [this, command](const Result<QJsonObject>& result) {
        if (result)
            showOutcome(command, result);
        emit settled(result ? QString() : sentenceOf(result.error()));
    });
}

void HostController::visit(int match, bool spectate) {
    line().call("ticket", {}, [this, match, spectate](const Result<QJsonObject>& result) {
        if (!result)
            return showOutcome({}, result);
        GameClient::Visit visit{remote() ? m_remote->invite() : m_local.ownInvite(), {}};
        visit.invite.match = match;
        visit.ticket = QByteArray::fromHex(result->value("ticket").toString().toLatin1());
        emit visitRequested(visit, spectate);
    });
}

void HostController::watch(const QString& recording) {
    line().download(
        "recording", {{"recording", recording}},
        [this](const Result<QByteArray>& file) {
            if (const auto read = file.and_then(readRecording))
                emit watchRequested(*read);
            else
                tell(sentenceOf(read.error()), {});
        },
        limits::fetchedRecordingBytes);
}

void HostController::exportList() {
    emit exportRequested(m_dashboard.property("section").toString(), toCsv(m_dashboard.listed()));
}

void HostController::copyInvite() const {
    QGuiApplication::clipboard()->setText(inviteText());
}

void HostController::upload(const QString& name, const Map& map, const QString& offer, const RpcClient::Then& then) {
    line().upload("add-map", {{"name", name}, {"offer", offer}}, packForPlay(map),
                  [this, then](const Result<QJsonObject>& result) {
                      showOutcome({}, result);
                      then(result);
                  });
}

void HostController::addMap(const QString& name, const Map& map) {
    upload(name, map, "no", [this](const Result<QJsonObject>& added) {
        if (added)
            tell({}, tr("%1 is in the library. Look at its problems, if any, and offer it.")
                         .arg(added->value("title").toString()));
    });
}

void HostController::hostMap(const QString& name, const Map& map) {
    upload(name, map, "yes", [this, name](const Result<QJsonObject>& added) {
        if (!added)
            return;
        m_hosted.insert(name);
        const bool offered = added->value("offered").toBool();
        emit sectionWanted(offered ? "matches" : "maps");
        if (!offered)
            tell(tr("%1 has errors, so it is not offered until you say so.").arg(added->value("title").toString()), {});
        else if (remote())
            openMatchOn(name);
        else
            startThen([this, name] { openMatchOn(name); });
    });
}

void HostController::openMatchOn(const QString& name) {
    line().call("status", {}, [this, name](const Result<QJsonObject>& status) {
        const QJsonArray matches = status.value_or(QJsonObject()).value("matches").toArray();
        if (std::none_of(matches.begin(), matches.end(), [&](const QJsonValue& match) { return match["map"] == name; }))
            run("create-match", {{"map", name}});
    });
}

void HostController::updateMap(const QString& name, const Map& map) {
    if (!m_hosted.contains(name))
        return;
    upload(name, map, "as-before", [this](const Result<QJsonObject>& added) {
        emit mapUpdated(!added ? tr("Saved, but the server keeps the old version: %1").arg(added.error().toString())
                        : hasErrors(*added)
                            ? tr("Saved. The server has this version for its next match, errors and all.")
                            : tr("Saved. The server has this version for its next match."));
    });
}

} // namespace fuseyard
