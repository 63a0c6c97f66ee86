#include "gamecore/collaboration/file_sync.h"
#include "gamecore/collaboration/map_replica.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/collaboration/shared_map.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/patch/patch_bytes.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::collab;
using namespace fuseyard::test;

/// The server's copy of a map: what it accepts, what its journal keeps, and going back in its history.
class SharedMapTest : public QObject {
    Q_OBJECT

    using Change = std::function<void(Map&)>;

    /// A shared map in a folder of its own.
    struct Fixture {
        Folder folder;
        Map first = must(packForSharing(platformerMap({"......", "P.c..."})));
        SharedMap shared = must(SharedMap::create(folder.path(), first, {"owner"}));
        int sequence = 0;

        Receipt edit(const QString& author, const Change& change) {
            Map map = shared.map();
            change(map);
            ++sequence;
            return shared
                .submit(author.toUtf8(), {sequence, shared.revision(), "Edit", writePatch(diff(shared.map(), map))},
                        {author})
                .receipt;
        }
        Warnings reopen() {
            Warnings warnings;
            shared = must(SharedMap::open(folder.path(), warnings));
            return warnings;
        }
        TileValue cell(int x) const { return shared.map().levels[0].layers[0].tiles.at({x, 0}); }

        /// Sends all that the replica has, and answers it.
        void exchange(MapReplica& replica) {
            must(replica.receive(shared.welcome(replica.join())));
            while (const std::optional<Submit> submit = replica.takeSubmission()) {
                const SharedMap::Outcome outcome = shared.submit(replica.id(), *submit, {"replica"});
                if (outcome.update)
                    must(replica.receive(Update{outcome.update->revision, outcome.update->patch, submit->sequence,
                                                outcome.update->digest}));
                must(replica.receive(outcome.receipt));
            }
        }
    };

    static Change painting(int x, TileValue value, int length = 1) {
        return [=](Map& map) { map.levels[0].layers[0].tiles.fill({x, 0}, length, value); };
    }

    static MapReplica::EditId edit(MapReplica& replica, const Change& change) {
        Map map = replica.map();
        change(map);
        return replica.submit("Edit", {replica.map(), map});
    }

private slots:
    void everyBuiltInMapCanBeShared() {
        for (const QString& name : builtin::mapNames()) {
            const Map map = must(packForSharing(must(openMap(name)).map));
            QVERIFY2(must(readSnapshot(writeSnapshot(map))) == map, qPrintable(name));
        }
    }

    void aPatchThatNamesAFileOrBreaksALimitIsRefused() {
        const auto withTileset = [](const std::function<void(Tileset&)>& change) {
            return [=](Map& map) {
                Shared<Tileset> tileset;
                tileset.edit().setImage({{.bytes = "picture"}});
                change(tileset.edit());
                map.addTileset(tileset);
            };
        };
        const std::vector<std::pair<Change, QString>> cases{
            {withTileset([](Tileset& each) { each.path = "/home/ada/own.tileset.yaml"; }), "cannot name a file"},
            {withTileset([](Tileset& each) { each.setImage({{.path = "/home/ada/photo.png"}}); }),
             "cannot name a file"},
            {withTileset([](Tileset& each) { each.pictures[0].file.path = "photo.png"; }), "cannot name a file"},
            {[](Map& map) { map.levels[0].layers[0].image = LayerImage{{.path = "photo.png"}}; }, "cannot name a file"},
            {[](Map& map) { map.ruleSets["own"].edit().path = "own.rules.yaml"; }, "cannot name a file"},
            {[](Map& map) { map.ruleSets["own"].edit().tilesetFiles["a"] = "a.yaml"; }, "cannot name a file"},
            {[](Map& map) { map.files["../start.lua"] = "x"; }, "cannot name a file"},
            {[](Map& map) { map.nearby["start.lua"] = "x"; }, "cannot name a file"},
            {[](Map& map) { map.roundTrip.folder = "/home"; }, "cannot name a file"},
            {[](Map& map) { map.game = "chess"; }, "could not be saved"},
            {[](Map& map) { objectOf(map, "coin").x = 1e12; }, "could not be saved"},
            {[](Map& map) { objectOf(map, "coin").id = objectOf(map, "spawn").id; }, "could not be saved"},
            {[](Map& map) { map.levels[0].layers[0].opacity = 7; }, "could not be saved"},
            {[](Map& map) { map.levels[0].layers.resize(65, map.levels[0].layers[0]); }, "at most 64 layers"},
            {[](Map& map) { map.files["big.wav"] = QByteArray(49 << 20, 'x'); }, "48 MiB"}};
        Fixture fixture;
        for (const auto& [change, reason] : cases) {
            const Receipt receipt = fixture.edit("Ada", change);
            QVERIFY2(receipt.refused, qPrintable(reason));
            VERIFY_CONTAINS(receipt.losses.at(0), reason);
        }
        QVERIFY(fixture.shared.submit("Ada", {1000, 0, {}, "nonsense"}, {}).receipt.refused);
        QCOMPARE(fixture.shared.revision(), 0);
    }

