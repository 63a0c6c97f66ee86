#include "hostpanel/server/server.h"

#include "gamecore/formats/files.h"
#include "hostpanel/server/admin/command.h"

#include <QDir>

namespace fuseyard {
namespace {

QString givenOrIn(const QString& given, const QString& folder, const char* name) {
    return QFileInfo(given.isEmpty() ? folder + '/' + name : given).absoluteFilePath();
}

} // namespace

Server::Server(Options options)
    : m_options(std::move(options)), m_configIsNamed(!m_options.configFile.isEmpty()), m_registry(m_options.dataFolder),
      m_matches(m_registry, m_options.pace), m_recordings(m_options.dataFolder),
      m_library(m_options.dataFolder, givenOrIn(m_options.mapsFolder, m_options.dataFolder, "maps"),
                m_options.opening) {
    m_options.configFile = givenOrIn(m_options.configFile, m_options.dataFolder, "config.yaml");
    m_matches.configure(m_options.defaults);
    m_matches.setRecordingFolder(m_recordings.folder());
    connect(&m_registry, &Registry::troubled, this, [this](const QString& line) { note(line, Topic::Trouble); });
    connect(&m_matches, &MatchServer::logged, this, &Server::note);
    connect(&m_matches, &MatchServer::concluded, this, &Server::keep);
    connect(&m_matches, &MatchServer::called, this, [this](const CallerPtr& caller, const protocol::Call& asked) {
        call(caller, asked,
             [caller](const protocol::Reply& reply) { caller->replies.push_back(protocol::encode(reply)); });
    });
    // Editors write a file in several steps.
    m_settling.setSingleShot(true);
    m_settling.setInterval(300);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && !m_settling.isActive())
            m_settling.start();
    });
    connect(&m_settling, &QTimer::timeout, this, &Server::rereadConfig);
}

Server::~Server() {
    close();
}

void Server::close(DataFolder folder) {
    m_matches.stop();
    std::vector<HistoryEntry> lost = m_registry.close();
    if (folder == DataFolder::Goes)
        std::ranges::move(Journal(m_options.dataFolder).entries(), std::back_inserter(lost));
    for (const HistoryEntry& entry : lost)
        note(phrase("this could not be stored; to restore it, put it into %1/%2.json: %3", journalName, entry.token,
                    QString::fromUtf8(entry.toJson())),
             Topic::Trouble);
}

void Server::note(const QString& line, Topic topic) {
    m_log.add(m_matches.time(), topic, line);
    emit logged(line, topic);
}

Result<> Server::open() {
    if (!QDir().mkpath(m_options.dataFolder))
        return failure({tr("the data folder cannot be made"), tr("Name another with --data"), m_options.dataFolder});
    watchConfig();
    Warnings warnings;
    const bool inUse = m_matches.config() != m_options.defaults;
    const auto config = intactConfigText(inUse).and_then([&](const QByteArray& text) {
        return parseServerConfig(text, m_options.configFile, warnings, m_options.defaults);
    });
    for (const Diagnostic& warning : warnings)
        note(tr("warning: %1").arg(warning.toString()), Topic::Trouble);
    if (!config)
        return failure(config.error());
    m_matches.configure(*config);
    return m_registry.open(config->database);
}

Result<> Server::openMaps() {
    if (!m_options.mapsFolder.isEmpty() && !QFileInfo(m_options.mapsFolder).isDir())
        return failure({tr("there is no such folder"), {}, m_options.mapsFolder});
    if (m_options.classic) {
        const QString path = givenOrIn(m_options.mapsFolder, m_options.dataFolder, "maps") + '/' + classic::indexName;
        if (!QFileInfo::exists(path))
            return failure({tr("classic clients need this index of their maps, and there is none"),
                            tr("Give --maps the classic game's assets/maps folder"), path});
        const auto index = classic::openIndex(path);
        if (!index)
            return failure(index.error());
        m_classicIndex = *index;
    }
    Result<std::vector<LibraryMap>> maps;
    m_chores.await([&, wanted = overrides()] {
        m_library.setOverrides(wanted);
        maps = m_library.scan();
    });
    return maps.map([this](const std::vector<LibraryMap>& found) { adopt(found); });
}

Result<Invite> Server::listen(const QHostAddress& address, quint16 port) {
    m_configAtStart = m_matches.config();
    return m_matches.listen(address, port, m_options.dataFolder);
}

void Server::call(const CallerPtr& caller, const protocol::Call& call,
                  std::function<void(const protocol::Reply&)> reply) {
    Request(*this, caller, call, std::move(reply)).carryOut();
}

PlayOptions Server::overrides() const {
    PlayOptions options = m_options.overrides;
    options.settings.insert(m_matches.config().settings.begin(), m_matches.config().settings.end());
    return options;
}

void Server::adopt(const std::vector<LibraryMap>& maps) {
    std::vector<HostedMapPtr> offers;
    for (const LibraryMap& map : maps) {
        if (map.offered)
            offers.push_back(map.offer);
        const auto before = std::ranges::find(m_maps, map.name, &LibraryMap::name);
        const bool told = before != m_maps.end() && before->problems.size() == map.problems.size();
        if (!told && map.hasErrors())
            note(phrase("warning: map %1: %2", map.name,
                        std::ranges::find_if(map.problems, &LibraryMap::Problem::error)->message),
                 Topic::Trouble);
    }
    m_maps = maps;
    m_matches.setOffers(offers);
    offerToClassicClients();
}

