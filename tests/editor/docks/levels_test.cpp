#include "editor/docks/campaign_panel.h"
#include "editor/operations/levels.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/mechanisms.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/identity.h"
#include "tests/support/editing.h"

#include <QDockWidget>

using namespace fuseyard;
using namespace fuseyard::test;

/// The levels of a map: adding, copying, ordering, merging and playtesting them.
class LevelsTest : public QObject {
    Q_OBJECT

    static Map threeLevels() { return platformerCampaign({{"P.F.D"}, {"P.F.."}, {"P.F.D"}}); }
    static Object objectIn(Map map, const QString& prefab, int index = 0) { return objectOf(map, prefab, index); }
    /// Returns the name of the level that the map's first goal names.
    static QString goalTarget(const Map& map) {
        const std::optional<int> level = map.findLevel(propertyOf(objectIn(map, "goal").properties, "level"));
        return level ? at(map.levels, *level).name : QString();
    }
    static const platformer::Hero& hero(User& user) { return user.world().findPlayer(1)->get<platformer::Hero>(); }

private slots:
    void newOffersAnAdventureThatHasNoProblems() {
        User user;
        willCreateMap(user, {{"Game", "Platformer"}, {"Mode", "Adventure"}});
        user.click("New");
        QTRY_VERIFY(user.isEditing());
        QCOMPARE(user.document().map().mode, "adventure");
        QVERIFY(!user.window().findChild<CampaignPanel*>()->isVisible());
        user.click("Campaign");
        QVERIFY(user.window().findChild<CampaignPanel*>()->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(user.canvas().validator().isUpToDate(), 60'000);
        QCOMPARE(user.canvas().validator().report()->problems.size(), 0U);
    }

    void aSecondLevelHasGroundAndASpawnAndMakesANewMapAnAdventure() {
        User user;
        const Map starter = must(builtin::starterMap("platformer"));
        QCOMPARE(propertyOf(starter.levels[0].settings, "bottomless"), "true");
        user.edit(starter);
        user.window().findChild<QDockWidget*>("levels")->raise();
        user.click("Add a level");
        QCOMPARE(user.document().map().mode, "adventure");
        QCOMPARE(user.document().level().name, "Level 2");
        user.click("Campaign");
        QVERIFY(user.window().findChild<CampaignPanel*>()->isVisible());
        DrawnGame game(user.document().map(), {.level = 1});
        QVERIFY(game.run(400).body().grounded);
        QCOMPARE(game.body().box().bottom(), tileLength * 15);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().map() == starter);
        QVERIFY(!user.window().findChild<CampaignPanel*>()->isVisible());
    }

    void aNewLevelIsBottomlessAndAnOldOneStaysAsItWas() {
        Document document({platformerMap({"P..", "###"})}, "old.fuse.yaml");
        addLevel(document);
        QVERIFY(document.map().levels[0].settings.empty());
        QCOMPARE(propertyOf(document.level().settings, "bottomless"), "true");
    }

    void aModeThatWasChosenStaysAndTheAdventureIsOffered() {
        User user;
        user.edit(must(builtin::starterMap("platformer")));
        chooseProperty(user, "Mode", "race");
        chooseProperty(user, "Mode", "deathmatch");
        user.command("add a level");
        QCOMPARE(user.document().map().mode, "deathmatch");
        user.click("Change the Mode");
        QCOMPARE(user.document().map().mode, "adventure");
    }

    void everyGameAddsAndDuplicatesLevelsThatCanBePlayed() {
        for (const Game* game : allGames()) {
            Document document({must(builtin::starterMap(game->name()))}, {});
            const int before = countOf(document.map().levels);
            duplicateLevel(document);
            addLevel(document);
            QCOMPARE(countOf(document.map().levels), before + 2);
            QCOMPARE(DrawnGame(document.map(), {.level = before + 1}).run(5).body().level, before + 1);
        }
    }

    void aDuplicateHasNewIdsAndItsInnerLinksButNoOuterOnes() {
        Map map = platformerCampaign({{"wADF"}, {"PD.F"}});
        objectOf(map, "switch").properties["switch.gate"] = objectOf(map, "gate").id;
        objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
        objectOf(map, "goal").properties["level"] = "1";
        User user;
        user.edit(map);
        user.click("Duplicate the level");
        const Map& edited = user.document().map();
        QCOMPARE(namesOf(edited.levels), (QStringList{"Drawn", "Drawn copy", "Drawn 2"}));
        for (const Object& object : *edited.levels[1].objects)
            QVERIFY(!edited.levels[0].findObject(object.id));
        QCOMPARE(objectIn(edited, "switch", 1).properties.at("switch.gate"), objectIn(edited, "gate", 1).id);
        QCOMPARE(objectIn(edited, "door").properties, objectOf(map, "door").properties);
        QVERIFY(objectIn(edited, "door", 1).properties.empty());
        QVERIFY(user.sees("links to objects on other levels were cleared"));
        QCOMPARE(goalTarget(edited), "Drawn 2");
        QCOMPARE(objectIn(edited, "goal", 1).properties.at("level"), "Drawn 2");
    }

    void aDuplicatedBombeirbLevelKeepsItsDoorsAndLeavesTheStart() {
        Map map = bombeirbMap({{".1"}, {"0Q"}});
        map.levels[0].addObject({{}, "start"}, 0);
        Document document({map}, {});
        duplicateLevel(document);
        const World world = blankWorld(*must(buildContent(document.map())));
        QCOMPARE(sketch(world, 0) + sketch(world, 1) + sketch(world, 2), ".2.20Q");
        QVERIFY(document.level().objects->empty());
    }

    void aGoalKeepsItsLevelThroughRenamingAndReorderingAndLosesItWithANotice() {
        User user;
        user.edit(threeLevels());
        user.document().select({{objectIn(user.document().map(), "goal").id}});
        chooseProperty(user, "Level", "Drawn 3");
        user.document().setLevelIndex(2);
        user.fill("Level name", "Cave");
        user.press(Qt::Key_Return);
        user.click("Move the level up");
        QCOMPARE(goalTarget(user.document().map()), "Cave");
        user.click("Remove the level");
        QVERIFY(objectIn(user.document().map(), "goal").properties.empty());
        QVERIFY(user.sees("The goals that led to \"Cave\" now lead to the level after their own"));
    }

    void aLevelThatIsNamedByHandOrByAPrefabIsKeptToo() {
        Map map = threeLevels();
        map.levels[2].id = "k3x9pd";
        objectOf(map, "goal").properties["level"] = "Drawn 3";
        map.prefabs.push_back({.id = "exit", .prefab = "goal", .properties = {{"level", "2"}}});
        Document document({map}, {});
        renameLevel(document, 2, "Cave");
        QCOMPARE(goalTarget(document.map()), "Cave");
        QCOMPARE(document.map().prefabs.front().properties.at("level"), "k3x9pd");
    }

    void removingALevelClearsTheDoorsToIt() {
        Map map = threeLevels();
        objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
        Document document({map}, {});
        document.setLevelIndex(2);
        removeLevel(document);
        QVERIFY(objectIn(document.map(), "door").properties.empty());
    }

    void removingTheLevelThatHoldsADoorsOnlyLinkIsAnnounced() {
        Map map = threeLevels();
        objectOf(map, "door", 1).properties["target"] = objectOf(map, "door").id;
        Document document({map}, {});
        QString notice;
        connect(&document, &Document::noticeRequested, this, [&](const Notice& shown) { notice = shown.text; });
        document.setLevelIndex(2);
        removeLevel(document);
        VERIFY_CONTAINS(notice, "links from");
    }

    void aMergedGoalFollowsALevelThatTheOtherSideRenamedOrMoved() {
        const Map base = threeLevels();
        for (const char* written : {"Drawn 3", "2"}) {
            Map ours = base;
            objectOf(ours, "goal").properties["level"] = written;
            Map theirs = base;
            theirs.levels[2].name = "Cave";
            std::swap(theirs.levels[1], theirs.levels[2]);
            const MergeResult merged = mergeMaps(base, ours, theirs);
            QCOMPARE(merged.conflicts, QStringList());
            QCOMPARE(goalTarget(merged.favouringOurs), "Cave");
            QVERIFY(mergeMaps(ours, ours, ours).favouringOurs == ours);
        }
    }

    void aGoalOrADoorToALevelThatTheOtherSideRemovedIsAConflict() {
        Map base = threeLevels();
        Document removing({base}, {});
        removing.setLevelIndex(2);
        removeLevel(removing);
        for (const bool isGoal : {true, false}) {
            Map ours = base;
            if (isGoal)
                objectOf(ours, "goal").properties["level"] = "Drawn 3";
            else
                objectOf(ours, "door").properties["target"] = objectOf(base, "door", 1).id;
            const MergeResult merged = mergeMaps(base, ours, removing.map());
            VERIFY_CONTAINS(merged.conflicts.join(u' '), "one side removed it, and the other uses it");
            QVERIFY(merged.favouringOurs == ours);
            QVERIFY(merged.favouringTheirs == removing.map());
        }
    }

    void theCampaignGraphTellsGoalsDoorsAndTheEndApart() {
        using enum LevelLink::Kind;
        Map map = threeLevels();
        objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
        User user;
        user.edit(map);
        auto* graph = user.window().findChild<CampaignPanel*>();
        QVERIFY(graph->linksFrom(0) == (std::set<LevelLink>{{1, true, Goal}, {2, true, Door}}));
        QVERIFY(graph->linksFrom(2) == (std::set<LevelLink>{{0, true, WinningGoal}, {0, true, Door}}));
        const QImage before = graph->grab().toImage();
        user.document().select({{objectOf(map, "goal").id}});
        QTest::keyClick(propertyField(user, "Wins"), Qt::Key_Space);
        QVERIFY(graph->linksFrom(0).contains({0, true, WinningGoal}));
        QVERIFY(graph->grab().toImage() != before);
    }

    void theEndingAndTheSubtitleAreProperties() {
        User user;
        user.edit(threeLevels());
        user.fill("Ending", "Home at last");
        user.fill("Subtitle", "Mind the gap");
        user.press(Qt::Key_Return);
        QCOMPARE(user.document().map().properties, (Properties{{"ending", "Home at last"}}));
        QCOMPARE(user.document().level().properties, (Properties{{"subtitle", "Mind the gap"}}));
    }

    void aPlaytestOfALaterLevelHasWhatTheEarlierOnesGiveAlsoAfterARestart() {
        User user;
        user.edit(platformerCampaign({{"....", "PJyF"}, {".....", "PyL.F"}, {"......", "P..W.F"}}));
        user.document().setLevelIndex(2);
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.sees("the double jump, a key"));
        user.press(Qt::Key_F5);
        QCOMPARE(user.world().match.level, 2);
        QVERIFY(hero(user).hasDoubleJump);
        QVERIFY(!hero(user).hasWallJump);
        QCOMPARE(platformer::keysCarried(user.world(), platformer::Colour::Red), 1);
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(user.isEditing());
        user.hover({4, 1});
        user.press(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(hero(user).hasWallJump);
    }

    void aPlaytestOfASideRoomBeginsAtItsDoorWithoutWhatComesLater() {
        Map map = platformerCampaign({{"....", "PJDF"}, {"...", "PWF"}, {".....", "...D."}});
        objectOf(map, "goal", 1).properties["wins"] = "true";
        objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
        User user;
        user.edit(map);
        user.document().setLevelIndex(2);
        user.press(Qt::Key_F5);
        QCOMPARE(cellAt(user.world().findPlayer(1)->body().box().centre()).x, 3);
        QVERIFY(hero(user).hasDoubleJump);
        QVERIFY(!hero(user).hasWallJump);
    }
};

FUSEYARD_SUITE(LevelsTest);
#include "levels_test.moc"
