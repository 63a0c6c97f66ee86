#pragma once

#include "gamecore/formats/yaml/yaml.h"

namespace fuseyard::classic {

/// Without these a classic map's ledges are out of reach: its jump is 300 units high.
Properties movement();

struct Setting {
    QString key;
    QString value;
    int line = 0;
};

/// Whether this is the classic game's config.yaml.
bool isConfig(const YamlNode& root);
/// As Fuseyard's settings, of which a later one overrules an earlier. Throws DiagnosticError.
std::vector<Setting> readConfig(const YamlNode& root, Warnings& warnings);

} // namespace fuseyard::classic
