#include "editor/docks/properties_panel.h"

#include "editor/docks/script_rows.h"
#include "editor/document/chosen.h"
#include "editor/document/objects.h"
#include "editor/document/structure.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import_choices.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/rules/game.h"

#include <QBoxLayout>

namespace fuseyard {
namespace {

using Kind = FormRow::Kind;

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
    if (document().selection().objects.isEmpty()) {
        addMapRows(rows);
        addLevelRows(rows);
        addLayerRows(rows);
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
            if (document().selection().objects.contains(object.id))
                apply(object, value);
    });
}

void PropertiesPanel::addFreeRows(Rows& rows, const Properties& properties,
                                  const std::function<Setter(const QString&)>& setterOf) {
    constexpr int mostRows = 50;
    constexpr qsizetype longestText = 10'000;
    for (int shown = 0; const auto& [name, value] : properties)
        if (value.size() < longestText && ++shown <= mostRows)
            rows.push_back(
                {Kind::Text, excerpt(name).left(18), value, setterOf(name), "<p>" + name.toHtmlEscaped() + "</p>"});
}

void PropertiesPanel::addObjectRows(Rows& rows) {
    const QStringList& ids = document().selection().objects;
    const Object& first = *document().level().findObject(ids.first());
    const Prefab* prefab = findNamed(document().prefabs(), first.prefab);
    const QString label = prefab ? prefab->label : excerpt(first.prefab.isEmpty() ? first.figure.shape : first.prefab);
    const bool alike = std::ranges::all_of(chosenObjects(document()),
                                           [&](const Object* object) { return object->prefab == first.prefab; });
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
    if (ids.size() == 1 && !first.figure.shape.isEmpty()) {
        rows.push_back(
            {Kind::Text, tr("Name"), first.figure.name,
             editingSelection(tr("a name"), [](Object& object, const QString& text) { object.figure.name = text; })});
        rows.push_back({Kind::Heading, kindOf(first.figure).isEmpty()
                                           ? tr("No type")
                                           : tr("Type: %1").arg(excerpt(kindOf(first.figure)))});
    }
    Properties free = ids.size() == 1 ? withoutScriptProperties(first.properties, document()) : Properties();
    for (const PropertyValue& declared : entityOf(document(), first).properties())
        free.erase(declared.name);
    addFreeRows(rows, free, [this](const QString& name) {
        return editingSelection(name, [name](Object& object, const QString& text) { object.properties[name] = text; });
    });
    if (prefab && !alike)
        addPrefabRows(rows, document());
    if (!prefab || !alike)
        return;
    if (prefab->resizable) {
        const GridSize tile = document().map().tilePixels;
        addGeometry(tr("Width"), &Object::width,
                    first.width > 0 ? first.width : prefab->width * tile.width / double{unitsPerTile}, 1);
        addGeometry(tr("Height"), &Object::height,
                    first.height > 0 ? first.height : prefab->height * tile.height / double{unitsPerTile}, 1);
    }
    const QSet<QString> mixed = mixedInChosen(document());
    for (const PropertyValue& value : entityOf(document(), first).properties()) {
        rows.push_back(
            rowFor(value.name, *value.info, value.raw,
                   editingSelection(value.name, [this, name = value.name](Object& object, const QString& text) {
                       fuseyard::setProperty(document(), object, name, text);
                   })));
        if (mixed.contains(value.name))
            rows.back().value.clear();
    }
    if (!prefab->components.contains(Spawn::info.name)) {
        addIdentityRows(rows, document());
        addScriptRows(rows, document());
    }
    addPrefabRows(rows, document());
}

void PropertiesPanel::addLayerRows(Rows& rows) {
    const Layer& layer = document().layer();
    const auto editingLayer = [this](const auto& apply) {
        return editingLevel(tr("a layer"), [this, apply](Level& level, const QString& text) {
            apply(at(level.layers, document().layerIndex()), text);
        });
    };
    rows.push_back({Kind::Heading, tr("Layer")});
    if (editingOf(document().map().game).fixedLayers() == 0)
        rows.push_back({Kind::Flag, tr("Solid"), layer.solid ? "true" : "false",
                        editingLayer([](Layer& edited, const QString& text) { edited.solid = text == "true"; }),
                        tr("Whether its tiles collide, or are only scenery")});
    rows.push_back({Kind::Flag, tr("Designer only"), layer.designerOnly ? "true" : "false",
                    editingLayer([](Layer& edited, const QString& text) { edited.designerOnly = text == "true"; }),
                    tr("Players do not see it, though it may be solid")});
    addFreeRows(rows, layer.properties, [&](const QString& name) {
        return editingLayer([name](Layer& edited, const QString& text) { edited.properties[name] = text; });
    });
    rows.push_back(
        numberRow(tr("Opacity"), layer.opacity, 0, 1, 2,
                  editingLayer([](Layer& edited, const QString& text) { edited.opacity = text.toDouble(); })));
    if (layer.solid)
        return;
    rows.push_back(
        numberRow(tr("Parallax"), layer.parallax, 0, 4, 2,
                  editingLayer([](Layer& edited, const QString& text) { edited.parallax = text.toDouble(); })));
    rows.back().help = tr("How much of the camera's motion it follows in play. Below 1 it looks far away");
}

