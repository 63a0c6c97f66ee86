#pragma once

#include "editor/document/document.h"

/// Reads and writes the scripts that a designer can use in a map. Their names have no ending.
namespace fuseyard {

/// Where a script's text is kept.
enum class ScriptLocation : std::uint8_t { Missing, BuiltIn, Folder, Packed };

ScriptLocation locateScript(const Document& document, const QString& name);
/// Returns the map's own scripts, whether it uses them or not, and then the built-in ones.
QStringList scriptNames(const Document& document);

Result<QString> readScript(const Document& document, const QString& name);
/// Writes a packed script, and any of a shared map, into the map, as an undo step, and any other to the map's folder.
Result<> writeScript(Document& document, const QString& name, const QString& text);
/// Writes a new script from the template.
Result<> createScript(Document& document, const QString& name);

} // namespace fuseyard
