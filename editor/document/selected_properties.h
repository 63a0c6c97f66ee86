#pragma once

#include "editor/document/document.h"

#include <QSet>

/// Reads and edits the properties of the selected objects, or of the map while no object is selected.
namespace fuseyard {

/// Returns null if no object is selected.
const Object* firstSelectedObject(const Document& document);
/// The pointers are valid until the map changes.
std::vector<const Object*> selectedObjects(const Document& document);
/// Returns the keys of the properties in which the selected objects differ.
QSet<QString> mixedPropertyKeys(const Document& document);
/// Sets a property, or erases it if the value is the default, so that defaults stay out of the file.
void setOrErase(Properties& properties, const QString& key, const QString& value, const QString& defaultValue);

/// Returns the properties of the first selected object together with its prefab's, or those of the map.
Properties selectedProperties(const Document& document);
/// These three are one undo step each. A value that a prefab or a default gives anyway is left out of the file.
void setSelectedProperty(Document& document, const QString& key, const QString& value,
                         const QString& defaultValue = {});
void addScript(Document& document, const QString& name);
void removeScript(Document& document, const QString& name);

} // namespace fuseyard
