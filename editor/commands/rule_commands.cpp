#include "editor/commands/rule_commands.h"

#include "editor/commands/menu_builder.h"
#include "editor/dialogs/dialogs.h"
#include "editor/editor.h"
#include "editor/operations/new_map.h"
#include "editor/operations/rule_layers.h"
#include "editor/rules/rule_editor.h"
#include "gamecore/autotile/baking.h"
#include "gamecore/autotile/rule_evaluator.h"
#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/map/identity.h"

#include <QDir>
#include <QMenu>

namespace fuseyard {
namespace {

/// Returns the current layer if it has rules, or else the level's only rule layer, with those rules.
std::optional<std::pair<int, LayerRules>> rulesToWorkOn(const Document& document) {
    const std::vector<Layer>& layers = document.level().layers;
    const auto hasRules = [](const Layer& layer) { return layer.rules.has_value(); };
    int index = document.layerIndex();
    if (std::ranges::count_if(layers, hasRules) == 1)
        index = static_cast<int>(std::ranges::find_if(layers, hasRules) - layers.begin());
    if (const std::optional<LayerRules>& rules = at(layers, index).rules)
        return std::pair(index, *rules);
    return std::nullopt;
}

QString whyNoRules(const Document& document) {
    return rulesToWorkOn(document) ? QString() : phrase("Choose a rule layer in the Layers panel, or add one.");
}

/// Makes an undo step that may insert layers. The designer goes on painting on the layer that they had.
void editKeepingLayer(Document& document, const QString& label, const std::function<void(Map&)>& edit) {
    const QString current = idsOf(document.level().layers)[document.layerIndex()];
    document.change(edit);
    document.setLayerIndex(static_cast<int>(idsOf(document.level().layers).indexOf(current)));
    document.commit(label);
}

/// Lets the designer edit a rule layer of `map`, which may be ahead of the document's. Unless they cancel, the result
/// is one undo step. The dialog stays until a set with a file is saved, so that a failed write loses nothing.
/// Returns false if they cancel.
bool editAndApply(MapView& view, SpriteCache& sprites, Map map, int layer, const QString& label) {
    Document& document = view.document();
    const int level = document.levelIndex();
    RuleDraft draft(map, level, layer, document.prefabs());
    const QString id = draft.state().layer.ruleSet;
    const QRect selected = document.selection().cells.boundingRect();
    const QRectF area(selected.topLeft() * unitsPerTile, selected.size() * unitsPerTile);
    RuleEditor dialog(draft, sprites, area.isEmpty() ? view.visibleArea() : area, &view);
    for (bool isSaved = false; !isSaved;) {
        if (dialog.exec() != QDialog::Accepted)
            return false;
        const RuleSet& rules = draft.state().set;
        const Result<> saved =
            rules.path.isEmpty() || openRuleSet(rules.path) == rules ? Result<>() : saveRuleSet(rules);
        isSaved = saved.has_value();
        if (!isSaved)
            PlainMessageBox(QMessageBox::Critical,
                            phrase("The rules were not saved.") + "\n\n" + saved.error().toString(), QMessageBox::Ok,
                            &view)
                .exec();
    }
    replaceRuleSet(map, id, draft.state().set);
    at(at(map.levels, level).layers, layer).rules = draft.state().layer;
    if (!draft.state().set.path.isEmpty())
        document.refreshRuleSet(draft.state().set);
    // The map's file may have been loaded again while the dialog was open. Undo brings that version back.
    editKeepingLayer(document, label, [&](Map& edited) { edited = map; });
    return true;
}

/// A theme's decoration grows from behind the ground, and other rules draw over it.
void addLayerFor(Document& document, const RuleSet& rules) {
    if (!rules.path.isEmpty())
        document.refreshRuleSet(rules);
    const bool isTheme = !rules.name.isEmpty();
    editKeepingLayer(document, phrase("Add a rule layer"), [&](Map& map) {
        insertRuleLayer(map, document.levelIndex(), addRuleSet(map, rules),
                        isTheme ? phrase("Decoration") : rules.label, isTheme);
    });
    if (const QStringList missing = missingTilesets(document.map(), rules); !missing.isEmpty())
        emit document.noticeRequested(
            {phrase("These rules place tiles of \"%1\". Add that tileset to see them.", excerpt(missing.front()))});
}

void addBlankLayer(MapView& view, SpriteCache& sprites) {
    const int level = view.document().levelIndex();
    Map map = view.document().map();
    const QString id = addRuleSet(map, blankRuleSet(map, level, phrase("Rules")));
    const int layer = insertRuleLayer(map, level, id, phrase("Rules"), false);
    editAndApply(view, sprites, map, layer, phrase("Add a rule layer"));
}

void learnRulesOfSelection(MapView& view, SpriteCache& sprites) {
    Map map = view.document().map();
    const Result<int> layer = learnFromSelection(view.document(), map);
    if (!layer) {
        emit view.document().noticeRequested({layer.error().cause});
        return;
    }
    if (!editAndApply(view, sprites, map, *layer, phrase("Learn rules")))
        return;
    // What comes next is to paint plain ground, and to see it dressed.
    const Level& level = view.document().level();
    const std::vector<int> sources = sourceLayersOf(level, at(level.layers, *layer).rules.value_or(LayerRules()));
    if (!sources.empty() && std::ranges::count(sources, view.document().layerIndex()) == 0)
        view.document().setLayerIndex(sources.front());
}

std::optional<RuleSet> askAndOpenRuleSet(MapView& view) {
    const QString path =
        askFileToOpen(&view, phrase("Choose a rule set"), phrase("Rule sets (*%1);;All files (*)", ruleSetSuffix));
    if (path.isEmpty())
        return std::nullopt;
    const Result<RuleSet> rules = openRuleSet(path);
    if (!rules)
        showError(&view, phrase("The rule set cannot be opened."), rules.error());
    return rules ? std::optional(*rules) : std::nullopt;
}

/// Gives a set of the map the content and the path of a file.
void useFile(Document& document, const QString& id, const RuleSet& rules, const QString& label) {
    document.refreshRuleSet(rules);
    document.edit(label, [&](Map& map) { map.ruleSets[id].edit() = rules; });
}

void saveRulesToFile(MapView& view) {
    Document& document = view.document();
    const auto layer = rulesToWorkOn(document);
    if (!layer)
        return;
    RuleSet rules = *document.map().ruleSets.at(layer->second.ruleSet);
    if (rules.fileMissing) {
        emit document.noticeRequested({phrase("The file of this layer's rules is missing.")});
        return;
    }
    const QString name = QString(rules.label).replace(u'/', u'-') + ruleSetSuffix;
    const QString path =
        askFileToSave(&view, phrase("Where to keep the rules"), QDir(document.folder()).filePath(name), ruleSetSuffix);
    if (path.isEmpty())
        return;
    rules.name.clear();
    rules.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (const Result<> saved = saveRuleSet(rules))
        useFile(document, layer->second.ruleSet, rules, phrase("Share the rules"));
    else
        showError(&view, phrase("The rules were not saved."), saved.error());
}

void bakeLayer(MapView& view) {
    Document& document = view.document();
    const auto layer = rulesToWorkOn(document);
    if (!layer)
        return;
    Map map = document.map();
    if (const Result<> baked = bakeRuleLayer(map, document.levelIndex(), layer->first, document.prefabs()))
        document.edit(phrase("Turn rules into tiles"), [&](Map& edited) { edited = map; });
    else
        showError(&view, phrase("The layer keeps its rules."), baked.error());
}

void removeUnusedSets(MapView& view) {
    view.document().edit(phrase("Remove unused rule sets"), [](Map& map) {
        std::erase_if(map.ruleSets, [&](const auto& entry) { return !usesRuleSet(map, entry.first); });
    });
}

/// Lists the built-in sets of the map's game, and then the map's others.
void fillSetsMenu(QMenu& menu, Editor& editor) {
    menu.clear();
    if (!editor.view())
        return;
    const auto add = [&](const RuleSet& rules, const std::function<void(Document&)>& act) {
        menu.addAction(excerpt(rules.label).replace('&', "&&"), editor.view(),
                       [&editor, act] { act(editor.view()->document()); });
    };
    for (const QString& name : themesOf(editor.view()->document().map().game))
        if (const Result<RuleSet> rules = builtin::ruleSet(name))
            add(*rules, [set = *rules](Document& document) { addLayerFor(document, set); });
    menu.addSeparator();
    for (const auto& entry : editor.view()->document().map().ruleSets) {
        if (!entry.second->name.isEmpty())
            continue;
        add(*entry.second, [entry](Document& document) {
            editKeepingLayer(document, phrase("Add a rule layer"), [&](Map& map) {
                map.ruleSets.insert(entry);
                insertRuleLayer(map, document.levelIndex(), entry.first, entry.second->label, false);
            });
        });
    }
}

} // namespace

void editRules(MapView& view, SpriteCache& sprites) {
    Document& document = view.document();
    const auto layer = rulesToWorkOn(document);
    if (!layer)
        return;
    const QString& id = layer->second.ruleSet;
    if (!document.map().ruleSets.at(id)->fileMissing)
        editAndApply(view, sprites, document.map(), layer->first, phrase("Change the rules"));
    else if (const std::optional<RuleSet> found = askAndOpenRuleSet(view))
        useFile(document, id, *found, phrase("Locate the rules"));
}

void addRuleCommands(MenuBuilder& menus) {
    SpriteCache& sprites = menus.editor.previewers().sprites;
    const auto withSprites = [&sprites](void (*run)(MapView&, SpriteCache&)) {
        return [&sprites, run](MapView& view) { run(view, sprites); };
    };
    QMenu* menu = menus.beginMenu(phrase("&Rules"));
    menus.addCommand("wand", phrase("&Learn Rules from the Selection..."), {}, withSprites(learnRulesOfSelection));
    menus.disableWhen(menus.addCommand("sliders", phrase("&Edit the Layer's Rules..."), {}, withSprites(editRules)),
                      whyNoRules);
    menus.addSeparator();
    menus.addCommand("add", phrase("&New Rule Layer..."), {}, withSprites(addBlankLayer));
    QMenu* sets = menu->addMenu(phrase("&Add a Rule Layer With"));
    QObject::connect(menu, &QMenu::aboutToShow, sets, [&editor = menus.editor, sets] { fillSetsMenu(*sets, editor); });
    menus.addCommand("open", phrase("Add a Rule Layer from a &File..."), {}, [](MapView& view) {
        if (const std::optional<RuleSet> rules = askAndOpenRuleSet(view))
            addLayerFor(view.document(), *rules);
    });
    menus.addSeparator();
    menus.disableWhen(menus.addCommand("save", phrase("&Share the Layer's Rules as a File..."), {}, saveRulesToFile),
                      whyNoRules);
    menus.disableWhen(menus.addCommand(nullptr, phrase("&Turn the Rule Layer into Plain Tiles"), {}, bakeLayer),
                      whyNoRules);
    menus.addCommand(nullptr, phrase("&Remove Unused Rule Sets"), {}, removeUnusedSets);
}

} // namespace fuseyard
