#pragma once

#include "gamecore/games/platformer/formats/index.h"
#include "hostpanel/server/library/map_library.h"
#include "hostpanel/server/matches/match_server.h"
#include "hostpanel/server/matches/recordings.h"

#include <QFileSystemWatcher>

namespace fuseyard {

/// A match server with all that it keeps in its data folder. `fuseyard serve` and the host panel each run one.
/// Use it only from the thread that made it. Once it is open, its files are the work of other threads.
class Server : public QObject {
    Q_OBJECT

public:
    struct Options {
        QString dataFolder;
        QString configFile = {}; ///< By default config.yaml in the data folder, as `mapsFolder` is maps.
        QString mapsFolder = {};
        PlayOptions overrides = {}; ///< From the command line. They overrule the config.
        OpenOptions opening = {};
        ServerConfig defaults = {};
        MatchServer::PlaybackControl pace = MatchServer::PlaybackControl::Own;
        bool classic = false; ///< Whether the maps' folder must have an index for classic clients.
    };
    /// What an edit of the config builds on.
    enum class Basis : std::uint8_t { TheFile, Nothing };
    enum class DataFolder : std::uint8_t { Stays, Goes };
    using Then = std::function<void(const Result<>&)>;

    explicit Server(Options options);
    ~Server() override;

    /// Reads the config and the database. A server that cannot must not listen: it would know no password and no ban.
    Result<> open();
    Result<> openMaps();
    Result<Invite> listen(const QHostAddress& address, quint16 port);
    /// Ends all matches, and stores their results. What cannot be stored goes into the log, from which the host can put
    /// it back. So does what stays in the journal, for a data folder that goes with the server.
    void close(DataFolder folder = DataFolder::Stays);

    /// Carries out a command, if the caller's role allows it. The reply always comes later.
    void call(const CallerPtr& caller, const protocol::Call& call, std::function<void(const protocol::Reply&)> reply);

    /// `edit` turns the config's text into a new one, on another thread. If that is sound, it is written and applied.
    void changeConfig(const std::function<Result<QByteArray>(const QByteArray&)>& edit, Basis basis, const Then& then);
    /// `change` runs on another thread.
    void changeLibrary(const std::function<Result<>(MapLibrary&)>& change, const Then& then);
    Result<QByteArray> configText() const;
    /// The keys that have changed since it began to listen, and cannot while it does.
    QStringList keysAwaitingRestart() const;
    void note(const QString& line, Topic topic);

    const Options& options() const { return m_options; }
    MatchServer& matches() { return m_matches; }
    Registry& registry() { return m_registry; }
    const ServerLog& log() const { return m_log; }
    const std::vector<LibraryMap>& maps() const { return m_maps; }
    const Recordings& recordings() const { return m_recordings; }
    /// For files. Its jobs may take seconds.
    Worker& chores() { return m_chores; }
    /// For writing JSON.
    Worker& clerk() { return m_clerk; }
    bool busy() const { return m_registry.busy() || m_chores.pending() + m_clerk.pending() > 0; }

signals:
    void logged(const QString& line, fuseyard::Topic topic);

private:
    PlayOptions overrides() const;
    bool hasConfigFile() const;
    /// Fails where the file has lost its text, or is gone although its settings are in use.
    Result<QByteArray> intactConfigText(bool inUse) const;
    void adopt(const std::vector<LibraryMap>& maps);
    void offerToClassicClients();
    void keep(protocol::MatchId id, const Conclusion& conclusion);
    void watchConfig();
    void rereadConfig();

    Options m_options;
    bool m_configIsNamed;
    ServerLog m_log;
    Registry m_registry;
    MatchServer m_matches;
    ServerConfig m_configAtStart;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    std::vector<LibraryMap> m_maps;
    classic::MapIndex m_classicIndex;
    Recordings m_recordings;
    MapLibrary m_library; ///< Only the chores' thread uses it.
    Worker m_chores{"chores"};
    Worker m_clerk{"clerk"};
};

} // namespace fuseyard
