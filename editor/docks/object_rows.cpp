#include "editor/docks/object_rows.h"

#include "editor/docks/asset_rows.h"
#include "editor/docks/script_rows.h"
#include "editor/document/objects.h"
#include "editor/document/selected_properties.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/import/import_choices.h"

namespace fuseyard {
namespace {

QString selectionTitle(const Object& first, const Prefab* prefab, qsizetype count, bool haveSamePrefab) {
    if (!haveSamePrefab)
        return phrase("%1 objects", count);
    const QString kind = first.prefab.isEmpty() ? first.figure.shape : first.prefab;
    const QString label = prefab ? prefab->label : excerpt(kind);
    return count == 1 ? label : phrase("%1 (%2)", label, count);
}

FormRow geometryRow(const SetterFactory& setters, const QString& label, double Object::* member, double value,
                    double least) {
    const auto set = [member](Object& object, const QString& text) { object.*member = text.toDouble(); };
    return numberRow(label, value, least, limits::coordinate, 3, setters.forSelectedObjects(label, set));
}

/// Adds the rows that make sense only for one object at a time.
void addSingleObjectRows(FormRows& rows, const SetterFactory& setters, const Object& object) {
    rows.push_back(geometryRow(setters, phrase("X"), &Object::x, object.x, -limits::coordinate));
    rows.push_back(geometryRow(setters, phrase("Y"), &Object::y, object.y, -limits::coordinate));
    if (!object.figure.shape.isEmpty()) {
        const auto setName = [](Object& edited, const QString& text) { edited.figure.name = text; };
        rows.push_back(
            textRow(phrase("Name"), object.figure.name, setters.forSelectedObjects(phrase("a name"), setName)));
        const QString kind = kindOf(object.figure);
        rows.push_back(headingRow(kind.isEmpty() ? phrase("No type") : phrase("Type: %1", excerpt(kind))));
    }
    Properties undeclared = withoutScriptProperties(object.properties, setters.document());
    for (const PropertyValue& declared : entityOf(setters.document(), object).properties())
        undeclared.erase(declared.name);
    addUndeclaredRows(rows, undeclared, [&](const QString& key) {
        return setters.forSelectedObjects(
            key, [key](Object& edited, const QString& text) { edited.properties[key] = text; });
    });
}

void addSizeRows(FormRows& rows, const SetterFactory& setters, const Object& first, const Prefab& prefab) {
    const QPointF prefabSize = toPixels(setters.document().map(), QPointF(prefab.width, prefab.height));
    const double width = first.width > 0 ? first.width : prefabSize.x();
    const double height = first.height > 0 ? first.height : prefabSize.y();
    rows.push_back(geometryRow(setters, phrase("Width"), &Object::width, width, 1));
    rows.push_back(geometryRow(setters, phrase("Height"), &Object::height, height, 1));
}

/// Adds a row for each field of the object's components that designers may set.
void addComponentRows(FormRows& rows, const SetterFactory& setters, const Object& first) {
    const Document& document = setters.document();
    const QSet<QString> mixed = mixedPropertyKeys(document);
    for (const PropertyValue& value : entityOf(document, first).properties()) {
        const auto set = [&document, name = value.name](Object& object, const QString& text) {
            setObjectProperty(document, object, name, text);
        };
        rows.push_back(fieldRow(value.name, *value.info, value.raw, setters.forSelectedObjects(value.name, set)));
        if (mixed.contains(value.name))
            rows.back().value.clear();
    }
}

} // namespace

FormRows rowsForSelectedObjects(const SetterFactory& setters) {
    Document& document = setters.document();
    Q_ASSERT(firstSelectedObject(document));
    const Object& first = *firstSelectedObject(document);
    const Prefab* prefab = findNamed(document.prefabs(), first.prefab);
    const qsizetype count = document.selection().objects.size();
    const bool haveSamePrefab = std::ranges::all_of(
        selectedObjects(document), [&](const Object* object) { return object->prefab == first.prefab; });

    FormRows rows{headingRow(selectionTitle(first, prefab, count, haveSamePrefab))};
    if (count == 1)
        addSingleObjectRows(rows, setters, first);
    if (!prefab)
        return rows;
    if (haveSamePrefab) {
        if (prefab->resizable)
            addSizeRows(rows, setters, first, *prefab);
        addComponentRows(rows, setters, first);
        if (!prefab->components.contains(Spawn::info.name)) {
            addIdentityRows(rows, document);
            addObjectArtRows(rows, setters);
            addScriptRows(rows, document);
        }
    }
    addPrefabRows(rows, document);
    return rows;
}

} // namespace fuseyard
