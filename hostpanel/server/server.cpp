#include "hostpanel/server/server.h"

#include "gamecore/base/text.h"
#include "hostpanel/server/admin/command.h"

#include <QDir>

namespace fuseyard {

Server::Server(Options options)
    : m_options(std::move(options)), m_accountService(m_options.dataFolder),
      m_matches(m_accountService, m_options.clock), m_library(m_options, m_matches, m_fileWorker, logSink()),
      m_config(m_options, m_matches, m_accountService, m_library, m_fileWorker, logSink()),
      m_archiver(m_options.dataFolder, m_matches, m_accountService, m_fileWorker, logSink()),
      m_services{.options = m_options,
                 .server = m_matches,
                 .accountService = m_accountService,
                 .config = m_config,
                 .library = m_library,
                 .recordings = m_archiver.recordings(),
                 .recentLog = m_log,
                 .log = logSink(),
                 .fileWorker = m_fileWorker,
                 .jsonWorker = m_jsonWorker} {
    m_matches.configure(m_options.defaults);
    m_matches.matchTable().setRecordingFolder(m_archiver.recordings().folder());
    connect(&m_accountService, &AccountService::errorOccurred, this,
            [this](const QString& line) { log(line, Topic::Trouble); });
    connect(&m_matches, &MatchServer::logged, this, &Server::log);
    connect(&m_matches, &MatchServer::concluded, this,
            [this](protocol::MatchId match, const Conclusion& conclusion) { m_archiver.archive(match, conclusion); });
    connect(&m_matches, &MatchServer::called, this, [this](const CallerPtr& caller, const protocol::Call& asked) {
        call(caller, asked,
             [caller](const protocol::Reply& reply) { caller->replies.push_back(protocol::encode(reply)); });
    });
}

Server::~Server() {
    close();
}

Result<> Server::open() {
    if (!QDir().mkpath(m_options.dataFolder))
        return failure({tr("the data folder cannot be made"), tr("Name another with --data"), m_options.dataFolder});
    return m_config.open().and_then([this] { return m_accountService.open(m_matches.config().database); });
}

Result<Invite> Server::listen(const QHostAddress& address, quint16 port) {
    m_config.noteStart();
    Result<Invite> invite = m_matches.listen(address, port, m_options.dataFolder);
    if (invite)
        m_library.startValidating();
    return invite;
}

void Server::close(DataFolder folder) {
    m_library.stopValidating();
    m_matches.stop();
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
    runServerCommand(Request(m_services, caller, call, std::move(reply)));
}

void Server::log(const QString& line, Topic topic) {
    m_log.add(m_matches.time(), topic, line);
    emit logged(line, topic);
}

LogSink Server::logSink() {
    return [this](const QString& line, Topic topic) { log(line, topic); };
}

} // namespace fuseyard
