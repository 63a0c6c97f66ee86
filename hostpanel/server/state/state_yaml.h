#pragma once

#include "gamecore/formats/yaml/yaml.h"

/// What the files of a server's state have in common.
namespace fuseyard {

/// Reads a file's root, and refuses a newer format. Throws DiagnosticError.
YamlNode readStateFile(const QString& path);

/// Reads the key "settings" as those of a match. Throws DiagnosticError.
Properties matchSettingsIn(const YamlNode& owner);

/// Returns a mapping between braces. The values must be YAML already.
QByteArray flowMapping(const std::vector<std::pair<QByteArray, QByteArray>>& entries);
QByteArray flowMappingOf(const Properties& properties);
/// Returns a list between brackets, with each item on a line of its own.
QByteArray flowList(const QByteArrayList& items);
/// Returns a whole file. It is one mapping between braces, so it is still valid when the log prints it as one line, and
/// a file that was cut short is noticed.
QByteArray stateFileOf(std::vector<std::pair<QByteArray, QByteArray>> entries);

inline QByteArray yamlFlag(bool value) {
    return value ? "true" : "false";
}

} // namespace fuseyard
