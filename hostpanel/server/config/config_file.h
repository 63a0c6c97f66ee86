#pragma once

#include "hostpanel/server/config/config_parser.h"

#include <functional>

namespace fuseyard {

/// Reads and edits a server's config file. It holds no state of the file, so any thread may use it.
///
/// The defaults let anyone in, so it never falls back on them by accident. It refuses a file without any key, which is
/// what a full disk or a crash leaves behind, and a file that has vanished while its settings are `inUse`. A data
/// folder need never have had a config, so a marker file in it tells a config that was deleted between two runs from
/// none.
class ConfigFile {
public:
    using Edit = std::function<Result<QByteArray>(const QByteArray& text)>;
    /// What an edit builds on. One that replaces the whole text can also mend a file that is blank or gone.
    enum class Basis : std::uint8_t { CurrentText, Nothing };

    /// If `namedPath` is empty, the file is config.yaml in the data folder, which need not exist until it was used.
    ConfigFile(const QString& dataFolder, const QString& namedPath, ServerConfig defaults);

    const QString& path() const { return m_path; }
    const ServerConfig& defaults() const { return m_defaults; }

    /// Returns the text as it is, even if it is blank.
    Result<QByteArray> text() const;
    Result<ServerConfig> load(bool inUse, Warnings& warnings) const;
    /// Writes the edited text if it is valid and has changed, and returns what it means.
    Result<ServerConfig> edit(const Edit& edit, Basis basis, bool inUse) const;
    /// Leaves the marker if the data folder has its own config.yaml. Call it whenever a server has taken the settings.
    Result<> markAsUsed() const;

private:
    bool isExpected() const;
    Result<QByteArray> intactText(bool inUse) const;

    QString m_path;
    QString m_markerPath;
    bool m_isNamed;
    ServerConfig m_defaults;
};

/// Reads the config that a server would start with, for commands that work on its data folder.
Result<ServerConfig> loadServerConfig(const QString& dataFolder, const QString& namedFile);

} // namespace fuseyard
