#pragma once

#include "editor/document/document.h"

/// The scripts that a designer can choose and change.
namespace fuseyard {

enum class ScriptHome : std::uint8_t { Nowhere, BuiltIn, Folder, Packed };

ScriptHome homeOf(const Document& document, const QString& name);
/// The map's own, used or not, and then the built-in ones.
QStringList scriptNames(const Document& document);

Result<QString> readScript(const Document& document, const QString& name);
/// Into the map for one that is packed, as an undo step; else to the map's folder.
Result<> writeScript(Document& document, const QString& name, const QString& text);
/// Writes a small script to begin from.
Result<> createScript(Document& document, const QString& name);

} // namespace fuseyard