    void anEditIsAppliedOnceAlsoAcrossARestart() {
        Fixture fixture;
        Map painted = fixture.first;
        painting(0, 1)(painted);
        const Submit submit{1, 0, "Paint", writePatch(diff(fixture.first, painted))};
        QVERIFY(fixture.shared.submit("Ada", submit, {"Ada"}).update);
        fixture.edit("Bo", painting(0, 2));
        must(fixture.shared.sync());
        fixture.reopen();
        QVERIFY(!fixture.shared.submit("Ada", submit, {"Ada"}).update);
        QCOMPARE(fixture.cell(0), 2U);
    }

    void aJournalThatIsCutAnywhereOpensAtItsLastWholeRevision() {
        Fixture fixture;
        const QString name = "0000000000.journal";
        std::vector<qsizetype> ends{fixture.folder.read(name).size()};
        for (TileValue value = 1; value <= 2; ++value) {
            fixture.edit("Ada", painting(0, value));
            must(fixture.shared.sync());
            ends.push_back(fixture.folder.read(name).size());
        }
        const QByteArray whole = fixture.folder.read(name);
        for (qsizetype length = ends.front(); length <= whole.size(); length += 7) {
            fixture.folder.write(name, whole.left(length));
            QCOMPARE(fixture.reopen().empty(), std::ranges::count(ends, length) > 0);
            const auto expected = static_cast<int>(std::ranges::upper_bound(ends, length) - ends.begin()) - 1;
            QCOMPARE(fixture.cell(0), static_cast<TileValue>(expected));
            fixture.edit("Bo", painting(1, 1));
            must(fixture.shared.sync());
            QVERIFY(fixture.reopen().empty());
            QCOMPARE(fixture.shared.revision(), expected + 1);
        }
    }

    void openingReadsOnlyTheLastSegmentAndTheHistoryAllOfThem() {
        Fixture fixture;
        for (TileValue value = 1; value <= 4100; ++value) {
            fixture.edit(value % 2 == 0 ? "Ada" : "Bo", painting(static_cast<int>(value % 2), value));
            if (value % 100 == 0)
                must(fixture.shared.sync());
        }
        QCOMPARE(must(fixture.shared.history(2002, 4)).back().number, 1998);
        must(fixture.shared.takeBack("Ada", {"owner"}));
        QCOMPARE(fixture.cell(0), 0U);
        QCOMPARE(fixture.cell(1), 4099U);
        must(fixture.shared.restore(2000, {"owner"}));
        QCOMPARE(fixture.cell(0), 2000U);
        must(fixture.shared.sync());

        fixture.folder.write("0000000000.journal", "damaged");
        fixture.reopen();
        QCOMPARE(fixture.shared.revision(), 4102);
        VERIFY_CONTAINS(errorOf(fixture.shared.restore(5, {})), "is damaged");
        VERIFY_CONTAINS(errorOf(fixture.shared.restore(5000, {})), "no revision 5000");
    }

    void aSyncThatWasCutShortIsNeitherLostNorRepeated() {
        for (const bool hasArrived : {false, true}) {
            Fixture fixture;
            const QString path = fixture.folder.filePath("work/map.fuse.yaml");
            const auto greet = [&](FileSync& sync) {
                Welcome welcome = fixture.shared.welcome(sync.join());
                welcome.role = collab::Editor;
                welcome.id = "id";
                return must(sync.receive(welcome));
            };
            const auto submit = [&](FileSync& sync, const Message& message) {
                return fixture.shared.submit(sync.join().replica, std::get<Submit>(message), {"Ada"});
            };
            FileSync sync = must(FileSync::begin(path, {}));
            greet(sync);
            Map edited = fixture.first;
            painting(0, 1, 2)(edited);
            must(saveMap(edited, path));
            sync = must(FileSync::begin(path, {}));
            const Message cutShort = greet(sync).value_or(Message());
            if (hasArrived)
                submit(sync, cutShort);
            fixture.edit("Bo", painting(0, 2));

            sync = must(FileSync::begin(path, {}));
            if (const std::optional<Message> again = greet(sync)) {
                const SharedMap::Outcome outcome = submit(sync, *again);
                must(sync.receive(outcome.update.value_or(Update())));
                must(sync.receive(outcome.receipt));
            }
            QVERIFY(sync.report());
            QCOMPARE(fixture.cell(0), hasArrived ? 2U : 1U);
            QCOMPARE(fixture.cell(1), 1U);
            QCOMPARE(fixture.folder.read("work/map.fuse.yaml"), writeNative(fixture.shared.map()));
        }
    }

