#include "editor/canvas/labels.h"
#include "editor/docks/properties_panel.h"
#include "editor/document/links.h"
#include "editor/document/prefabs.h"
#include "editor/widgets/form.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "tests/support/editing.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The properties of objects, and the links between them.
class InspectorTest : public QObject {
    Q_OBJECT

    static Object shown(User& user, const QString& prefab, int index = 0) {
        Map map = user.document().map();
        return objectOf(map, prefab, index);
    }
    static void select(User& user, const QString& prefab, int index = 0) {
        user.document().select({{shown(user, prefab, index).id}});
    }
    static QStringList labels(User& user) {
        QStringList texts;
        for (const CanvasLabel& label : user.canvas().annotations().labels())
            texts << label.text;
        return texts;
    }
    static Map linkedSwitch() {
        Map map = platformerMap({"..........", "..........", "w.A......."});
        objectOf(map, "switch").properties["switch.gate"] = objectOf(map, "gate").id;
        return map;
    }

private slots:
    void aSignTakesSeveralLinesAsOneUndoStep() {
        User user;
        user.edit(platformerMap({"i.."}));
        select(user, "sign");
        user.fill("Text", "Beware");
        user.press(Qt::Key_Return);
        QTest::keyClicks(propertyField(user, "Text"), "of <b>");
        user.press(Qt::CTRL | Qt::Key_Return);
        QCOMPARE(shown(user, "sign").properties, (Properties{{"text", "Beware\nof <b>"}}));
        QCOMPARE(user.document().history().count(), 1);
    }

    void aDottedNameIsLabelledByItsLastPart() {
        User user;
        user.edit(linkedSwitch());
        select(user, "switch");
        user.fill("Reset time", "0.83");
        user.press(Qt::Key_Return);
        QCOMPARE(shown(user, "switch").properties.at("switch.resetTicks"), "50");
    }

