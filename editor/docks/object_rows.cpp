#include "editor/docks/object_rows.h"

#include "editor/docks/asset_rows.h"
#include "editor/docks/component_rows.h"
#include "editor/docks/link_rows.h"
#include "editor/docks/script_rows.h"
#include "editor/document/objects.h"
#include "editor/document/selected_properties.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/import/import_choices.h"
#include "gamecore/map/assets.h"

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
    addIncomingLinksRow(rows, setters.document(), object);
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
    const Entity entity = entityOf(setters.document(), object);
    for (const PropertyValue& declared : entity.properties())
        undeclared.erase(declared.name);
    if (!entity.possibleBehaviours().empty())
        undeclared.erase(reserved::behaviours);
    addUndeclaredRows(rows, undeclared, [&](const QString& key) {
        return setters.forSelectedObjects(
            key, [key](Object& edited, const QString& text) { edited.properties[key] = text; });
    });
}

/// Returns the object's size in pixels. `usual` is that of its prefab.
QSizeF sizeInPixels(const Object& object, QSizeF usual) {
    return {object.width > 0 ? object.width : usual.width(), object.height > 0 ? object.height : usual.height()};
}

/// The other side changes in proportion, and the middle of the object's bottom edge stays where it is.
FormRow proportionalRow(const SetterFactory& setters, const QString& label, Qt::Orientation side, const Object& first,
                        QSizeF usual) {
    const auto lengthOf = [side](QSizeF size) { return side == Qt::Horizontal ? size.width() : size.height(); };
    const auto set = [lengthOf, usual](Object& object, const QString& text) {
        const QSizeF old = sizeInPixels(object, usual);
        const QSizeF size = (old * (text.toDouble() / lengthOf(old))).toSize().expandedTo({1, 1});
        object.width = std::min(size.width(), limits::coordinate);
        object.height = std::min(size.height(), limits::coordinate);
        object.x = std::clamp(object.x + (old.width() - object.width) / 2, -limits::coordinate, limits::coordinate);
        object.y = std::clamp(object.y + old.height() - object.height, -limits::coordinate, limits::coordinate);
    };
    return numberRow(label, lengthOf(sizeInPixels(first, usual)), 1, limits::coordinate, 3,
                     setters.forSelectedObjects(label, set));
}

void addSizeRows(FormRows& rows, const SetterFactory& setters, const Object& first, const Prefab& prefab) {
    const QPointF prefabSize = toPixels(setters.document().map(), QPointF(prefab.width, prefab.height));
    const QSizeF usual(prefabSize.x(), prefabSize.y());
    if (keepsProportions(prefab)) {
        rows.push_back(proportionalRow(setters, phrase("Width"), Qt::Horizontal, first, usual));
        rows.push_back(proportionalRow(setters, phrase("Height"), Qt::Vertical, first, usual));
        return;
    }
    const QSizeF size = sizeInPixels(first, usual);
    rows.push_back(geometryRow(setters, phrase("Width"), &Object::width, size.width(), 1));
    rows.push_back(geometryRow(setters, phrase("Height"), &Object::height, size.height(), 1));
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
