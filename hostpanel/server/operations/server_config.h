#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/level.h"
#include "gamecore/protocol/messages.h"

#include <span>

namespace fuseyard {

/// What a server's config.yaml holds.
struct ServerConfig {
    QString name = "Fuseyard server";
    QString password = {};
    bool allowGuests = true;
    bool allowRegistration = true;
    bool allowCheats = true;
    bool classicCheats = false;
    int mostMatches = 200;
    int mostPlayers = 2000;
    int mostPerAddress = 32;
    bool exemptLoopback = true;
    int snapshotsPerSecond = 30;
    int recordingsMebibytes = 0;
    Properties settings = {};
    int searchPort = protocol::defaultPort;
    bool tls = true;
    QString certificate = {}; ///< Absolute paths, as is `privateKey`.
    QString privateKey = {};
    QString database = {}; ///< The URL of a PostgreSQL database; empty for SQLite in the data folder.

    bool operator==(const ServerConfig&) const = default;
};

/// The one declaration of a key of config.yaml. The reader and the host's form derive from it.
struct ConfigField {
    const char* key;
    const char* label;
    const char* help;
    std::variant<QString ServerConfig::*, int ServerConfig::*, bool ServerConfig::*, Properties ServerConfig::*> member;
    int least = 0;
    int most = 0;
    bool needsRestart = false;
    bool secret = false;

    /// As a host would type it.
    QString textIn(const ServerConfig& config) const;
};

std::span<const ConfigField> configFields();
Result<const ConfigField*> findConfigField(const QString& key);

/// `path` is where the text is, or will be. Also takes the classic game's config.yaml, for its settings.
Result<ServerConfig> parseServerConfig(const QByteArray& text, const QString& path, Warnings& warnings,
                                       const ServerConfig& defaults = {});
Result<ServerConfig> readServerConfig(const QString& path, Warnings& warnings, const ServerConfig& defaults = {});
/// Also true for a link that leads nowhere, whose target may be on a disk that is not mounted.
bool isPresent(const QString& path);
/// Refuses a text that has no key. That is what a full disk, a crash or a slip leaves of a file, and its defaults would
/// open the server to everyone.
Result<QByteArray> unlessBlank(const QByteArray& text, const QString& path);
/// The text of a server's config, unless that is blank.
Result<QByteArray> readConfigText(const QString& path);
/// That of the file, if one is named; else that in the data folder, which may have none.
Result<ServerConfig> configOf(const QString& dataFolder, const QString& namedFile);

} // namespace fuseyard
