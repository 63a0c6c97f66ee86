#include "gamecore/games/platformer/components.h"
#include "gamecore/world/component_mask.h"
#include "gamecore/world/delta.h"
#include "tests/support/drawn_game.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// Its number shares a bit of the storage's filter with that of Light.
struct Fuel {
    static constexpr ComponentInfo info{Light::info.number + 64 * 5, "fuel", Presence::Attachment};
    static Fields fields() {
        static constexpr std::array table{field<&Fuel::litres>(0, "litres").property("What is left")};
        return table;
    }

    int litres = 7;
};

QByteArray deltaBetween(const World& from, const World& to) {
    ByteWriter out;
    writeDelta(from, to, Detail::Whole, out);
    return out.bytes();
}

bool applyBytes(World& world, const QByteArray& delta) {
    ByteReader in(delta);
    return applyDelta(world, in);
}

} // namespace

class EntityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { registerComponents<Fuel>(); }

    void anEntityHasOnlyWhatWasAdded() {
        Entity entity;
        QVERIFY(!entity.has<Fuel>());
        QVERIFY(!entity.tryGet<Fuel>());
        QCOMPARE(entity.getOrDefault<Fuel>().litres, 7);
        entity.add<Fuel>().litres = 3;
        QCOMPARE(entity.get<Fuel>().litres, 3);
        QVERIFY(!entity.has<Light>());
        QCOMPARE(countOf(entity.components().stored()), 1);
    }

    void aDisabledComponentIsAbsentAndKeepsItsValues() {
        Entity entity;
        entity.add<Fuel>().litres = 3;
        entity.disable<Fuel>();
        QVERIFY(!entity.tryGet<Fuel>());
        QVERIFY(entity.properties().empty());
        QCOMPARE(entity.add<Fuel>().litres, 3);
    }

    void addingAndRemovingInAnyOrderKeepsTheOthersValues() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, bool>>& edits) {
            const auto types = allComponentTypes();
            Entity entity;
            std::set<const ComponentType*> expected;
            for (const auto& [choice, adds] : edits) {
                const ComponentType& type = *at(types, 1 + choice % (countOf(types) - 1));
                if (!adds) {
                    entity.components().remove(type);
                    expected.erase(&type);
                    continue;
                }
                entity.components().setEnabled(type, true);
                for (const FieldInfo& field : type.fields)
                    entity.valuesOf(type).set(field, field.most);
                expected.insert(&type);
            }
            for (const ComponentType* type : types) {
                RC_ASSERT(entity.components().isEnabled(type->number) == expected.contains(type));
                for (const FieldInfo& field : expected.contains(type) ? type->fields : Fields())
                    RC_ASSERT(entity.components().viewOrDefaults(*type).get(field) == field.most);
            }
        }));
    }

    void theOrderOfAddingDoesNotAffectEquality() {
        Entity one;
        one.add<Fuel>();
        one.add<Light>();
        Entity other;
        other.add<Light>();
        other.add<Fuel>();
        QVERIFY(one == other);
        other.get<Fuel>().litres = 1;
        QVERIFY(one != other);
    }

    void aMaskOfLowNumbersIsAnOrdinaryNumberOnTheWire() {
        QVERIFY(rc::check([](std::uint64_t bits) {
            ComponentMask mask;
            for (int number = 0; number < 64; ++number)
                if ((bits >> number & 1) != 0)
                    mask.append(number);
            ByteWriter asMask;
            writeComponentMask(mask, asMask);
            ByteWriter asNumber;
            asNumber.number(bits);
            RC_ASSERT(asMask.bytes() == asNumber.bytes());
            ByteReader in(asMask.bytes());
            RC_ASSERT(readComponentMask(in) == mask);
        }));
    }

    void anEndlessMaskIsRefused() {
        const QByteArray bytes(100'000, '\xff');
        ByteReader in(bytes);
        QVERIFY(readComponentMask(in).isEmpty());
        QVERIFY(in.failed());
    }

    void aComponentWithAHighNumberTravelsInADelta() {
        DrawnGame game(platformerMap({"P.c", "###"}));
        World received = game.world;
        game.player().add<Fuel>().litres = 99;
        QVERIFY(applyBytes(received, deltaBetween(received, game.world)));
        QCOMPARE(received.findPlayer(1)->get<Fuel>().litres, 99);
        QVERIFY(received == game.world);
    }

    void aScriptHandleTellsEveryComponentFromABehaviour() {
        for (const int number : {0, 253, 254, 255, lastComponentNumber}) {
            const ScriptHandle handle = ScriptHandle::ofComponent(number, 1);
            QVERIFY(handle.kind != ScriptHandle::ofBehaviour);
            QVERIFY(handle.kind != ScriptHandle::ofEntity);
            QCOMPARE(handle.componentNumber(), number);
        }
    }

    void aPrefabThatLacksANeededComponentIsRefusedByName() {
        Prefab prefab;
        prefab.name = "ghost";
        prefab.components = {{"enemy", {}}, {"home", {}}};
        VERIFY_CONTAINS(errorOf(compilePrefabs({prefab})),
                        R"(ghost: the component "enemy" needs the component "vitals")");
    }

    void aSnapshotWithSuchAPrefabIsRefused() {
        DrawnGame game(platformerMap({"P.c", "###"}));
        Entity ghost;
        ghost.add<platformer::Enemy>();
        game.world.catalogue.edit().push_back({"ghost", ghost});
        World received = blankWorld(*game.content);
        QVERIFY(!applyBytes(received, deltaBetween(received, game.world)));
    }
};

FUSEYARD_SUITE(EntityTest);
#include "entity_test.moc"
