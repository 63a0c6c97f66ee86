#pragma once

#include "editor/document/document.h"
#include "editor/widgets/form_row.h"
#include "editor/widgets/previewers.h"

/// What the rows for objects and the rows for the map have in common.
namespace fuseyard {

/// Makes the setters of the Properties panel's rows. Each call of a setter is one undo step, named "Change WHAT".
class SetterFactory {
public:
    /// The setters do nothing while `isBlocked` returns true. They must not be called after the document is gone.
    SetterFactory(Document& document, Previewers previewers, std::function<bool()> isBlocked)
        : m_document(document), m_previewers(previewers), m_isBlocked(std::move(isBlocked)) {}

    Document& document() const { return m_document; }
    /// The rows that open a picker need these.
    Previewers previewers() const { return m_previewers; }

    FormRow::Setter forMap(const QString& what, std::function<void(Map&, const QString&)> set) const;
    /// These act on the level, layer or objects that are current when the setter is called.
    FormRow::Setter forLevel(const QString& what, std::function<void(Level&, const QString&)> set) const;
    FormRow::Setter forLayer(std::function<void(Layer&, const QString&)> set) const;
    FormRow::Setter forSelectedObjects(const QString& what, std::function<void(Object&, const QString&)> set) const;

private:
    Document& m_document;
    Previewers m_previewers;
    std::function<bool()> m_isBlocked;
};

/// Adds a text row for each property that no field declares, such as those from another editor.
void addUndeclaredRows(FormRows& rows, const Properties& properties,
                       const std::function<FormRow::Setter(const QString& key)>& setterFor);

} // namespace fuseyard