    void theLinkToolJoinsEachPairThatWorksAndRefusesOthers_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("key");
        QTest::newRow("switch") << ".w...A" << "switch.gate";
        QTest::newRow("plate") << ".p...A" << "gate";
        QTest::newRow("boss") << ".Z...A" << "gate";
        QTest::newRow("teleporter") << ".T...c" << "teleporter.target";
        QTest::newRow("door") << ".D...D" << "target";
        QTest::newRow("door to a gate") << ".D...A" << "";
        QTest::newRow("plate to a coin") << ".p...c" << "";
    }

    void theLinkToolJoinsEachPairThatWorksAndRefusesOthers() {
        QFETCH(const QString, row);
        QFETCH(const QString, key);
        const std::string letters = row.toStdString();
        User user;
        user.edit(platformerMap({"......", "......", letters}));
        user.press(Qt::Key_N);
        user.dragPoints({{48, 92}, {176, 92}});
        const std::vector<Object>& objects = *user.document().level().objects;
        QCOMPARE(objects[0].properties, (key.isEmpty() ? Properties() : Properties{{key, objects[1].id}}));
        QCOMPARE(linksOf(user.document().level()).size(), key.isEmpty() ? 0U : 1U);
    }

    void twoClicksLinkDoorsOfTwoLevelsEvenIfTheirIdsAreEqual() {
        Map map = platformerCampaign({{"...", "PD."}, {"...", "..D"}});
        objectOf(map, "door", 1).id = objectOf(map, "door").id;
        User user;
        user.edit(map);
        user.press(Qt::Key_N);
        user.drag({{1, 1}});
        user.press(Qt::Key_PageDown);
        user.drag({{2, 1}});
        QCOMPARE(labels(user), QStringList("To Drawn"));
        user.press(Qt::Key_PageUp);
        QCOMPARE(labels(user), QStringList("To Drawn 2"));
        DrawnGame game(user.document().map());
        game.runUntil([&] { return game.body().x > 32_u; }, "right");
        QCOMPARE(game.run(5, "up").body().level, 1);
    }

    void aLinkIsChosenFromAListPickedOnTheCanvasFollowedAndCleared() {
        User user;
        user.edit(platformerCampaign({{"....", "D..D"}, {"....", ".D.."}}));
        select(user, "door");
        chooseProperty(user, "Target", "Door in Drawn 2 at 1, 1");
        QCOMPARE(shown(user, "door").properties.at("target"), shown(user, "door", 2).id);
        user.click("Go There");
        QCOMPARE(user.document().selection().objects, QStringList(shown(user, "door", 2).id));
        QVERIFY(user.sees("Linked from: Door in Drawn at 0, 1"));
        user.document().setLevelIndex(0);
        select(user, "door");
        user.click("Pick...");
        user.drag({{3, 1}});
        QCOMPARE(chosenProperty(user, "Target"), "Door at 3, 1");
        QTRY_VERIFY(user.window().editor().toolbox().kind() == ToolKind::Objects);
        user.click("Clear");
        QVERIFY(shown(user, "door").properties.empty());
    }

    void escapeEndsThePickingOfATarget() {
        User user;
        user.edit(platformerMap({"....", "D..D"}));
        select(user, "door");
        user.click("Pick on the Canvas...");
        user.press(Qt::Key_Escape);
        user.drag({{3, 1}});
        QVERIFY(!user.document().modified());
    }

    void aPastedPairIsLinkedToItselfAndALoneCopyElsewhereToNothing() {
        User user;
        user.edit(linkedSwitch());
        user.document().select({{shown(user, "switch").id, shown(user, "gate").id}});
        user.press(QKeySequence::Copy);
        user.press(QKeySequence::Paste);
        user.drag({{7, 2}});
        QCOMPARE(shown(user, "switch", 1).properties.at("switch.gate"), shown(user, "gate", 1).id);
        select(user, "switch");
        user.press(QKeySequence::Copy);
        user.edit(blankMap(4, 4));
        user.press(QKeySequence::Paste);
        user.drag({{1, 1}});
        QVERIFY(shown(user, "switch").properties.empty());
    }

    void deletingATargetClearsItsLinksAndCuttingKeepsThemForThePaste() {
        User user;
        user.edit(linkedSwitch());
        select(user, "gate");
        user.press(QKeySequence::Cut);
        select(user, "switch");
        QCOMPARE(chosenProperty(user, "Gate"), "(an object that is gone)");
        user.press(QKeySequence::Paste);
        user.drag({{7, 1}});
        QCOMPARE(shown(user, "switch").properties.at("switch.gate"), shown(user, "gate").id);
        user.press(Qt::Key_Delete);
        QVERIFY(shown(user, "switch").properties.empty());
        QVERIFY(user.sees("links to what you deleted were cleared"));
    }

    void anOwnPrefabHasItsInnerLinksButNotThoseToOtherLevels() {
        Map map = platformerCampaign({{"........", "........", "pAD....."}, {"D"}});
        objectOf(map, "plate").properties["gate"] = objectOf(map, "gate").id;
        objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
        User user;
        user.edit(map);
        user.press(QKeySequence::SelectAll);
        must(saveAsPrefab(user.document(), "lift"));
        QCOMPARE(shown(user, "lift/3").properties, objectOf(map, "door").properties);
        user.click("lift");
        user.drag({{4, 2}});
        QCOMPARE(shown(user, "lift", 1).properties.at("gate"), shown(user, "lift/2", 1).id);
        QVERIFY(shown(user, "lift/3", 1).properties.empty());
        QVERIFY(user.document().map().prefabs.back().properties.empty());
    }

    void behavioursAreTickedAndEachShowsItsOwnProperties() {
        User user;
        user.edit(platformerMap({"...", "P.f"}));
        select(user, "flyer");
        QVERIFY(propertyField(user, "Swoop range"));
        QVERIFY(!propertyField(user, "Shot range"));
        QVERIFY(user.sees("Shoots at players that it can see"));
        const auto toggle = [&](const QString& label) { QTest::keyClick(propertyField(user, label), Qt::Key_Space); };
        toggle("Shooting");
        user.fill("Shot range", "99");
        user.press(Qt::Key_Return);
        QCOMPARE(DrawnGame(user.document().map()).first<platformer::Flying>().get<platformer::Shooting>().range, 99_u);
        toggle("Shooting");
        QVERIFY(shown(user, "flyer").properties.empty());
        toggle("Flying");
        QCOMPARE(shown(user, "flyer").properties, (Properties{{"behaviours", "none"}}));
    }

    void aResizedEnemyKeepsItsProportionsAndItsFeet() {
        User user;
        user.edit(platformerMap({"......", "......", "......", "..h..."}));
        select(user, "hopper");
        user.fill("Height", "56");
        user.press(Qt::Key_Return);
        const Object grown = shown(user, "hopper");
        QCOMPARE(QRectF(grown.x, grown.y, grown.width, grown.height), QRectF(52, 72, 56, 56));
        user.window().editor().toolbox().setKind(ToolKind::Objects);
        user.dragPoints({{108, 72}, {110, 40}});
        const Object dragged = shown(user, "hopper");
        QCOMPARE(QRectF(dragged.x, dragged.y, dragged.width, dragged.height), QRectF(52, 40, 88, 88));
    }

    void noRowIsWiderThanThePanel() {
        User user;
        const auto excess = [&] {
            const Form* form = user.window().findChild<PropertiesPanel*>()->findChild<Form*>();
            QCoreApplication::processEvents();
            return std::max(0, form->widget()->minimumSizeHint().width() - form->viewport()->width());
        };
        for (const Game* game : allGames()) {
            user.edit(must(builtin::starterMap(game->name())));
            QCOMPARE(excess(), 0);
            for (const Prefab& prefab : std::vector(user.document().prefabs())) {
                if (prefab.group.isEmpty())
                    continue;
                user.document().editLevel({}, [&](Level& level) { level.objects.edit() = {{"only", prefab.name}}; });
                user.document().select({{"only"}});
                QVERIFY2(excess() == 0, qPrintable(prefab.name));
            }
        }
    }

    void labelsThatWouldOverlapAreStacked() {
        const std::vector<QRectF> boxes =
            stackedApart({{0, 0, 60, 16}, {30, 0, 60, 16}, {50, 4, 60, 16}, {200, 0, 60, 16}});
        for (const QRectF& box : boxes)
            QCOMPARE(std::ranges::count_if(boxes, [&](const QRectF& other) { return other.intersects(box); }), 1);
        QCOMPARE(boxes.back(), QRectF(200, 0, 60, 16));
    }
};

FUSEYARD_SUITE(InspectorTest);
#include "inspector_test.moc"