    void aReplicaNoticesARestoredBackupAlsoAfterOthersHaveEditedPastIt() {
        for (const bool isRestored : {false, true}) {
            Fixture fixture;
            const QString journal = "0000000000.journal";
            const QByteArray backup = fixture.folder.read(journal);
            MapReplica replica("replica", fixture.first);
            edit(replica, painting(0, 1));
            fixture.exchange(replica);
            must(fixture.shared.sync());
            if (isRestored)
                fixture.folder.write(journal, backup);
            fixture.reopen();
            fixture.edit("Bo", painting(1, 2));
            fixture.edit("Bo", painting(2, 2));
            replica = must(MapReplica::load(replica.save()));
            fixture.exchange(replica);
            const std::vector<Loss> losses = replica.takeLosses();
            QCOMPARE(losses.size(), isRestored ? 1U : 0U);
            for (const Loss& loss : losses)
                QCOMPARE(loss.intended.levels[0].layers[0].tiles.at({0, 0}), 1U);
        }
    }

    void takingBackSparesALaterOrderOfTheLayers() {
        std::vector<int> first{0, 1, 2};
        while (std::ranges::next_permutation(first).found) {
            std::vector<int> second{0, 1, 2};
            while (std::ranges::next_permutation(second).found) {
                const auto ordering = [](const std::vector<int>& order) {
                    return [=](Map& map) {
                        const std::vector<Layer> old = map.levels[0].layers;
                        for (int index = 0; index < countOf(order); ++index)
                            at(map.levels[0].layers, index) = at(old, at(order, index));
                    };
                };
                Fixture fixture;
                fixture.edit("owner", [](Map& map) {
                    for (const char* name : {"Middle", "Top"})
                        map.levels[0].layers.push_back({name, TileGrid(map.levels[0].size)});
                });
                fixture.edit("Vandal", ordering(first));
                fixture.edit("Ada", ordering(second));
                const Map wanted = fixture.shared.map();
                must(fixture.shared.takeBack("Vandal", {"owner"}));
                QVERIFY(fixture.shared.map() == wanted);
                VERIFY_CONTAINS(must(fixture.shared.history(0, 1)).at(0).summary, "order of the layers");
            }
        }
    }

    void takingBackSparesTheOthers() {
        Fixture fixture;
        fixture.edit("Ada", painting(0, 1, 2));
        fixture.edit("Vandal", painting(1, 2, 4));
        fixture.edit("Vandal", [](Map& map) { map.levels[0].objects.edit().clear(); });
        fixture.edit("Ada", painting(3, 3));
        must(fixture.shared.takeBack("Vandal", {"owner"}));
        Map expected = fixture.first;
        painting(0, 1, 2)(expected);
        painting(3, 3)(expected);
        QVERIFY(fixture.shared.map() == expected);
        const std::vector<Revision> history = must(fixture.shared.history(0, 10));
        QCOMPARE(history.at(3).author, "Vandal");
        VERIFY_CONTAINS(history.at(3).summary, "4 cells");
        VERIFY_CONTAINS(errorOf(fixture.shared.takeBack("Nobody", {})), "no edit by");
    }

    void anEditAndItsUndoThatWereBothOfflineLeaveWhatOthersDid() {
        Fixture fixture;
        MapReplica replica("replica", fixture.first);
        replica.revert(edit(replica, painting(0, 1, 2)), "Undo");
        fixture.edit("Bo", painting(0, 2));
        fixture.exchange(replica);
        QCOMPARE(fixture.cell(0), 2U);
        QCOMPARE(fixture.cell(1), 0U);
    }

    void anUndoThatCrossesAnEditYieldsToIt() {
        Fixture fixture;
        MapReplica replica("replica", fixture.first);
        const MapReplica::EditId stroke = edit(replica, painting(0, 1, 2));
        fixture.exchange(replica);
        replica.revert(stroke, "Undo");
        const std::optional<Submit> undo = replica.takeSubmission();
        fixture.edit("Bo", painting(0, 2));
        fixture.shared.submit(replica.id(), undo.value_or(Submit()), {});
        QCOMPARE(fixture.cell(0), 2U);
        QCOMPARE(fixture.cell(1), 0U);
    }

    void anOfflineEditThatNoLongerAppliesIsReportedWithItsMap() {
        Fixture fixture;
        MapReplica replica("replica", fixture.first);
        edit(replica, [](Map& map) { objectOf(map, "coin").x = 5; });
        edit(replica, painting(0, 1));
        fixture.edit("Bo", [](Map& map) { map.levels[0].objects.edit().clear(); });
        replica = must(MapReplica::load(replica.save()));
        fixture.exchange(replica);
        std::vector<Loss> losses = replica.takeLosses();
        QCOMPARE(losses.size(), 1U);
        QCOMPARE(objectOf(losses[0].intended, "coin").x, 5);
        QCOMPARE(fixture.cell(0), 1U);
    }
};

FUSEYARD_SUITE(SharedMapTest);
#include "shared_map_test.moc"
