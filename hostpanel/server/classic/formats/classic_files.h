#pragma once

#include "gamecore/base/diagnostic.h"

#include <map>

namespace fuseyard {

struct YamlNode;

// The two files of the classic game that a server reads. The rest of the server knows them only through these
// functions.

/// The names of the classic game's maps, by the ids that its clients know them by.
using ClassicMapIndex = std::map<int, QString>;

/// A game setting, with the line of the config that it came from.
struct ConfigSetting {
    QString key;
    QString value;
    int line = 0;
};

/// Returns true if this is the classic game's config.yaml, and not a server's own.
bool isClassicConfig(const YamlNode& root);
/// Translates the classic game's config into settings, of which later ones override earlier ones.
/// It throws DiagnosticError.
std::vector<ConfigSetting> readClassicConfig(const YamlNode& root, Warnings& warnings);

/// Returns true if the file is an index of maps, and so not a map itself.
bool isClassicMapIndex(const QString& path);
Result<ClassicMapIndex> readClassicMapIndex(const QString& mapsFolder);

} // namespace fuseyard
