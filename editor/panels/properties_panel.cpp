#include "editor/panels/properties_panel.h"

#include "editor/document/painting.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/bombeirb_dialect.h"
#include "gamecore/rules/game.h"

#include <QBoxLayout>

namespace fuseyard {
namespace {

using Kind = FormRow::Kind;

FormRow numberRow(const QString& label, double value, double least, double most, int decimals,
                  std::function<void(const QString&)> apply) {
    return {Kind::Number, label, formatNumber(value), std::move(apply), {}, {}, least, most, decimals};
}

FormRow choiceRow(const QString& label, const QString& value, const QStringList& choices,
                  std::function<void(const QString&)> apply) {
    return {Kind::Choice, label, value, std::move(apply), {}, choices};
}

/// A default is left out of the file.
void setOrErase(Properties& properties, const QString& key, const QString& value, const QString& usual) {
    if (value == usual)
        properties.erase(key);
    else
        properties[key] = value;
}

/// What is written in the map, where that is valid; else the default.
std::int32_t effective(const PropertyValue& usual, const Properties& written, const QString& key) {
    const auto found = written.find(key);
    return found == written.end() ? usual.raw : usual.info->parse(found->second).value_or(usual.raw);
}

} // namespace

PropertiesPanel::PropertiesPanel(QWidget* parent) : DocumentPanel(parent), m_form(new Form(this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_form);
}

void PropertiesPanel::refresh() {
    Rows rows;
    if (document().selection().isEmpty()) {
        addMapRows(rows);
        addLevelRows(rows);
        addSettingRows(rows);
    } else {
        addObjectRows(rows);
    }
    m_form->setRows(std::move(rows));
}

PropertiesPanel::Setter PropertiesPanel::editing(const QString& label,
                                                 std::function<void(Map&, const QString&)> apply) {
    return [this, label, apply = std::move(apply)](const QString& value) {
        if (!refreshing())
            document().edit(tr("Change %1").arg(label), [&](Map& map) { apply(map, value); });
    };
}

PropertiesPanel::Setter PropertiesPanel::editingLevel(const QString& label,
                                                      std::function<void(Level&, const QString&)> apply) {
    return editing(label, [this, apply = std::move(apply)](Map& map, const QString& value) {
        apply(at(map.levels, document().levelIndex()), value);
    });
}

PropertiesPanel::Setter PropertiesPanel::editingSelection(const QString& label,
                                                          std::function<void(Object&, const QString&)> apply) {
    return editingLevel(label, [this, apply = std::move(apply)](Level& level, const QString& value) {
        for (Object& object : level.objects.edit())
            if (document().selection().contains(object.id))
                apply(object, value);
    });
}

void PropertiesPanel::addObjectRows(Rows& rows) {
    const QStringList& ids = document().selection();
    const Object& first = *document().level().findObject(ids.first());
    const Prefab* prefab = findNamed(document().prefabs(), first.prefab);
    const QString label = prefab ? prefab->label : excerpt(first.prefab);
    const bool alike = std::ranges::all_of(*document().level().objects, [&](const Object& object) {
        return object.prefab == first.prefab || !ids.contains(object.id);
    });
    rows.push_back({Kind::Heading, ids.size() == 1 ? label
                                   : alike         ? phrase("%1 (%2)", label, ids.size())
                                                   : tr("%1 objects").arg(ids.size())});

    const auto addGeometry = [&](const QString& name, double Object::* member, double value, double least) {
        rows.push_back(numberRow(name, value, least, limits::coordinate, 3,
                                 editingSelection(name, [member](Object& object, const QString& text) {
                                     object.*member = text.toDouble();
                                 })));
    };
    if (ids.size() == 1) {
        addGeometry(tr("X"), &Object::x, first.x, -limits::coordinate);
        addGeometry(tr("Y"), &Object::y, first.y, -limits::coordinate);
    }
    if (!prefab || !alike)
        return;
    if (prefab->resizable) {
        const GridSize tile = document().map().tilePixels;
        addGeometry(tr("Width"), &Object::width,
                    first.width > 0 ? first.width : prefab->width * tile.width / double{unitsPerTile}, 1);
        addGeometry(tr("Height"), &Object::height,
                    first.height > 0 ? first.height : prefab->height * tile.height / double{unitsPerTile}, 1);
    }
    for (PropertyValue usual : findNamed(document().catalogue(), first.prefab)->entity.properties()) {
        usual.raw = effective(usual, document().map().settings, first.prefab + '.' + usual.name);
        rows.push_back(rowFor(usual.name, *usual.info, effective(usual, first.properties, usual.name),
                              editingSelection(usual.name, [usual](Object& object, const QString& text) {
                                  setOrErase(object.properties, usual.name, text, usual.info->format(usual.raw));
                              })));
    }
}

void PropertiesPanel::addMapRows(Rows& rows) {
    const Map& map = document().map();
    const Game& game = *findGame(map.game);
    QStringList modes;
    for (const Mode& mode : game.modes())
        modes << mode.name;
    rows.push_back({Kind::Heading, tr("%1 map").arg(game.label())});
    rows.push_back({Kind::Text, tr("Name"), map.name,
                    editing(tr("the name"), [](Map& edited, const QString& text) { edited.name = text; })});
    rows.push_back(choiceRow(tr("Mode"), map.mode.isEmpty() ? game.defaultMode(map) : map.mode, modes,
                             editing(tr("the mode"), [](Map& edited, const QString& text) { edited.mode = text; })));
    if (!map.dialect.isEmpty())
        rows.push_back(
            choiceRow(tr("Dialect"), map.dialect, bombeirb::dialectNames(),
                      editing(tr("the dialect"), [](Map& edited, const QString& text) { edited.dialect = text; })));
}

void PropertiesPanel::addLevelRows(Rows& rows) {
    const Level& level = document().level();
    const int index = document().levelIndex();
    const GameEditing& game = editingOf(document().map().game);
    rows.push_back({Kind::Heading, tr("Level")});
    rows.push_back(numberRow(tr("Width"), level.size.width, 1, limits::levelSide, 0,
                             editing(tr("the width"), [index](Map& map, const QString& text) {
                                 resizeLevel(map, index, {text.toInt(), at(map.levels, index).size.height}, {});
                             })));
    // A level with gravity keeps its floor, and grows upwards.
    rows.push_back(
        numberRow(tr("Height"), level.size.height, 1, limits::levelSide, 0,
                  editing(tr("the height"), [index, upwards = game.layered()](Map& map, const QString& text) {
                      const GridSize old = at(map.levels, index).size;
                      resizeLevel(map, index, {old.width, text.toInt()}, {0, upwards ? text.toInt() - old.height : 0});
                  })));
    const QString usualMusic = tr("(automatic)");
    rows.push_back(choiceRow(tr("Music"), level.music.isEmpty() ? usualMusic : level.music,
                             QStringList(usualMusic) + builtin::musicNames(),
                             editingLevel(tr("the music"), [usualMusic](Level& edited, const QString& text) {
                                 edited.music = text == usualMusic ? QString() : text;
                             })));
    if (game.layered()) {
        rows.push_back(choiceRow(
            tr("Backdrop"), level.backdrop, builtin::backdropNames(),
            editingLevel(tr("the backdrop"), [](Level& edited, const QString& text) { edited.backdrop = text; })));
        rows.push_back({Kind::Flag, tr("Layer is solid"), document().layer().solid ? "true" : "false",
                        editingLevel(tr("a layer"),
                                     [this](Level& edited, const QString& text) {
                                         at(edited.layers, document().layerIndex()).solid = text == "true";
                                     }),
                        tr("Whether the tiles of the chosen layer collide, or are only scenery")});
    }
    std::vector<PropertyValue> settings;
    if (game.linksLevels())
        listProperties(LevelSettings{}, {}, settings);
    for (const PropertyValue& usual : settings)
        rows.push_back(rowFor(usual.name, *usual.info, effective(usual, level.settings, usual.name),
                              editingLevel(usual.name, [usual](Level& edited, const QString& text) {
                                  setOrErase(edited.settings, usual.name, text, usual.info->format(usual.raw));
                              })));
}

void PropertiesPanel::addSettingRows(Rows& rows) {
    const Map& map = document().map();
    for (const QString& group : {QString("match"), map.game}) {
        rows.push_back({Kind::Heading, group == map.game ? tr("Rules") : tr("Match")});
        for (const PropertyValue& usual : Settings().list())
            if (usual.name.startsWith(group + '.'))
                rows.push_back(rowFor(usual.info->name, *usual.info, effective(usual, map.settings, usual.name),
                                      editing(usual.name, [usual](Map& edited, const QString& text) {
                                          setOrErase(edited.settings, usual.name, text, usual.info->format(usual.raw));
                                      })));
    }
}

} // namespace fuseyard
