#include "editor/commands/tileset_commands.h"
#include "editor/document/drafts.h"
#include "editor/rules/pattern_grid.h"
#include "editor/rules/rule_preview.h"
#include "editor/widgets/sheet_view.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "tests/support/editing.h"
#include "tests/support/formats.h"
#include "tests/support/rule_maps.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// Rule layers and terrains as a designer uses them.
class RuleEditorTest : public QObject {
    Q_OBJECT

    template <class Widget>
    static Widget& named(QWidget& dialog, const QString& name) {
        for (Widget* widget : dialog.findChildren<Widget*>())
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text").toString().remove(u'&') == name))
                return *widget;
        throw std::runtime_error("no widget " + name.toStdString());
    }
    static void push(QWidget& dialog, const QString& name) {
        QTest::mouseClick(&named<QAbstractButton>(dialog, name), Qt::LeftButton);
    }
    static QString summaryIn(QWidget& dialog) { return named<QLabel>(dialog, "Where the rule draws").text(); }
    static void choose(QListWidget& list, const QString& text) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.findItems(text, Qt::MatchExactly).value(0)).center());
    }
    static void clickPreview(QWidget& dialog, Cell cell) {
        auto* preview = dialog.findChild<RulePreview*>();
        QTest::mouseClick(preview->viewport(), Qt::LeftButton, {},
                          preview->mapFromScene(cell.x * 32 + 16, cell.y * 32 + 16));
    }
    static Map hills() { return platformerMap({"........", "P...##..", "########"}); }
    static constexpr auto flowers = R"(  - {pattern: ".\nempty\nground", outputs: [{tile: meadow/decor-a}]})";

