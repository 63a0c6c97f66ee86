#pragma once

#include "editor/document/document.h"

/// The scripts that a designer can choose and change.
namespace fuseyard {

enum class ScriptHome : std::uint8_t { Nowhere, BuiltIn, Folder, Packed };

/// Empty until the map is saved.
QString folderOf(const Document& document);
ScriptHome homeOf(const Document& document, const QString& name);
/// The map's own, used or not, and then the built-in ones.
QStringList scriptNames(const Document& document);

Result<QString> readScript(const Document& document, const QString& name);
/// Into the map for one that is packed, as an undo step; else to the map's folder.
Result<> writeScript(Document& document, const QString& name, const QString& text);
/// Writes a small script to begin from.
Result<> createScript(Document& document, const QString& name);

/// Visits the properties of the selected objects, or with none those of the map, as one undo step. `inherited` is
/// what a prefab gives.
void editChosen(Document& document, const QString& label,
                const std::function<void(Properties& own, const Properties& inherited)>& change);
/// What the first of those has, its prefab's included.
Properties propertiesOfChosen(const Document& document);
/// A value that it would have anyway is left out of the file.
void setChosen(Document& document, const QString& key, const QString& value, const QString& usual = {});
void addScript(Document& document, const QString& name);
void removeScript(Document& document, const QString& name);

/// The keys of an object's scripts that hold links.
QStringList linkKeysOf(const Document& document, const Object& object);

} // namespace fuseyard
