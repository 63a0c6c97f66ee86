#pragma once

#include "gamecore/formats/yaml/yaml.h"

namespace fuseyard::classic {

/// Returns the settings that make a hero move as in the classic game, whose jump is 300 units high. Without them, the
/// ledges of a classic map are out of reach.
Properties movement();

/// One of Fuseyard's settings, with the line of the classic file that it comes from.
struct Setting {
    QString key;
    QString value;
    int line = 0;
};

/// Returns whether this is the classic game's config.yaml.
bool isConfig(const YamlNode& root);
/// Converts that file to Fuseyard's settings. A later one overrules an earlier one. Throws DiagnosticError.
std::vector<Setting> readConfig(const YamlNode& root, Warnings& warnings);

} // namespace fuseyard::classic
