#include "editor/docks/script_rows.h"

#include "editor/dialogs/name_dialogs.h"
#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/document/script_files.h"
#include "editor/document/selected_properties.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/world/components/attachments.h"

#include <QApplication>
#include <QColor>

namespace fuseyard {
namespace {

/// Turns "maxSpeed" and "max_speed" into "Max speed".
QString labelForName(const std::string& name) {
    QString words;
    for (const QChar letter : QString::fromStdString(name).left(24)) {
        if (letter.isUpper())
            words += QString(u' ') + letter.toLower();
        else
            words += letter == u'_' ? QChar(u' ') : letter;
    }
    words = words.trimmed();
    return words.left(1).toUpper() + words.mid(1);
}

/// Lists the link's current target, and the objects that have names.
FormRow linkRow(Document& document, const QString& label, const QString& key, const QString& target) {
    constexpr qsizetype mostListed = 200;
    QStringList ids{QString()};
    QStringList names{phrase("(nothing)")};
    for (const Object& object : *document.level().objects) {
        const QString name = propertyOf(object.properties, reserved::name);
        const bool isListed = object.id == target || (!name.isEmpty() && ids.size() < mostListed);
        const Prefab* prefab = isListed ? findNamed(document.prefabs(), object.prefab) : nullptr;
        if (!prefab)
            continue;
        const Cell cell = cellOf(boundsOf(document, object).center());
        ids << object.id;
        names << phrase("%1 at %2, %3", name.isEmpty() ? prefab->label : excerpt(name), cell.x, cell.y);
    }
    FormRow row =
        choiceRow(label, names.value(ids.indexOf(target)), names, [&document, key, ids, names](const QString& name) {
            setSelectedProperty(document, key, ids.value(names.indexOf(name)));
        });
    row.help = phrase("Or press N, and drag from this object to the other");
    return row;
}

FormRow propertyRow(Document& document, const script::Property& property, const QString& key,
                    const Properties& written) {
    const QString defaultValue = property.defaultText();
    const QString value = written.contains(key) && property.parse(written.at(key)) ? written.at(key) : defaultValue;
    const QString label = labelForName(property.name);
    const auto apply = [&document, key, defaultValue](const QString& text) {
        setSelectedProperty(document, key, text, defaultValue);
    };
    switch (property.type) {
    case script::Property::Flag:
        return flagRow(label, parseFlag(value).value_or(false), apply);
    case script::Property::Number:
        return numberRow(label, value.toDouble(), -1e9, 1e9, 4, apply);
    case script::Property::Choice:
        return choiceRow(label, value, property.choices, apply);
    case script::Property::Link:
        return linkRow(document, label, key, value);
    case script::Property::Text:
        break;
    }
    FormRow row = textRow(label, value, apply);
    if (defaultValue.size() == 7 && defaultValue.startsWith(u'#') && QColor::isValidColorName(defaultValue))
        row.kind = FormRow::Kind::Colour;
    return row;
}

} // namespace

void addIdentityRows(FormRows& rows, Document& document) {
    Q_ASSERT(firstSelectedObject(document));
    const bool isMixed = mixedPropertyKeys(document).contains(reserved::name);
    const auto setName = [&document](const QString& text) {
        setSelectedProperty(document, reserved::name, text.trimmed());
    };
    rows.push_back(textRow(phrase("Script name"),
                           isMixed ? QString() : propertyOf(selectedProperties(document), reserved::name), setName,
                           phrase("The name by which game.find finds this object")));
}

void addScriptRows(FormRows& rows, Document& document) {
    const Properties written = selectedProperties(document);
    const QStringList attached = scriptsIn(written);
    const QSet<QString> mixed = mixedPropertyKeys(document);
    for (const QString& name : attached) {
        const script::Schema* schema = document.schemaOf(name);
        rows.push_back(headingRow(excerpt(name) + ".lua"));
        if (schema) {
            if (schema->fault)
                rows.push_back(noteRow(schema->fault->toString()));
            for (const script::Property& property : schema->properties) {
                rows.push_back(propertyRow(document, property, schema->keyOf(property), written));
                if (mixed.contains(schema->keyOf(property)))
                    rows.back().value.clear();
            }
        } else {
            rows.push_back(noteRow(phrase("There is no such script.")));
        }
        rows.push_back(buttonsRow({{phrase("Edit"), [&document, name] { emit document.scriptRequested(name, 0); }},
                                   {phrase("Remove"), [&document, name] { removeScript(document, name); }}}));
    }
    const QString prompt = phrase("Add...");
    const QString newScript = phrase("New script...");
    QStringList choices = QStringList{prompt, newScript} + scriptNames(document);
    choices.removeIf([&](const QString& name) { return attached.contains(name); });
    rows.push_back(choiceRow(phrase("Scripts"), prompt, choices, [&document, newScript](const QString& name) {
        if (name == newScript)
            newScriptDialog(QApplication::activeWindow(), document);
        else
            addScript(document, name);
        // This resets the list to its first entry, also when nothing was added.
        emit document.changeFinished();
    }));
}

void addPrefabRows(FormRows& rows, Document& document) {
    Q_ASSERT(firstSelectedObject(document));
    const Object& first = *firstSelectedObject(document);
    if (!ownPrefabOf(document.map(), first)) {
        const auto save = [&document] { saveAsPrefabDialog(QApplication::activeWindow(), document); };
        rows.push_back(buttonsRow({{phrase("Save as a Prefab..."), save}}));
        return;
    }
    const QStringList overrides = overridesOf(document.level(), first);
    rows.push_back(headingRow(phrase("Prefab")));
    rows.push_back(noteRow(overrides.isEmpty() ? phrase("It overrides nothing of its prefab.")
                                               : phrase("It overrides: %1", overrides.join(", ").left(200))));
    rows.push_back(buttonsRow({{phrase("Apply to All"), [&document] { applyToPrefabs(document); }},
                               {phrase("Revert"), [&document] { revertToPrefabs(document); }}}));
}

Properties withoutScriptProperties(Properties properties, const Document& document) {
    const Object* first = firstSelectedObject(document);
    if (first && !findNamed(document.prefabs(), first->prefab))
        return properties;
    for (const QString& name : scriptsIn(selectedProperties(document)))
        if (const script::Schema* schema = document.schemaOf(name))
            for (const script::Property& property : schema->properties)
                properties.erase(schema->keyOf(property));
    properties.erase(reserved::scripts);
    if (first) {
        properties.erase(reserved::name);
        properties.erase(reserved::art);
    }
    if (first && entityOf(document, *first).has<Emitter>())
        properties.erase(reserved::sound);
    return properties;
}

} // namespace fuseyard
