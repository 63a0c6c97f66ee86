#include "hostpanel/server/hosting/config_service.h"

#include "gamecore/base/text.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/server/config/config_fields.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"

#include <QDir>
#include <QFileInfo>

namespace fuseyard {
namespace {

/// The path is absolute, because it is shown to administrators who do not know the server's working directory.
ConfigFile configFileOf(const ServerOptions& options) {
    const QString named = options.configFile.isEmpty() ? QString() : QFileInfo(options.configFile).absoluteFilePath();
    return {QDir(options.dataFolder).absolutePath(), named, options.defaults};
}

} // namespace

ConfigService::ConfigService(const ServerOptions& options, MatchServer& server, AccountService& accountService,
                             LibraryService& library, Worker& fileWorker, LogSink log)
    : m_file(configFileOf(options)), m_server(server), m_accountService(accountService), m_library(library),
      m_fileWorker(fileWorker), m_log(std::move(log)) {
    // Editors write a file in several steps.
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(std::chrono::milliseconds(300));
    connect(&m_debounce, &QTimer::timeout, this, &ConfigService::reloadAfterOutsideChange);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounce, qOverload<>(&QTimer::start));
    // A file that does not exist cannot be watched, so its folder tells when it appears.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && !m_debounce.isActive())
            m_debounce.start();
    });
}

Result<> ConfigService::open() {
    watch();
    Warnings warnings;
    const Result<ServerConfig> config = m_file.load(isCustomised(), warnings);
    for (const Diagnostic& warning : warnings)
        m_log(phrase("warning: %1", warning.toString()), Topic::Trouble);
    if (!config)
        return failure(config.error());
    m_server.configure(*config);
    logMarkingFailure(m_file.markAsUsed());
    return {};
}

void ConfigService::change(const ConfigFile::Edit& edit, ConfigFile::Basis basis, const Completion& then) {
    const auto onEdited = [this, then](const Result<ServerConfig>& config) {
        if (config)
            apply(*config, then);
        else
            then(failure(config.error()));
    };
    m_fileWorker.run([file = m_file, edit, basis, inUse = isCustomised()] { return file.edit(edit, basis, inUse); },
                     onEdited);
    m_fileWorker.run([file = m_file] { return file.markAsUsed(); },
                     [this](const Result<>& marked) { logMarkingFailure(marked); });
}

/// A server must start even on a full disk, so this is no error. The next start or change tries again.
void ConfigService::logMarkingFailure(const Result<>& marked) {
    if (!marked)
        m_log(phrase("warning: %1", marked.error().toString()), Topic::Trouble);
}

void ConfigService::reload(const Completion& then) {
    change([](const QByteArray& text) { return text; }, ConfigFile::Basis::CurrentText, then);
}

void ConfigService::noteStart() {
    m_configAtStart = m_server.config();
}

QStringList ConfigService::keysAwaitingRestart() const {
    if (!m_server.listening())
        return {};
    QStringList keys;
    for (const ConfigField& field : configFields())
        if (field.needsRestart && field.textIn(m_configAtStart) != field.textIn(m_server.config()))
            keys << field.key;
    return keys;
}

bool ConfigService::isCustomised() const {
    return m_server.config() != m_file.defaults();
}

void ConfigService::apply(const ServerConfig& config, const Completion& then) {
    // The database can be switched only while nobody can be logged in.
    if (!m_server.listening() && m_accountService.url() != config.database) {
        const Result<> opened = m_accountService.open(config.database);
        if (!opened)
            m_log(opened.error().toString(), Topic::Trouble);
    }
    const bool concernsMaps = config.settings != m_server.config().settings;
    if (config != m_server.config()) {
        m_server.configure(config);
        m_log(phrase("The settings have changed."), Topic::Server);
    }
    if (concernsMaps)
        m_library.rescan(then);
    else
        then({});
}

void ConfigService::watch() {
    const QFileInfo info(m_file.path());
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString& path : {info.path(), info.filePath()})
        if (!watched.contains(path) && QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void ConfigService::reloadAfterOutsideChange() {
    // A file that was replaced is no longer watched.
    watch();
    // An editor may be halfway through saving it.
    if (QFileInfo(m_file.path()).size() == 0)
        return;
    reload([this](const Result<>& applied) {
        if (!applied)
            m_log(phrase("%1 The old settings stay.", applied.error().toString()), Topic::Trouble);
    });
}

} // namespace fuseyard
