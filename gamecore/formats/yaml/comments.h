#pragma once

#include "gamecore/formats/yaml/yaml.h"

/// Keeps the comments of a YAML file that is written anew. Each is tied to the path of the key or item that it stands
/// above or beside, such as "levels/One/objects/b2c3d4", and so follows it through edits and merges.
namespace fuseyard {

/// For items of lists that the file will give another id than they have in the tree.
using ItemIds = std::map<const YamlNode*, QString>;

Comments anchorComments(const YamlNode& root, std::span<const YamlComment> comments, const ItemIds& ids = {});

/// `yaml`, which has no comments, with these. One whose key or item is gone goes to what held that. Throws
/// DiagnosticError.
QByteArray withComments(const QByteArray& yaml, const Comments& comments);
/// `yaml` with the comments of the file that it is about to replace, if there is such a YAML file. Throws
/// DiagnosticError.
QByteArray withCommentsOfFile(const QByteArray& yaml, const QString& path);

} // namespace fuseyard
