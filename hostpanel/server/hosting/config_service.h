#pragma once

#include "hostpanel/server/config/config_file.h"
#include "hostpanel/server/hosting/server_options.h"
#include "hostpanel/server/telemetry/server_log.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace fuseyard {

class LibraryService;
class MatchServer;
class AccountService;
class Worker;

/// Keeps a running server in step with its config file, whether that is changed by a command or in a text editor.
class ConfigService final : public QObject {
public:
    /// The references must outlive it.
    ConfigService(const ServerOptions& options, MatchServer& server, AccountService& accountService,
                  LibraryService& library, Worker& fileWorker, LogSink log);

    /// Reads and applies the config, and begins to watch its file. It blocks.
    Result<> open();
    /// Edits the file on the file worker's thread. If the new text is valid, it is written and applied.
    void change(const ConfigFile::Edit& edit, ConfigFile::Basis basis, const Completion& then);
    /// Applies the file as it is.
    void reload(const Completion& then);

    /// Call it when the server begins to listen.
    void noteStart();
    /// Returns the keys that have changed since then, and take effect only at the next start.
    QStringList keysAwaitingRestart() const;
    const ConfigFile& file() const { return m_file; }

private:
    bool isCustomised() const;
    void apply(const ServerConfig& config, const Completion& then);
    void logMarkingFailure(const Result<>& marked);
    void watch();
    void reloadAfterOutsideChange();

    ConfigFile m_file;
    MatchServer& m_server;
    AccountService& m_accountService;
    LibraryService& m_library;
    Worker& m_fileWorker;
    LogSink m_log;
    ServerConfig m_configAtStart;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
};

} // namespace fuseyard
