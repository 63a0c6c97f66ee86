#pragma once

class QWidget;

namespace fuseyard {

class Document;

/// Asks for a name, creates that script, and adds it to the selected objects or the map.
void newScriptDialog(QWidget* parent, Document& document);
/// Asks for a name, and makes a prefab of the selected objects.
void saveAsPrefabDialog(QWidget* parent, Document& document);

} // namespace fuseyard
