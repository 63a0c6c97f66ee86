#include "editor/docks/map_rows.h"

#include "editor/docks/asset_rows.h"
#include "editor/docks/script_rows.h"
#include "editor/document/selected_properties.h"
#include "editor/games/game_editing.h"
#include "editor/operations/levels.h"
#include "editor/operations/structure.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/sharing.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"
#include "gamecore/map/own_art.h"
#include "gamecore/rules/game.h"

namespace fuseyard {
namespace {

/// Returns the value that the map has for a setting if that is valid, and otherwise the default.
std::int32_t effectiveValue(const PropertyValue& setting, const Properties& written) {
    const auto found = written.find(setting.name);
    return found == written.end() ? setting.raw : setting.info->parse(found->second).value_or(setting.raw);
}

FormRow optionRow(const SetterFactory& setters, const MapOption& option) {
    const auto set = [option](Map& map, const QString& choice) {
        map.setGameOption(option.key, choice == option.defaultChoice ? QString() : choice);
    };
    const QString stored = setters.document().map().gameOption(option.key);
    FormRow row = choiceRow(option.label, stored.isEmpty() ? option.defaultChoice : stored, option.choices,
                            setters.forMap(option.nameInHistory, set));
    row.help = option.help;
    return row;
}

void addTableRows(FormRows& rows, const SetterFactory& setters, const MapTable& table) {
    const QStringList lines = table.text.split(", ");
    const FormRow::Setter setText =
        setters.forMap(table.key, [key = table.key](Map& map, const QString& text) { map.properties[key] = text; });
    const auto setLines = [setText](const QStringList& changed) { setText(changed.join(", ")); };
    rows.push_back(headingRow(table.title));
    rows.push_back(noteRow(table.columns.join(", ")));
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const auto setLine = [setLines, lines, index](const QString& text) {
            QStringList changed = lines;
            changed[index] = text;
            setLines(changed);
        };
        rows.push_back({.kind = FormRow::Kind::Counts,
                        .label = QString::number(index + 1),
                        .value = lines[index],
                        .apply = setLine,
                        .choices = table.columns,
                        .most = static_cast<double>(table.largestNumber)});
    }
    const auto addRow = [setLines, lines, most = table.mostRows] { setLines((lines + lines.last(1)).mid(0, most)); };
    const auto removeRow = [setLines, lines] { setLines(lines.first(std::max<qsizetype>(1, lines.size() - 1))); };
    rows.push_back(buttonsRow({{phrase("Add a Row"), addRow}}));
    rows.push_back(buttonsRow({{phrase("Remove the Last Row"), removeRow}}));
}

FormRow textPropertyRow(const TextProperty& property, const Properties& properties, FormRow::Setter apply) {
    const QString text = propertyOf(properties, property.key);
    return property.hasLines ? paragraphRow(property.label, text, std::move(apply), property.help)
                             : textRow(property.label, text, std::move(apply), property.help);
}

FormRow savingRow(const SetterFactory& setters) {
    const auto set = [](Map& edited, const QString& text) {
        setOrErase(edited.properties, savingKey, text == "true" ? "" : savingForbidden, {});
    };
    return flagRow(phrase("Allow copies"), playersMaySave(setters.document().map()),
                   setters.forMap(phrase("who may save it"), set),
                   phrase("Whether those who play the map on a server can keep a copy, or take it out of a recording"));
}

void addMapRows(FormRows& rows, const SetterFactory& setters) {
    Document& document = setters.document();
    const Map& map = document.map();
    const Game& game = *findGame(map.game);
    QStringList modes;
    for (const Mode* mode : game.modes())
        modes << mode->name;
    const QString mode = map.mode.isEmpty() ? QString(game.defaultMode(map).name) : map.mode;
    const auto setName = [](Map& edited, const QString& text) { edited.name = text; };
    const auto setMode = [&document](Map& edited, const QString& text) {
        edited.mode = text;
        document.markModePicked();
    };
    rows.push_back(headingRow(phrase("%1 map", game.label())));
    rows.push_back(textRow(phrase("Name"), map.name, setters.forMap(phrase("the name"), setName)));
    rows.push_back(choiceRow(phrase("Mode"), mode, modes, setters.forMap(phrase("the mode"), setMode)));
    for (const MapOption& option : gameEditingFor(map.game).options(map))
        rows.push_back(optionRow(setters, option));

    const std::optional<MapTable> table = gameEditingFor(map.game).table(map);
    Properties undeclared = withoutScriptProperties(map.properties, document);
    for (const TextProperty& property : gameEditingFor(map.game).mapTexts(map)) {
        const auto set = [key = property.key](Map& edited, const QString& text) {
            setOrErase(edited.properties, key, text.trimmed(), {});
        };
        rows.push_back(textPropertyRow(property, map.properties, setters.forMap(property.key, set)));
        undeclared.erase(property.key);
    }
    rows.push_back(savingRow(setters));
    undeclared.erase(savingKey);
    if (table)
        undeclared.erase(table->key);
    std::erase_if(undeclared, [](const auto& property) { return describesArt(property.first); });
    addUndeclaredRows(rows, undeclared, [&](const QString& key) {
        return setters.forMap(key, [key](Map& edited, const QString& text) { edited.properties[key] = text; });
    });
    addScriptRows(rows, document);
    if (table)
        addTableRows(rows, setters, *table);
}

void addLevelSizeRows(FormRows& rows, Document& document) {
    // The fields take more than the limit, so that too large a size is refused with its reason and not silently.
    constexpr double largestTyped = 999'999;
    const GridSize size = document.level().size;
    // A level that is seen from the side keeps its floor, and grows upwards.
    const bool growsUpwards = gameEditingFor(document.map().game).sideView();
    const auto setWidth = [&document, size](const QString& text) {
        resizeCurrentLevel(document, {text.toInt(), size.height}, {});
    };
    const auto setHeight = [&document, size, growsUpwards](const QString& text) {
        const int height = text.toInt();
        resizeCurrentLevel(document, {size.width, height}, {0, growsUpwards ? height - size.height : 0});
    };
    rows.push_back(numberRow(phrase("Width"), size.width, 0, largestTyped, 0, setWidth));
    rows.push_back(numberRow(phrase("Height"), size.height, 0, largestTyped, 0, setHeight));
}

void addLevelTextRows(FormRows& rows, const SetterFactory& setters) {
    Document& document = setters.document();
    const auto rename = [&document](const QString& name) { renameLevel(document, document.levelIndex(), name); };
    rows.push_back(textRow(phrase("Level name"), document.level().name, setters.guarded(rename)));
    for (const TextProperty& property : gameEditingFor(document.map().game).levelTexts(document.map())) {
        const auto set = [key = property.key](Level& edited, const QString& text) {
            setOrErase(edited.properties, key, text.trimmed(), {});
        };
        rows.push_back(textPropertyRow(property, document.level().properties, setters.forLevel(property.key, set)));
    }
}

void addLevelRows(FormRows& rows, const SetterFactory& setters) {
    Document& document = setters.document();
    const Level& level = document.level();
    rows.push_back(headingRow(phrase("Level")));
    addLevelTextRows(rows, setters);
    addLevelSizeRows(rows, document);
    addLevelArtRows(rows, setters);
    for (const PropertyValue& setting : LevelSettings().list(document.map().game)) {
        const auto set = [setting](Level& edited, const QString& text) {
            setOrErase(edited.settings, setting.name, text, setting.info->format(setting.raw));
        };
        rows.push_back(fieldRow(setting.name, *setting.info, effectiveValue(setting, level.settings),
                                setters.forLevel(setting.name, set)));
    }
}

void addLayerRows(FormRows& rows, const SetterFactory& setters) {
    const Layer& layer = setters.document().layer();
    const auto flagSetter = [&](bool Layer::* member) {
        return setters.forLayer([member](Layer& edited, const QString& text) { edited.*member = text == "true"; });
    };
    const auto numberSetter = [&](double Layer::* member) {
        return setters.forLayer([member](Layer& edited, const QString& text) { edited.*member = text.toDouble(); });
    };
    rows.push_back(headingRow(phrase("Layer")));
    if (layer.rules) {
        Document& document = setters.document();
        rows.push_back(pickerRow(
            phrase("Rules"), document.map().ruleSets.at(layer.rules->ruleSet)->label,
            [&document] { emit document.ruleEditorRequested(); },
            phrase("The rules that draw this layer. Tiles that you paint on it replace theirs")));
    }
    // The tiles that rules place never collide.
    if (gameEditingFor(setters.document().map().game).gameLayerCount() == 0 && (!layer.rules || layer.solid))
        rows.push_back(flagRow(phrase("Solid"), layer.solid, flagSetter(&Layer::solid),
                               phrase("Whether its tiles collide, or are only scenery")));
    if (layer.solid && layer.collision) {
        const auto useTilesets = [](Layer& edited, const QString&) { edited.collision.reset(); };
        rows.push_back(flagRow(phrase("All %1", nameOfCollision(*layer.collision)), true, setters.forLayer(useTilesets),
                               phrase("All its tiles collide in this way, whatever their tilesets say")));
    }
    rows.push_back(flagRow(phrase("Designer only"), layer.designerOnly, flagSetter(&Layer::designerOnly),
                           phrase("Players do not see it, though it may be solid")));
    if (setters.document().layerIndex() >= gameEditingFor(setters.document().map().game).gameLayerCount()) {
        const auto setFront = [](Layer& edited, const QString& text) {
            edited.front = text == "true";
            edited.fades = edited.fades && edited.front;
        };
        rows.push_back(flagRow(phrase("In front"), layer.front, setters.forLayer(setFront),
                               phrase("It is drawn in front of the players and the objects")));
    }
    // Nobody could get behind a solid layer.
    const auto setFades = [](Layer& edited, const QString& text) {
        edited.fades = text == "true";
        edited.solid = edited.solid && !edited.fades;
    };
    if (layer.front)
        rows.push_back(flagRow(phrase("Fades"), layer.fades, setters.forLayer(setFades),
                               phrase("A patch of its tiles fades while a player is behind it, which makes a secret")));
    addUndeclaredRows(rows, layer.properties, [&](const QString& key) {
        return setters.forLayer([key](Layer& edited, const QString& text) { edited.properties[key] = text; });
    });
    rows.push_back(numberRow(phrase("Opacity"), layer.opacity, 0, 1, 2, numberSetter(&Layer::opacity)));
    addLayerImageRows(rows, setters);
    // What collides or makes a secret is always drawn where it is.
    if (layer.solid || (layer.front && layer.fades))
        return;
    rows.push_back(numberRow(phrase("Parallax"), layer.parallax, 0, 4, 2, numberSetter(&Layer::parallax)));
    rows.back().help = phrase("How much of the camera's motion it follows in play. Below 1 it looks far away");
    if (const std::optional<double> vertical = layer.style.parallaxY) {
        const auto set = [](Layer& edited, const QString& text) { edited.style.parallaxY = text.toDouble(); };
        rows.push_back(numberRow(phrase("Vertical parallax"), *vertical, 0, 4, 2, setters.forLayer(set)));
    }
    if (!layer.image && layer.offset == Offset())
        return;
    for (const auto& [label, axis] : {std::pair(phrase("Offset x"), &Offset::x), {phrase("Offset y"), &Offset::y}}) {
        const auto set = [member = axis](Layer& edited, const QString& text) {
            edited.offset.*member = text.toDouble();
        };
        rows.push_back(
            numberRow(label, layer.offset.*axis, -limits::coordinate, limits::coordinate, 3, setters.forLayer(set)));
    }
}

/// Adds the settings whose keys begin with "GROUP.".
void addSettingRows(FormRows& rows, const SetterFactory& setters, const QString& title, const QString& group) {
    rows.push_back(headingRow(title));
    for (const PropertyValue& setting : Settings().list()) {
        if (!setting.name.startsWith(group + '.'))
            continue;
        const auto set = [setting](Map& edited, const QString& text) {
            setOrErase(edited.settings, setting.name, text, setting.info->format(setting.raw));
        };
        const std::int32_t value = effectiveValue(setting, setters.document().map().settings);
        rows.push_back(fieldRow(setting.info->name, *setting.info, value, setters.forMap(setting.name, set)));
    }
}

} // namespace

FormRows rowsForMap(const SetterFactory& setters) {
    FormRows rows;
    addMapRows(rows, setters);
    addLevelRows(rows, setters);
    addLayerRows(rows, setters);
    addPrefabArtRows(rows, setters);
    addSettingRows(rows, setters, phrase("Match"), "match");
    addSettingRows(rows, setters, phrase("Rules"), setters.document().map().game);
    return rows;
}

} // namespace fuseyard
