#include "gamecore/analysis/validator.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/platformer/analysis/mechanics.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

namespace {

/// A new component whose author has not declared what it adds to the upper bound.
struct UndeclaredThing : Tag {
    static constexpr ComponentInfo info{999, "undeclared-thing", Presence::Optional};
};

} // namespace

/// Tests that every mechanic of the platformer is declared, and that one which is not cannot lead to a wrong verdict.
class MechanicsTest : public QObject {
    Q_OBJECT

    /// Returns a race whose goal is walled off. It has a coin and a one-way tile.
    static Map walledOffMap() {
        Map map = platformerMap({"....##=.", "....##..", "P.c.##.F"});
        map.settings["match.capacity"] = "1";
        return map;
    }

    static Content peacefulContent(const Map& map) { return *must(buildContent(map, {.peaceful = true})); }

    static std::vector<Problem> problemsOf(const Content& content) {
        Validator validator(std::make_shared<const Content>(content), true);
        analysisOf("platformer").validate(validator, {});
        return validator.finish().problems;
    }

    static Solution::Verdict verdictOf(const Content& content) {
        return solve(std::make_shared<const Content>(content), 1).verdict;
    }

    static void verifyUndecided(const Content& content, const QString& mechanic) {
        const std::vector<Problem> problems = problemsOf(content);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(QString(problems.front().code), "undecided");
        QCOMPARE(problems.front().severity, Problem::Warning);
        VERIFY_CONTAINS(problems.front().message, mechanic);
        QCOMPARE(verdictOf(content), Solution::Unknown);
    }

private slots:
    void initTestCase() { registerComponents<UndeclaredThing>(); }

    void withOnlyDeclaredMechanicsTheGoalIsUnreachable() {
        const Content content = peacefulContent(walledOffMap());
        QCOMPARE(QString(problemsOf(content).at(0).code), "unreachable");
        QCOMPARE(verdictOf(content), Solution::Impossible);
    }

    void anUndeclaredComponentOfAnObjectMakesItUndecided() {
        Content content = peacefulContent(walledOffMap());
        std::ranges::find_if(content.placed, &Entity::has<Item>)->add<UndeclaredThing>();
        verifyUndecided(content, "undeclared-thing");
    }

    void anUndeclaredComponentOfACharacterMakesItUndecided() {
        Content content = peacefulContent(walledOffMap());
        findNamed(content.catalogue.edit(), "lori")->entity.add<UndeclaredThing>();
        verifyUndecided(content, "undeclared-thing");
    }

    void anUndeclaredPrefabCountsOnlyWhereAScriptCouldSpawnIt() {
        const auto withUndeclaredMeat = [](const Map& map) {
            Content content = peacefulContent(map);
            findNamed(content.catalogue.edit(), "meat")->entity.add<UndeclaredThing>();
            return content;
        };
        QCOMPARE(verdictOf(withUndeclaredMeat(walledOffMap())), Solution::Impossible);
        const Map scripted = withScript(walledOffMap(), "function S:onTrigger(p) game.spawn('meat', 1, 1) end");
        QCOMPARE(verdictOf(peacefulContent(scripted)), Solution::Impossible);
        QCOMPARE(verdictOf(withUndeclaredMeat(scripted)), Solution::Unknown);
    }

    void anUndeclaredKindOfTileMakesItUndecided() {
        Content content = peacefulContent(walledOffMap());
        const auto newKind = static_cast<Collision>(collisionNames.size());
        std::ranges::replace(content.collisions, Collision::OneWay, newKind);
        verifyUndecided(content, QString::number(collisionNames.size()));
    }

    void everyComponentThatAPlatformerEntityCanHaveIsDeclared() {
        for (const Prefab& prefab : must(builtin::prefabs("platformer")))
            for (const auto& [name, properties] : prefab.components)
                QVERIFY2(findMechanic(name), qPrintable(name));
        for (const ComponentType* type : allComponentTypes())
            if (type->presence == Presence::Attachment)
                QVERIFY2(findMechanic(type->name), type->name);
    }

    void everyKindOfTileIsDeclared() {
        for (int kind = 0; kind < countOf(collisionNames); ++kind)
            QVERIFY2(findMechanic(static_cast<Collision>(kind)), at(collisionNames, kind));
    }

    void everyBehaviourAndEveryLevelSettingIsDeclared() {
        for (const ComponentType* type : allComponentTypes())
            if (type->behaviourOf)
                QVERIFY2(findMechanic(type->name), type->name);
        for (const FieldInfo& setting : PlatformerLevelSettings::fields())
            QVERIFY2(isDeclaredLevelSetting(setting.name), setting.name);
    }

    void everyItemEffectIsDeclared() {
        for (int effect = 0; effect < countOf(itemEffectNames); ++effect)
            QVERIFY2(infoOf(static_cast<ItemEffect>(effect)).movement != MovementInfluence::Undeclared,
                     at(itemEffectNames, effect));
    }
};

FUSEYARD_SUITE(MechanicsTest);
#include "mechanics_test.moc"
