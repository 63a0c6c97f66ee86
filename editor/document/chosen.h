#pragma once

#include "editor/document/document.h"

#include <QSet>

/// The properties of what is chosen: the selected objects, or with none the map.
namespace fuseyard {

/// Null when no object is selected.
const Object* firstChosen(const Document& document);
/// They hold until the map changes.
std::vector<const Object*> chosenObjects(const Document& document);
/// The keys of the properties in which the selected objects differ.
QSet<QString> mixedInChosen(const Document& document);
/// A default is left out of the file.
void setOrErase(Properties& properties, const QString& key, const QString& value, const QString& usual);

/// Visits their properties as one undo step. `inherited` is what a prefab gives.
void editChosen(Document& document, const QString& label,
                const std::function<void(Properties& own, const Properties& inherited)>& change);
/// What the first has, its prefab's included.
Properties propertiesOfChosen(const Document& document);
/// A value that it would have anyway is left out of the file.
void setChosen(Document& document, const QString& key, const QString& value, const QString& usual = {});
void addScript(Document& document, const QString& name);
void removeScript(Document& document, const QString& name);

/// The keys of an object's scripts that hold links.
QStringList linkKeysOf(const Document& document, const Object& object);

} // namespace fuseyard
