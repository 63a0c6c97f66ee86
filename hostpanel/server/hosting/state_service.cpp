#include "hostpanel/server/hosting/state_service.h"

#include "gamecore/base/text.h"
#include "gamecore/rules/mode.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/state/stored_tournament.h"

#include <QDir>

namespace fuseyard {

StateService::StateService(const QString& dataFolder, MatchServer& server, LibraryService& library,
                           const AccountService& accountService, const LogSink& log)
    : m_dataFolder(QDir(dataFolder).absolutePath()), m_server(server), m_library(library),
      m_accountService(accountService), m_log(log), m_writer(log) {
    connect(&server, &MatchServer::published, this, &StateService::storeMatches);
    connect(&server, &MatchServer::tournamentChanged, this, &StateService::storeTournament);
    // The matches that a stop closes are to return.
    connect(&server, &MatchServer::aboutToCloseMatches, this, [this] {
        storeMatches();
        m_followsMatches = false;
    });
}

QString StateService::pathOfTournament(int number) const {
    return QString("%1/%2/%3.yaml").arg(m_dataFolder, tournamentsName, QString::number(number));
}

int StateService::nextTournamentNumber() const {
    const Tournament* present = m_server.director().tournament();
    return present && present->round == 0 ? present->number : m_lastTournament + 1;
}

void StateService::open() {
    // If the disk is full, what is in memory is newer than the files.
    if (!m_writer.flush())
        return;
    m_lastTournament = 0;
    for (const QFileInfo& file : QDir(m_dataFolder + '/' + tournamentsName).entryInfoList({"*.yaml"}, QDir::Files))
        m_lastTournament = std::max(m_lastTournament, std::min(file.completeBaseName().toInt(), 1'000'000'000));
    std::optional<Tournament> latest;
    if (m_lastTournament > 0) {
        if (Result<Tournament> read =
                readTournament(pathOfTournament(m_lastTournament), *m_accountService.snapshot())) {
            latest = *std::move(read);
            latest->number = m_lastTournament;
        } else {
            m_log(phrase("%1 That event is left out.", read.error().toString()), Topic::Trouble);
        }
    }
    m_server.director().load(std::move(latest));
}

std::vector<StoredMatch> StateService::readMatches() const {
    const QString path = m_dataFolder + '/' + storedMatchesName;
    if (!QFileInfo::exists(path))
        return {};
    const Result<std::vector<StoredMatch>> read = readStoredMatches(path);
    if (read)
        return *read;
    QFile::remove(path + ".damaged");
    QFile::rename(path, path + ".damaged");
    m_log(phrase("%1 The file is kept as %2.damaged, and its matches are not opened.", read.error().toString(),
                 storedMatchesName),
          Topic::Trouble);
    return {};
}

void StateService::reopenMatches() {
    if (m_writer.flush())
        m_storedMatches = readMatches();
    // The matches that have one generated name share a map, so that the start does not wait for many.
    std::map<QString, HostedMapPtr> maps;
    for (const StoredMatch& stored : m_storedMatches) {
        if (!maps.contains(stored.map))
            maps[stored.map] = mapToReopenOn(stored.map);
        // Without a map none is opened, and the file keeps them for the next start.
        if (!maps[stored.map])
            return;
    }
    for (const StoredMatch& stored : m_storedMatches)
        reopen(stored, maps[stored.map]);
    m_followsMatches = true;
}

HostedMapPtr StateService::mapToReopenOn(const QString& name) {
    const auto mapNamed = [this](const QString& wanted) {
        if (m_library.generates(wanted))
            return m_library.generated().obtainNow(wanted).value_or(nullptr);
        return m_server.matchTable().findMapNamed(wanted);
    };
    if (HostedMapPtr map = mapNamed(name))
        return map;
    if (!m_server.rotation().empty())
        return m_server.rotation().front();
    // A rotation that has only generated maps is empty until the first of them is ready.
    const auto first = std::ranges::find_if(m_library.maps(), &LibraryMap::offered);
    return first != m_library.maps().end() ? mapNamed(first->name) : nullptr;
}

void StateService::reopen(const StoredMatch& stored, const HostedMapPtr& map) {
    MatchTable& table = m_server.matchTable();
    const Result<Match*> match = table.open({map, map->contentFor(stored.mode).value_or(map->defaultContent())},
                                            {.id = stored.id,
                                             .opener = Opener::Host,
                                             .setup = stored.setup,
                                             .cheats = stored.cheats && m_server.config().allowCheats,
                                             .password = stored.password});
    if (match)
        (*match)->setBots(stored.bots, stored.strength);
    else
        m_log(phrase("Match %1 is not opened again, because %2", stored.id, match.error().toString()), Topic::Trouble);
}

void StateService::storeMatches() {
    // A drain closes the matches one by one.
    if (!m_followsMatches || m_server.drainSecondsLeft())
        return;
    std::vector<StoredMatch> matches;
    for (const auto& [id, match] : m_server.matchTable().all()) {
        const MatchOptions& options = match.options();
        if (options.opener == Opener::Host)
            matches.push_back({id, match.map()->listing.name, match.content()->mode->name, options.setup,
                               options.cheats, options.password, match.bots().wanted(), match.bots().strength()});
    }
    if (matches == m_storedMatches)
        return;
    m_storedMatches = matches;
    m_writer.write(m_dataFolder + '/' + storedMatchesName, [matches] { return writeStoredMatches(matches); });
}

void StateService::storeTournament() {
    const Tournament* tournament = m_server.director().tournament();
    Q_ASSERT(tournament);
    m_lastTournament = std::max(m_lastTournament, tournament->number);
    m_writer.write(pathOfTournament(tournament->number), [copy = *tournament] { return writeTournament(copy); });
}

void StateService::sync(const StateWriter::Then& then) {
    storeMatches();
    m_writer.sync(then);
}

} // namespace fuseyard
