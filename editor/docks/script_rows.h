#pragma once

#include "editor/document/document.h"
#include "editor/widgets/form.h"

/// The rows of the Properties panel for scripts and prefabs. They are about the selected objects, or else the map.
namespace fuseyard {

/// The name, the art and the sound.
void addIdentityRows(std::vector<FormRow>& rows, Document& document);
void addScriptRows(std::vector<FormRow>& rows, Document& document);
void addPrefabRows(std::vector<FormRow>& rows, Document& document);

/// Takes out the properties that those rows show.
Properties withoutScriptProperties(Properties properties, const Document& document);

/// These ask for a name.
void newScriptDialog(QWidget* parent, Document& document);
void saveAsPrefabDialog(QWidget* parent, Document& document);

} // namespace fuseyard
