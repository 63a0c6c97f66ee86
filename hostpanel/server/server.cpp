#include "hostpanel/server/server.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/large_buffer.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/restore.h"
#include "hostpanel/server/admission/identity.h"

#include <QDir>
#include <QThreadPool>
#include <QTimer>

namespace fuseyard {

Server::Server(Options options)
    : m_options(std::move(options)), m_accountService(m_options.dataFolder),
      m_matches(m_accountService, m_options.clock), m_library(m_options, m_matches, m_fileWorker, logSink()),
      m_config(m_options, m_matches, m_accountService, m_library, m_fileWorker, logSink()),
      m_archiver(m_options.dataFolder, m_matches, m_accountService, m_fileWorker, logSink()),
      m_state(m_options.dataFolder, m_matches, m_library, m_accountService, logSink()),
      m_services{.options = m_options,
                 .server = m_matches,
                 .accountService = m_accountService,
                 .config = m_config,
                 .library = m_library,
                 .state = m_state,
                 .recordings = m_archiver.recordings(),
                 .recentLog = m_log,
                 .log = logSink(),
                 .fileWorker = m_fileWorker,
                 .jsonWorker = m_jsonWorker,
                 .applyRestore = [this] { return applyRestore(); },
                 .invite = [this] { return invite(); }} {
    m_matches.configure(m_options.defaults);
    m_matches.matchTable().setRecordingFolder(m_archiver.recordings().folder());
    connect(&m_accountService, &AccountService::errorOccurred, this,
            [this](const QString& line) { log(line, Topic::Trouble); });
    connect(&m_forwarder, &PortForwarder::changed, this, &Server::reportForwarding);
    connect(&m_matches, &MatchServer::drained, &m_forwarder, &PortForwarder::close);
    connect(&m_matches, &MatchServer::logged, this, &Server::log);
    connect(&m_matches, &MatchServer::concluded, this,
            [this](protocol::MatchId match, const Conclusion& conclusion) { m_archiver.archive(match, conclusion); });
    connect(&m_matches, &MatchServer::called, this, [this](const CallerPtr& caller, const protocol::Call& asked) {
        call(caller, asked,
             [caller](const protocol::Reply& reply) { caller->replies.push_back(protocol::encode(reply)); });
    });
    // Each thread's heap would otherwise stay as large as it ever was, as after checking a large map.
    auto* trimming = new QTimer(this);
    trimming->callOnTimeout(this, [] { QThreadPool::globalInstance()->start(returnFreedMemory); });
    trimming->start(std::chrono::minutes(1));
}

// NOLINTNEXTLINE(bugprone-exception-escape): it counts the work that is posted to the thread of the shared maps.
Server::~Server() {
    close();
}

Result<> Server::lockDataFolder() {
    if (!QDir().mkpath(m_options.dataFolder))
        return failure({tr("the data folder cannot be made"), tr("Name another with --data"), m_options.dataFolder});
    return m_lock.acquire(m_options.dataFolder);
}

Result<> Server::open() {
    return lockDataFolder()
        .and_then([this] { return finishRestore(m_options.dataFolder); })
        .and_then([this] { return m_config.open(); })
        .and_then([this] { return m_accountService.open(m_matches.config().database); })
        .map([this] {
            m_state.open();
            m_matches.sharedMaps().open(m_options.dataFolder);
        });
}

Result<Invite> Server::listen(const QHostAddress& address, quint16 port) {
    m_config.noteStart();
    Result<Invite> invite = m_matches.listen(address, port, m_options.dataFolder);
    if (!invite)
        return invite;
    prepareInvitation(*invite, address);
    m_state.reopenMatches();
    return m_invitation.own;
}

void Server::prepareInvitation(const Invite& own, const QHostAddress& address) {
    m_invitation = {.own = own, .listening = address};
    const auto identity = loadServerIdentity(m_matches.config(), m_options.dataFolder).value_or(std::nullopt);
    // The files may have been replaced since the listener read them.
    if (!identity || identity->fingerprint() != own.fingerprint)
        return;
    const CertificateChain certificates = identity->certificates();
    m_invitation.own.setFingerprints(certificates.fingerprints());
    m_invitation.certifiedName = certificates.certifiedName();
}

void Server::openToInternet() {
    const QHostAddress& address = m_invitation.listening;
    Q_ASSERT(m_matches.listening());
    Q_ASSERT(!address.isLoopback());
    const bool listensOnAll = address == QHostAddress::Any || address == QHostAddress::AnyIPv4;
    m_forwarder.open({.tcp = m_invitation.own.address.port,
                      .udp = m_matches.datagramPort(),
                      .address = listensOnAll ? QHostAddress() : address});
}

void Server::reportForwarding() {
    if (forwarding().state != Forwarding::State::Off)
        log(forwarding().description(), forwarding().hasFailed() ? Topic::Trouble : Topic::Server);
    emit forwardingChanged();
}

void Server::stop() {
    m_forwarder.close();
    m_matches.stop();
}

void Server::close(DataFolder folder) {
    stop();
    closeFiles(folder);
}

Result<> Server::applyRestore() {
    m_matches.dismissPlayers(tr("the host is restoring a backup"));
    closeFiles(DataFolder::Persistent);
    // A recording may be on its way into the old folder.
    m_fileWorker.await([] {});
    Result<> opened = open().and_then([this] { return openMaps(); });
    if (!opened)
        stop();
    else if (m_matches.listening())
        m_state.reopenMatches();
    return opened;
}

void Server::closeFiles(DataFolder folder) {
    m_matches.sharedMaps().closeFiles();
    m_state.close();
    std::vector<HistoryEntry> lost = m_accountService.close();
    if (folder == DataFolder::Ephemeral)
        std::ranges::move(Journal(m_options.dataFolder).entries(), std::back_inserter(lost));
    for (const HistoryEntry& entry : lost)
        log(phrase("An entry could not be stored. To restore it, put it into %1/%2.json: %3", journalName, entry.token,
                   QString::fromUtf8(entry.toJson())),
            Topic::Trouble);
}

void Server::call(const CallerPtr& caller, const protocol::Call& call,
                  std::function<void(const protocol::Reply&)> reply) {
    const Request request(m_services, caller, call, std::move(reply));
    // The panel sends commands even if another server has the data folder. Those must change nothing in it.
    const Result<ServerCommand> command = findServerCommand(call.command);
    const bool needsLock = !m_lock.isHeld() && command && command->kind == ServerCommand::Kind::Action;
    const Result<> opened = needsLock ? open().and_then([this] { return openMaps(); }) : Result<>();
    if (opened)
        runServerCommand(request);
    else
        request.refuse(opened.error());
}

void Server::log(const QString& line, Topic topic) {
    m_log.add(m_matches.time(), topic, line);
    emit logged(line, topic);
}

LogSink Server::logSink() {
    return [this](const QString& line, Topic topic) { log(line, topic); };
}

} // namespace fuseyard
