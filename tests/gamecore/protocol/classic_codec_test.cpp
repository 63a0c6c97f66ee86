#include "gamecore/games/platformer/classic_protocol/input_adapter.h"
#include "gamecore/games/platformer/classic_protocol/state_builder.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::classic;
using namespace fuseyard::test;

/// Tests the classic platformer's protocol without a server.
class ClassicCodecTest : public QObject {
    Q_OBJECT

    static QByteArray fromServer(const wire::FromServer& message) { return wire::encode(message); }
    static QByteArray fromClient(const wire::FromClient& message) { return wire::encode(message); }
    static wire::State stateFor(const DrawnGame& game, PlayerId viewer) {
        return buildState(*game.content, game.world, {viewer, "Zo\u00eb \u4e16", "spaz"},
                          [viewer](PlayerId player) { return wire::Word(player == viewer ? 101 : 0); });
    }

private slots:
    void eachMessageHasItsBytes() {
        QCOMPARE(fromServer(wire::Accept{101}).toHex(), "00010065");
        QCOMPARE(fromServer(wire::Entered{4}).toHex(), "02020004");
        QCOMPARE(fromServer(wire::Finish()).toHex(), "0104");
        QCOMPARE(fromServer(wire::List{{{{{0x102, 3, 8, 0x405}}}}}),
                 QByteArray::fromHex("020501010203080405") + QByteArray(90, '\0'));
        QCOMPARE(fromClient(wire::Create{101, 2, 4, 8}).toHex(), "0201006502000408");
        QCOMPARE(fromClient(wire::Join{101, 0x102, 1}).toHex(), "02030065010201");
        QCOMPARE(fromClient(wire::Command{101, wire::Key::Shoot}).toHex(), "0101006508");
        QCOMPARE(fromClient(wire::AddPlayer()).size(), 57);
    }

    void aStateHasItsLayoutWithLittleEndianItems() {
        wire::State state{.seconds = 300};
        state.players.push_back({.id = 101,
                                 .name = {'A'},
                                 .health = 100,
                                 .character = 2,
                                 .points = 7,
                                 .pose = wire::Pose::Falling,
                                 .x = 0x102,
                                 .y = 0x304,
                                 .weapons = {{{0, 99}}},
                                 .weapon = 3});
        state.enemies.push_back({1, 4, wire::Pose::WalkingRight, 5, 6});
        state.bullets.resize(300, {0x0102, 3, 1, 9, 10});
        state.items.push_back({0x102, 0x304, 0x506, 5});
        const QByteArray body = fromServer(state).mid(2);
        QCOMPARE(body.size(), 9484);
        QCOMPARE(body.left(8).toHex(), "0101ff0100654100");
        QCOMPARE(body.mid(4 + 52, 14).toHex(), "0064020007100102030400006300");
        QCOMPARE(body.mid(636, 8).toHex(), "0001040900050006");
        QCOMPARE(body.mid(732, 14).toHex(), "000000000000010203010009000a");
        QCOMPARE(body.mid(9132, 7).toHex(), "02010403060505");
        QCOMPARE(body.right(2).toHex(), "012c");
    }

    void aStreamIsCutAnywhereAndUnknownHeadersAreSkipped() {
        const QByteArray known =
            fromClient(wire::AddPlayer()) + fromClient(wire::Cheat{1, 2}) + fromClient(wire::Close{3});
        wire::Decoder<wire::FromClient> decoder;
        QByteArray again;
        for (const char byte : QByteArray(QByteArray::fromHex("0204ffff0100") + known)) {
            decoder.feed({&byte, 1});
            while (const auto message = decoder.next())
                again += fromClient(*message);
        }
        QCOMPARE(again, known);
    }

    void aStateKeepsToWhatTheStockClientCanDraw() {
        const std::string row = "P" + std::string(60, 'c') + std::string(14, 'H');
        DrawnGame game(platformerMap({std::string(row.size(), '.'), row}), {}, QStringList(12, "lori"));
        const wire::State state = stateFor(game.run(3, "shoot"), 12);
        QCOMPARE(state.players.size(), 8U);
        QCOMPARE(state.enemies.size(), 12U);
        QCOMPARE(state.items.size(), 50U);
        QCOMPARE(state.players[0].id, 101);
        QVERIFY(state.players[1].id >= firstForeignId);
        QCOMPARE(state.players[1].character, 2);
        QCOMPARE(reinterpret_cast<const char*>(state.players[0].name.data()), "Zo\xeb ?");
        // Spaz is 40 high, on a floor at 64.
        QCOMPARE(state.players[0].y, 24);
        QCOMPARE(state.enemies[0].character, 3);
        QCOMPARE(state.items[0].type, 5);
        QCOMPARE(state.seconds, 300);
        QVERIFY(std::ranges::max(state.items, {}, &wire::ItemRecord::x).x < 53 * 32);
        QCOMPARE(stateFor(game, 77).players[0].health, 100);
    }

    void keyPressesBecomeHeldActions() {
        InputAdapter adapter;
        Entity hero;
        hero.body().grounded = true;
        const auto next = [&] {
            adapter.watch(hero);
            return adapter.take();
        };
        adapter.add(wire::Key::Left);
        adapter.add(wire::Key::NextWeapon);
        QCOMPARE(next(), actionsOf("left weapon"));
        adapter.add(wire::Key::NextWeapon);
        adapter.add(wire::Key::Sprint);
        QCOMPARE(next(), actionsOf("run"));
        QCOMPARE(next(), actionsOf("run weapon"));
        adapter.add(wire::Key::Sprint);
        hero.body().grounded = false;
        for (int tick = 0; tick < 60; ++tick)
            QCOMPARE(next(), actionsOf("left"));
        hero.body().grounded = true;
        QCOMPARE(next(), Actions::None);
    }
};

FUSEYARD_SUITE(ClassicCodecTest);
#include "classic_codec_test.moc"