private slots:
    void aRuleIsMadeFromASpotAndFollowsTheBrush() {
        User user;
        user.edit(hills());
        QStringList summaries;
        user.onNextDialog([&](QWidget& dialog) {
            clickPreview(dialog, {2, 1});
            push(dialog, "Add a Rule");
            summaries << summaryIn(dialog);
            // The list of tiles is a second dialog, which opens inside this handler.
            QTimer::singleShot(0, &dialog, [] {
                QWidget& picker = *QApplication::activeModalWidget();
                choose(*qobject_cast<QListWidget*>(picker.findChild<QTabWidget*>()->currentWidget()), "Bricks");
                push(picker, "OK");
            });
            push(dialog, "Add Tiles or Objects...");
            summaries << summaryIn(dialog);
            auto* grid = dialog.findChild<PatternGrid*>();
            choose(named<QListWidget>(dialog, "Kinds"), "Empty");
            for (const Cell offset : {Cell{-1, 0}, {1, 0}})
                QTest::mouseClick(grid, Qt::LeftButton, {}, grid->rectOf(offset).center());
            summaries << summaryIn(dialog);
            choose(named<QListWidget>(dialog, "Kinds"), "ground");
            QTest::mouseClick(grid, Qt::RightButton, {}, grid->rectOf({0, 1}).center());
            QTest::mouseClick(grid, Qt::LeftButton, {}, grid->rectOf({0, -1}).center());
            summaries << summaryIn(dialog);
            push(dialog, "Undo Change the pattern");
            push(dialog, "Undo Change the pattern");
            push(dialog, "OK");
        });
        user.command("new rule layer");
        QCOMPARE(summaries, (QStringList{"This rule places nothing yet. Add a tile or an object to it.",
                                         "This rule draws in 6 places here.", "This rule draws in 8 places here.",
                                         "The pattern matches nowhere here."}));
        QCOMPARE(ruleSketch(user.document().map()), "....00..|0000..00|........");
        const QColor brick = shownColour(user, {2, 1});
        QVERIFY(shownColour(user, {2, 0}) != brick);
        user.drag({{2, 1}});
        user.hover({7, 2});
        QCOMPARE(shownColour(user, {2, 0}), brick);
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == hills());
    }

    void theEditorSaysWhenAnEarlierRuleHidesOne() {
        User user;
        user.edit(withRuleLayer(hills(), QByteArray(flowers) + '\n' + flowers));
        QStringList summaries;
        user.onNextDialog([&](QWidget& dialog) {
            named<QListWidget>(dialog, "Rules").setCurrentRow(1);
            summaries << summaryIn(dialog);
            push(dialog, "Move the Rule Up");
            summaries << summaryIn(dialog);
            named<QDoubleSpinBox>(dialog, "Chance in percent").setValue(0);
            summaries << summaryIn(dialog);
            push(dialog, "Cancel");
        });
        user.command("edit the layer's rules");
        VERIFY_CONTAINS(summaries.value(0), "The rules above this one take all");
        VERIFY_CONTAINS(summaries.value(1), "draws in 8 places");
        VERIFY_CONTAINS(summaries.value(2), "chance, patches or period");
        QVERIFY(!user.document().modified());
    }

    void rulesAreLearnedFromTheSelection() {
        Map map = hills();
        Level& level = map.levels[0];
        level.layers.push_back({"Scenery", TileGrid(level.size), false});
        level.layers.back().tiles.fill({0, 1}, 3, map.idOf("meadow", "decor-a"));
        User user;
        user.edit(map);
        user.command("learn rules");
        QVERIFY(user.document().map() == map);
        user.document().select({.cells = QRect(0, 0, 3, 3)});
        user.onNextDialog([](QWidget& dialog) { push(dialog, "OK"); });
        user.command("learn rules");
        QCOMPARE(ruleSketch(user.document().map()), "....00..|0000..00|........");
        QVERIFY(user.document().level().layers[1].tiles == TileGrid(level.size));
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == map);
    }

    void theBrushStaysOnTheGroundWhenAThemeOfItsGameIsAdded() {
        User user;
        user.edit(hills());
        user.command("rule layer with: meadow");
        QCOMPARE(user.document().level().layers.size(), 2U);
        QVERIFY(user.document().layer().solid);
        user.onNextDialog([&](QWidget& dialog) {
            auto& search = named<QLineEdit>(dialog, "Type a command");
            search.setText("rule layer with: graveyard");
            QVERIFY(user.sees("No command has these words"));
            search.setText("edit: redo");
            QTest::keyClick(&search, Qt::Key_Return);
            QVERIFY(user.sees("Nothing has been undone"));
            dialog.close();
        });
        user.press(Qt::CTRL | Qt::Key_K);
    }

    void changingBuiltInRulesCopiesThem() {
        User user;
        user.edit(withRuleLayer(hills(), must(builtin::ruleSet("meadow"))));
        for (const bool changes : {false, true}) {
            user.onNextDialog([changes](QWidget& dialog) {
                if (changes)
                    push(dialog, "Remove the Rule");
                push(dialog, "OK");
            });
            user.command("edit the layer's rules");
            QCOMPARE(writeNative(user.document().map()).contains("{id: test, source: meadow}"), !changes);
        }
    }

    void aSharedFileIsSavedWatchedAndKeptOutOfTheHistory() {
        User user;
        user.edit(withRuleLayer(hills(), flowers));
        const QString path = user.folder.filePath("flowers.rules.yaml");
        user.willChooseFile(path);
        user.command("share the layer's rules");
        QCOMPARE(user.document().map().ruleSets.at("test")->path, path);
        user.onNextDialog([](QWidget& dialog) {
            named<QDoubleSpinBox>(dialog, "Every Nth column").setValue(2);
            push(dialog, "Save");
        });
        user.command("edit the layer's rules");
        QCOMPARE(must(openRuleSet(path)).rules[0].period.every.width, 2);

        user.drag({{0, 0}});
        user.folder.write("flowers.rules.yaml", user.folder.read("flowers.rules.yaml").replace("x: 2", "x: 4"));
        QTRY_COMPARE(user.document().map().ruleSets.at("test")->rules[0].period.every.width, 4);
        user.press(QKeySequence::Undo);
        QCOMPARE(ruleSketch(user.document().map()), "....0...|0.......|........");

        const QString draft = Draft::newFileIn(user.folder.filePath("elsewhere"));
        const Draft keeper(user.document(), draft);
        QTRY_VERIFY(QFile::exists(draft));
        QVERIFY(must(openDraft(draft)).opened.map.ruleSets == user.document().map().ruleSets);

        user.edit(hills());
        user.willChooseFile(path);
        user.command("add a rule layer from a file");
        QCOMPARE(ruleSketch(user.document().map()), "....0...|0.......|........");
    }

    void rulesKeepTheirTilesWhenATilesetIsRenamed() {
        Map map = hills();
        Shared<Tileset> own;
        own.edit().label = "Cave";
        own.edit().setImage({.file = {.bytes = sheetImage({2, 2})}, .tile = {8, 8}});
        const TileValue firstId = map.addTileset(own).value_or(0);
        User user;
        user.edit(withRuleLayer(map, "  - {pattern: ground, outputs: [{tile: Cave/1}]}"));
        user.onNextDialog([](QWidget& dialog) {
            auto& name = named<QLineEdit>(dialog, "Name");
            QTest::keyClicks(&name, "rn");
            QTest::keyClick(&name, Qt::Key_Return);
            push(dialog, "Save");
        });
        editTileset(user.canvas(), firstId);
        QVERIFY(user.document().map().tilesets.back().tileset->label != "Cave");
        QCOMPARE(derivedTilesOf(user.document().map()).at(0).value, firstId + 1);
    }

    void aRuleLayerCanBecomePlainTiles() {
        User user;
        user.edit(withRuleLayer(hills(), flowers));
        user.command("into plain tiles");
        const Layer& layer = user.document().level().layers.back();
        QVERIFY(!layer.rules);
        QCOMPARE(layer.tiles.at({4, 0}), user.document().map().idOf("meadow", "decor-a"));
    }

    void theBrushBeginsWithAValueOfAnLdtkGrid() {
        User user;
        user.folder.write("sheet.png", sheetImage({5, 3}));
        user.edit(must(openMap(user.folder.write("garden.ldtk", sampleFile("ldtk/garden.ldtk")))).map);
        user.drag({{4, 1}});
        QCOMPARE(ruleSketch(user.document().map()).section(u'|', 1), "333.3.");
        user.click("stone");
        user.drag({{5, 0}});
        QCOMPARE(ruleSketch(user.document().map())[5], u'2');
    }

    void theTerrainsOfATiledMapHaveSwatchesThatPaintBorders() {
        User user;
        user.folder.write("sheet.png", sheetImage({4, 4}));
        QByteArray tiles;
        for (int mask = 0; mask < 16; ++mask)
            tiles += QString(R"(<wangtile tileid="%1" wangid="0,%2,0,%3,0,%4,0,%5"/>)")
                         .arg(mask)
                         .arg(1 + (mask & 1))
                         .arg(1 + (mask >> 1 & 1))
                         .arg(1 + (mask >> 2 & 1))
                         .arg(1 + (mask >> 3))
                         .toUtf8();
        user.edit(
            must(
                openMap(user.folder.write(
                    "map.tmx",
                    R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">)"
                    R"(<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="sheet.png"/>)"
                    R"(<wangsets><wangset type="corner"><wangcolor name="Sand"/><wangcolor name="Pond"/>)" +
                        tiles +
                        R"(</wangset></wangsets></tileset><layer><data encoding="csv">1,1,1,1,1,1</data></layer></map>)")))
                .map);
        user.click("Pond");
        user.drag({{0, 0}});
        const TileGrid& grid = user.document().layer().tiles;
        QCOMPARE((QList{grid.at({0, 0}), grid.at({1, 0}), grid.at({1, 1}), grid.at({2, 0})}),
                 (QList{16U, 13U, 9U, 1U}));

        auto* sheet = user.window().findChild<SheetView*>();
        QTest::mouseClick(sheet, Qt::LeftButton, {}, sheet->rectOf({3, 3}).center());
        QVERIFY(user.sees("One tile of a terrain"));
    }
};

FUSEYARD_SUITE(RuleEditorTest);
#include "rule_editor_test.moc"