void PropertiesPanel::addMapRows(Rows& rows) {
    const Map& map = document().map();
    const Game& game = *findGame(map.game);
    QStringList modes;
    for (const Mode* mode : game.modes())
        modes << mode->name;
    rows.push_back({Kind::Heading, tr("%1 map").arg(game.label())});
    rows.push_back({Kind::Text, tr("Name"), map.name,
                    editing(tr("the name"), [](Map& edited, const QString& text) { edited.name = text; })});
    rows.push_back(choiceRow(tr("Mode"), map.mode.isEmpty() ? QString(game.defaultMode(map).name) : map.mode, modes,
                             editing(tr("the mode"), [](Map& edited, const QString& text) { edited.mode = text; })));
    if (!map.gameOption(bombeirb::dialectKey).isEmpty()) {
        rows.push_back(choiceRow(tr("Dialect"), map.gameOption(bombeirb::dialectKey), bombeirb::dialectNames(),
                                 editing(tr("the dialect"), [](Map& edited, const QString& text) {
                                     edited.setGameOption(bombeirb::dialectKey, text);
                                 })));
        const QStringList schemes(bombeirb::doorSchemeNames.begin(), bombeirb::doorSchemeNames.end());
        rows.push_back(choiceRow(
            tr("Doors"),
            map.gameOption(bombeirb::doorsKey).isEmpty() ? schemes.front() : map.gameOption(bombeirb::doorsKey),
            schemes, editing(tr("the door scheme"), [schemes](Map& edited, const QString& text) {
                edited.setGameOption(bombeirb::doorsKey, text == schemes.front() ? QString() : text);
            })));
        rows.back().help = tr("Whether a door leads to the level that its value names, or only one level back or on");
    }
    const std::optional<MapTable> table = editingOf(map.game).table(map);
    Properties free = withoutScriptProperties(map.properties, document());
    if (table)
        free.erase(table->key);
    addFreeRows(rows, free, [this](const QString& name) {
        return editing(name, [name](Map& edited, const QString& text) { edited.properties[name] = text; });
    });
    addScriptRows(rows, document());
    if (table)
        addTableRows(rows, *table);
}

void PropertiesPanel::addTableRows(Rows& rows, const MapTable& table) {
    const QStringList lines = table.text.split(", ");
    const auto store = [set = editing(table.key, [key = table.key](Map& map, const QString& text) {
                            map.properties[key] = text;
                        })](const QStringList& changed) { set(changed.join(", ")); };
    rows.push_back({Kind::Heading, table.title});
    rows.push_back({Kind::Note, {}, table.columns.join(", ")});
    for (qsizetype index = 0; index < lines.size(); ++index)
        rows.push_back({Kind::Counts,
                        QString::number(index + 1),
                        lines[index],
                        [store, lines, index](const QString& text) {
                            store(lines.first(index) + QStringList(text) + lines.sliced(index + 1));
                        },
                        {},
                        table.columns,
                        0,
                        static_cast<double>(table.largestNumber)});
    rows.push_back(buttonsRow(
        {{tr("Add a Row"), [store, lines, most = table.mostRows] { store((lines + lines.last(1)).mid(0, most)); }},
         {tr("Remove the Last"), [store, lines] { store(lines.first(std::max<qsizetype>(1, lines.size() - 1))); }}}));
}

void PropertiesPanel::addLevelRows(Rows& rows) {
    const Level& level = document().level();
    const GameEditing& game = editingOf(document().map().game);
    rows.push_back({Kind::Heading, tr("Level")});
    // The fields take more than the limit, so that it is refused with its reason and not silently.
    constexpr double typable = 999'999;
    rows.push_back(
        numberRow(tr("Width"), level.size.width, 0, typable, 0, [this, old = level.size](const QString& text) {
            resizePresentLevel(document(), {text.toInt(), old.height}, {});
        }));
    // A level with gravity keeps its floor, and grows upwards.
    rows.push_back(numberRow(tr("Height"), level.size.height, 0, typable, 0,
                             [this, old = level.size, upwards = game.sideView()](const QString& text) {
                                 resizePresentLevel(document(), {old.width, text.toInt()},
                                                    {0, upwards ? text.toInt() - old.height : 0});
                             }));
    const QString usualMusic = tr("(automatic)");
    rows.push_back(choiceRow(tr("Music"), level.music.isEmpty() ? usualMusic : level.music,
                             QStringList(usualMusic) + builtin::musicNames(),
                             editingLevel(tr("the music"), [usualMusic](Level& edited, const QString& text) {
                                 edited.music = text == usualMusic ? QString() : text;
                             })));
    if (QStringList backdrops = game.backdrops(); !backdrops.isEmpty()) {
        // A plain colour, from another editor's map.
        if (!level.backdrop.isEmpty() && !backdrops.contains(level.backdrop))
            backdrops << level.backdrop;
        rows.push_back(choiceRow(
            tr("Backdrop"), level.backdrop, backdrops,
            editingLevel(tr("the backdrop"), [](Level& edited, const QString& text) { edited.backdrop = text; })));
    }
    for (const PropertyValue& usual : LevelSettings().list(document().map().game))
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
