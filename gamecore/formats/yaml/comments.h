#pragma once

#include "gamecore/formats/yaml/yaml.h"

/// Keeps the comments of a YAML file that is written anew. Each is tied to the path of the key or item that it stands
/// above or beside, such as "levels/One/objects/b2c3d4", and so follows it through edits and merges.
namespace fuseyard {

/// Holds the ids that items of lists will have when the file is written, where the parsed tree has none.
using ItemIds = std::map<const YamlNode*, QString>;

/// Ties each comment of a parsed file to a path.
Comments anchorComments(const YamlNode& root, std::span<const YamlComment> comments, const ItemIds& ids = {});

/// Adds comments to `yaml`, which must have none. A comment whose key or item is gone moves to the parent of that.
/// Throws DiagnosticError.
QByteArray withComments(const QByteArray& yaml, const Comments& comments);
/// Adds the comments of the YAML file that `yaml` is about to replace, if there is one. Throws DiagnosticError.
QByteArray withCommentsOfFile(const QByteArray& yaml, const QString& path);

} // namespace fuseyard