/// They draw the files on their own disks, so an upload of the same name will not do.
void Server::offerToClassicClients() {
    std::map<int, protocol::MapHash> hashes;
    for (const auto& [id, name] : m_classicIndex) {
        const auto map = std::ranges::find(m_maps, name, &LibraryMap::name);
        if (map != m_maps.end() && map->source == LibraryMap::Folder && map->offer &&
            map->offer->listing.game == u"platformer")
            hashes[id] = map->offer->listing.hash;
        else
            note(phrase("warning: classic clients cannot play their map %1: \"%2\" is no platformer map from the maps' "
                        "folder",
                        id, excerpt(name)),
                 Topic::Trouble);
    }
    m_matches.setClassicMaps(hashes);
}

void Server::changeLibrary(const std::function<Result<>(MapLibrary&)>& change, const Then& then) {
    m_chores.run(
        [this, change, wanted = overrides()] {
            m_library.setOverrides(wanted);
            return change(m_library).and_then([this] { return m_library.scan(); });
        },
        [this, then](const Result<std::vector<LibraryMap>>& maps) {
            then(maps.map([this](const std::vector<LibraryMap>& found) { adopt(found); }));
        });
}

bool Server::hasConfigFile() const {
    return m_configIsNamed || isPresent(m_options.configFile);
}

Result<QByteArray> Server::configText() const {
    return hasConfigFile() ? readFile(m_options.configFile) : QByteArray();
}

Result<QByteArray> Server::intactConfigText(bool inUse) const {
    if (hasConfigFile())
        return readConfigText(m_options.configFile);
    // More likely a slip than a wish for no password.
    if (inUse)
        return failure({tr("is gone or empty"), tr("Put it back, or apply a whole text"), m_options.configFile});
    return QByteArray();
}

void Server::changeConfig(const std::function<Result<QByteArray>(const QByteArray&)>& edit, Basis basis,
                          const Then& then) {
    m_chores.run(
        [this, edit, basis, customised = m_matches.config() != m_options.defaults]() -> Result<ServerConfig> {
            const auto before = basis == Basis::TheFile ? intactConfigText(customised) : configText();
            auto after = before.and_then(edit);
            if (after && (basis == Basis::Nothing || *after != *before))
                after = unlessBlank(*after, m_options.configFile);
            Warnings ignored;
            auto config = after.and_then([&](const QByteArray& text) {
                return parseServerConfig(text, m_options.configFile, ignored, m_options.defaults);
            });
            if (!config || *after == *before)
                return config;
            return writeFile(m_options.configFile, *after, Readers::Owner).map([&] { return *config; });
        },
        [this, then](const Result<ServerConfig>& config) {
            if (config && !m_matches.listening() && m_registry.url() != config->database)
                if (const Result<> opened = m_registry.open(config->database); !opened)
                    note(opened.error().toString(), Topic::Trouble);
            if (!config || *config == m_matches.config())
                return then(config.map([](const ServerConfig&) {}));
            const bool concernsMaps = config->settings != m_matches.config().settings;
            m_matches.configure(*config);
            note(tr("the settings have changed"), Topic::Server);
            concernsMaps ? changeLibrary([](MapLibrary&) { return Result<>(); }, then) : then({});
        });
}

QStringList Server::keysAwaitingRestart() const {
    QStringList keys;
    for (const ConfigField& field : configFields())
        if (field.needsRestart && m_matches.listening() &&
            field.textIn(m_configAtStart) != field.textIn(m_matches.config()))
            keys << field.key;
    return keys;
}

void Server::watchConfig() {
    const QFileInfo file(m_options.configFile);
    for (const QString& path : {file.path(), file.filePath()})
        if (!(m_watcher.files() + m_watcher.directories()).contains(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void Server::rereadConfig() {
    watchConfig();
    // An editor may be half way through saving it.
    if (QFileInfo(m_options.configFile).size() == 0)
        return;
    changeConfig([](const QByteArray& text) { return text; }, Basis::TheFile,
                 [this](const Result<>& applied) {
                     if (!applied)
                         note(tr("%1 The old settings stay.").arg(applied.error().toString()), Topic::Trouble);
                 });
}

void Server::keep(protocol::MatchId id, const Conclusion& conclusion) {
    const HistoryEntry entry = HistoryEntry::of(conclusion.result, m_matches.time());
    const bool counts =
        !conclusion.result.cheats && std::ranges::any_of(conclusion.result.placings, &PlayerResult::account);
    const auto tellPlayers = [this, id, counts](const QString& text) {
        if (Match* match = m_matches.findMatch(id); match && counts)
            match->sendToAll(protocol::Notice{text});
    };
    m_registry.keep(
        entry,
        [tellPlayers](const Result<>& journalled) {
            if (!journalled)
                tellPlayers(tr("The server cannot store the result yet, and keeps trying"));
        },
        [this, id, tellPlayers] {
            note(phrase("the result of match %1 is saved", id), Topic::Matches);
            tellPlayers(tr("The result is saved"));
        });
    const qint64 budget = qint64{m_matches.config().recordingsMebibytes} << 20;
    if (!conclusion.recording || budget == 0)
        return;
    m_chores.run([this, token = entry.token, made = conclusion.recording,
                  budget] { return m_recordings.add(token, made(), budget); },
                 [this](const Result<>& added) {
                     if (!added)
                         note(added.error().toString(), Topic::Trouble);
                 });
}

} // namespace fuseyard
