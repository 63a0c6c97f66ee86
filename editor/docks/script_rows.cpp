#include "editor/docks/script_rows.h"

#include "editor/document/chosen.h"
#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/document/script_files.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/game_visuals.h"

#include <QApplication>
#include <QDir>
#include <QInputDialog>

namespace fuseyard {
namespace {

using Kind = FormRow::Kind;
using Rows = std::vector<FormRow>;

/// "maxSpeed" and "max_speed" as "Max speed".
QString inWords(const std::string& name) {
    QString words;
    for (const QChar letter : QString::fromStdString(name).left(24))
        words += letter.isUpper() ? QString(u' ') + letter.toLower() : QString(letter == u'_' ? u' ' : letter);
    words = words.trimmed();
    return words.left(1).toUpper() + words.mid(1);
}

/// Offers what it leads to now, and the objects that have names.
FormRow linkRow(Document& document, const QString& label, const QString& key, const QString& target) {
    constexpr qsizetype mostOffered = 200;
    QStringList ids{QString()};
    QStringList names{phrase("(nothing)")};
    for (const Object& object : *document.level().objects) {
        const QString name = propertyOf(object.properties, reserved::name);
        const Prefab* prefab = object.id == target || (!name.isEmpty() && ids.size() < mostOffered)
                                   ? findNamed(document.prefabs(), object.prefab)
                                   : nullptr;
        if (!prefab)
            continue;
        const Cell cell = cellOf(boundsOf(document, object).center());
        ids << object.id;
        names << phrase("%1 at %2, %3", name.isEmpty() ? prefab->label : excerpt(name), cell.x, cell.y);
    }
    FormRow row =
        choiceRow(label, names.value(ids.indexOf(target)), names, [&document, key, ids, names](const QString& name) {
            setChosen(document, key, ids.value(names.indexOf(name)));
        });
    row.help = phrase("Or press N, and drag from this object to the other");
    return row;
}

FormRow propertyRow(Document& document, const script::Property& property, const QString& key,
                    const Properties& written) {
    const QString usual = property.usualText();
    const QString value = written.contains(key) && property.parse(written.at(key)) ? written.at(key) : usual;
    const QString label = inWords(property.name);
    const auto apply = [&document, key, usual](const QString& text) { setChosen(document, key, text, usual); };
    switch (property.type) {
    case script::Property::Flag:
        return {Kind::Flag, label, parseFlag(value).value_or(false) ? "true" : "false", apply};
    case script::Property::Number:
        return numberRow(label, value.toDouble(), -1e9, 1e9, 4, apply);
    case script::Property::Choice:
        return choiceRow(label, value, property.choices, apply);
    case script::Property::Link:
        return linkRow(document, label, key, value);
    case script::Property::Text:
        break;
    }
    return {usual.size() == 7 && usual.startsWith(u'#') && QColor::isValidColorName(usual) ? Kind::Colour : Kind::Text,
            label, value, apply};
}

/// The count is the picture's, so it holds for every object that shows it.
void addFramesRow(Rows& rows, Document& document, const QString& art) {
    constexpr int mostFrames = 256;
    const Sprite sprite = spriteOf(document.map(), document.prefabs(), *firstChosen(document));
    if (art.isEmpty() || sprite.picture.isEmpty())
        return;
    rows.push_back(numberRow(phrase("Frames"), sprite.frames, 1, mostFrames, 0, [&document, art](const QString& count) {
        document.edit(phrase("Change the frames of %1", excerpt(art)),
                      [&](Map& map) { map.properties[frameCountKey(art)] = count; });
    }));
    rows.back().help = phrase("How many frames lie side by side in the picture, wherever the map shows it");
}

void askForName(QWidget* parent, Document& document, const QString& title,
                const std::function<Result<>(const QString&)>& use) {
    bool accepted = false;
    const QString name =
        QInputDialog::getText(parent, title, phrase("Name:"), QLineEdit::Normal, {}, &accepted).trimmed();
    if (const Result<> used = accepted ? use(name) : Result<>(); !used)
        emit document.noticed({phrase("Nothing was made: %1", used.error().toString())});
}

} // namespace

void addIdentityRows(Rows& rows, Document& document) {
    Properties written = propertiesOfChosen(document);
    const QSet<QString> mixed = mixedInChosen(document);
    for (const QString& key : mixed)
        written.erase(key);
    const auto setter = [&document](const char* key) {
        return [&document, key](const QString& text) { setChosen(document, key, text.trimmed()); };
    };
    rows.push_back({Kind::Text, phrase("Script name"), propertyOf(written, reserved::name), setter(reserved::name),
                    phrase("What game.find looks for")});
    rows.push_back({Kind::Text, phrase("Art"), propertyOf(written, reserved::art), setter(reserved::art),
                    phrase("An image in the map's folder, or built-in art such as props/crown")});
    addFramesRow(rows, document, propertyOf(written, reserved::art));
    if (!entityOf(document, *firstChosen(document)).has<Emitter>())
        return;
    QStringList sounds = QStringList(propertyOf(written, reserved::sound));
    if (const QString& folder = document.folder(); !folder.isEmpty())
        sounds += QDir(folder).entryList({"*.wav", "*.ogg", "*.flac"}, QDir::Files);
    sounds += builtin::soundNames();
    sounds.removeDuplicates();
    sounds.sort();
    rows.push_back(choiceRow(phrase("Sound"), propertyOf(written, reserved::sound), sounds, setter(reserved::sound)));
}

void addScriptRows(Rows& rows, Document& document) {
    const Properties written = propertiesOfChosen(document);
    const QStringList held = scriptsIn(written);
    const QSet<QString> mixed = mixedInChosen(document);
    for (const QString& name : held) {
        const script::Schema* schema = document.schemaOf(name);
        rows.push_back({Kind::Heading, excerpt(name) + ".lua"});
        if (!schema || schema->fault)
            rows.push_back(
                {Kind::Note,
                 {},
                 schema ? schema->fault.value_or(Diagnostic()).toString() : phrase("There is no such script.")});
        for (const script::Property& property : schema ? schema->properties : std::vector<script::Property>()) {
            rows.push_back(propertyRow(document, property, schema->keyOf(property), written));
            if (mixed.contains(schema->keyOf(property)))
                rows.back().value.clear();
        }
        rows.push_back(buttonsRow({{phrase("Edit"), [&document, name] { emit document.scriptRequested(name, 0); }},
                                   {phrase("Remove"), [&document, name] { removeScript(document, name); }}}));
    }
    const QString invitation = phrase("Add...");
    const QString fresh = phrase("New script...");
    QStringList offered = QStringList{invitation, fresh} + scriptNames(document);
    offered.removeIf([&](const QString& name) { return held.contains(name); });
    rows.push_back(choiceRow(phrase("Scripts"), invitation, offered, [&document, fresh](const QString& name) {
        if (name == fresh)
            newScriptDialog(QApplication::activeWindow(), document);
        else
            addScript(document, name);
        emit document.settled();
    }));
}

void addPrefabRows(Rows& rows, Document& document) {
    const Object& first = *firstChosen(document);
    if (!modelOf(document.map(), first))
        return rows.push_back(buttonsRow({{phrase("Save as a Prefab..."), [&document] {
                                               saveAsPrefabDialog(QApplication::activeWindow(), document);
                                           }}}));
    const QStringList overrides = overridesOf(document.level(), first);
    rows.push_back({Kind::Heading, phrase("Prefab")});
    rows.push_back({Kind::Note,
                    {},
                    overrides.isEmpty() ? phrase("It is just as its prefab says.")
                                        : phrase("It overrides: %1", overrides.join(", ").left(200))});
    rows.push_back(buttonsRow({{phrase("Apply to All"), [&document] { applyToPrefabs(document); }},
                               {phrase("Revert"), [&document] { revertToPrefabs(document); }}}));
}

Properties withoutScriptProperties(Properties properties, const Document& document) {
    const Object* first = firstChosen(document);
    if (first && !findNamed(document.prefabs(), first->prefab))
        return properties;
    for (const QString& name : scriptsIn(propertiesOfChosen(document)))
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

void newScriptDialog(QWidget* parent, Document& document) {
    if (!document.ensureFolder())
        return emit document.noticed({phrase("Scripts are kept beside their map, so the map must be saved first.")});
    askForName(parent, document, phrase("New script"), [&](const QString& typed) {
        const QString name = typed.endsWith(".lua") ? typed.chopped(4) : typed;
        return createScript(document, name).map([&] {
            addScript(document, name);
            emit document.scriptRequested(name, 0);
        });
    });
}

void saveAsPrefabDialog(QWidget* parent, Document& document) {
    askForName(parent, document, phrase("Save as a prefab"), [&](const QString& name) {
        return saveAsPrefab(document, name).map([&] {
            emit document.noticed({phrase("\"%1\" is now in the palette, under This map's prefabs.", name)});
        });
    });
}

} // namespace fuseyard
