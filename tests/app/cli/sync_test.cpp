#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/editing.h"
#include "tests/support/program.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// `share-map` and `sync`, with the real program on both ends.
class SyncTest : public QObject {
    Q_OBJECT

    static constexpr auto password = "a long password";

    void share(const QString& file) {
        const Outcome shared = admin("share-map " + file);
        QVERIFY2(shared.status == 0, qPrintable(shared.error));
        m_answer = shared.json();
    }
    Outcome admin(const QString& line) const {
        return runProgram(*m_folder, "admin " + m_server->address + ' ' + line + " --user root", password);
    }
    Outcome sync(const QString& line, const char* key = "invite") const {
        return runProgram(*m_folder, "sync " + m_answer[key].toString() + ' ' + line);
    }
    Map read(const QString& name) const { return must(openMap(m_folder->filePath(name))).map; }
    void edit(const QString& name, const std::function<void(Map&)>& change) const {
        Map map = read(name);
        change(map);
        must(saveMap(map, m_folder->filePath(name)));
    }
    void paint(const QString& name, int x, TileValue value) const {
        edit(name, [&](Map& map) { map.levels[0].layers[0].tiles.set({x, 0}, value); });
    }
    TileValue cell(const QString& name, int x) const { return read(name).levels[0].layers[0].tiles.at({x, 0}); }

    std::unique_ptr<Folder> m_folder;
    std::unique_ptr<Served> m_server;
    QJsonObject m_answer;

private slots:
    void init() {
        m_server.reset();
        m_folder = std::make_unique<Folder>();
        QCOMPARE(runProgram(*m_folder, "account add root --role administrator --data data", password).status, 0);
        m_server = std::make_unique<Served>(*m_folder, "--data data");
        m_folder->write("a.fuse.yaml", "# About this map\n" + writeNative(platformerMap({"......", "P.c..."})));
    }

    void twoFilesEndEqualWithAllChangesAndComments() {
        share("a.fuse.yaml");
        QCOMPARE(sync("b.fuse.yaml").status, 0);
        QCOMPARE(m_folder->read("b.fuse.yaml"), m_folder->read("a.fuse.yaml"));
        edit("b.fuse.yaml", [](Map& map) { map.resizeLevel(0, {8, 2}, {2, 0}); });
        paint("b.fuse.yaml", 0, 2);
        QVERIFY(sync("b.fuse.yaml --user Bo").json()["sent"].toBool());

        // This file was shared but never synced.
        paint("a.fuse.yaml", 1, 1);
        m_folder->write("a.fuse.yaml", m_folder->read("a.fuse.yaml").replace("levels:", "# Mine\nlevels:"));
        QCOMPARE(sync("a.fuse.yaml --user Ada").status, 0);
        QVERIFY(!sync("b.fuse.yaml").json()["sent"].toBool());
        QCOMPARE(m_folder->read("b.fuse.yaml"), m_folder->read("a.fuse.yaml"));
        QCOMPARE(cell("a.fuse.yaml", 0), 2U);
        QCOMPARE(cell("a.fuse.yaml", 3), 1U);
        VERIFY_CONTAINS(m_folder->read("b.fuse.yaml"), "# About this map");
        VERIFY_CONTAINS(m_folder->read("b.fuse.yaml"), "# Mine");
        QCOMPARE(admin("map-history a").json().value("history")[0]["who"], "Ada");
        QCOMPARE(sync("a.fuse.yaml").json(),
                 (QJsonObject{{"revision", 2}, {"sent", false}, {"written", false}, {"not_applied", QJsonArray()}}));
    }

    void whatWasAcknowledgedOutlastsAKill() {
        share("a.fuse.yaml");
        paint("a.fuse.yaml", 1, 1);
        QCOMPARE(sync("a.fuse.yaml").status, 0);
        const QString oldAddress = m_server->address;
        m_server.reset();
        paint("a.fuse.yaml", 2, 1);
        const QByteArray offline = m_folder->read("a.fuse.yaml");
        QCOMPARE(sync("a.fuse.yaml").status, 1);
        QCOMPARE(m_folder->read("a.fuse.yaml"), offline);

        m_server = std::make_unique<Served>(*m_folder, "--data data");
        m_answer["invite"] = m_answer["invite"].toString().replace(oldAddress, m_server->address);
        QCOMPARE(sync("b.fuse.yaml").status, 0);
        QCOMPARE(cell("b.fuse.yaml", 1), 1U);
        QCOMPARE(sync("a.fuse.yaml").json()["revision"], 2);
    }

    void aFileIsKeptWhenTheServerHasGoneBackToABackup() {
        share("a.fuse.yaml");
        const QString backup = QFileInfo(admin("backup").json().value("folder").toString()).fileName();
        paint("a.fuse.yaml", 1, 1);
        QCOMPARE(sync("a.fuse.yaml").status, 0);
        const QByteArray mine = m_folder->read("a.fuse.yaml");
        QCOMPARE(admin("restore " + backup).status, 0);
        QTRY_VERIFY(sync("b.fuse.yaml").status == 0 && cell("b.fuse.yaml", 1) == 0);
        const Outcome after = sync("a.fuse.yaml");
        QCOMPARE(after.status, 1);
        VERIFY_CONTAINS(after.error, "went back");
        QCOMPARE(m_folder->read("a-unsynced.fuse.yaml"), mine);
        QCOMPARE(sync("a.fuse.yaml").status, 0);
    }

    void aScriptBesideTheFileThatIsNotSentIsNamedEachTime() {
        m_folder->write("door.lua", "-- opens\n");
        edit("a.fuse.yaml", [](Map& map) { objectOf(map, "coin").properties["scripts"] = "door"; });
        share("a.fuse.yaml");
        sync("far/b.fuse.yaml");
        m_folder->write("far/door.lua", "-- mine\n");
        VERIFY_CONTAINS(sync("far/b.fuse.yaml").error, "the different one beside it is not sent");
        edit("far/b.fuse.yaml", [](Map& map) { map.files.clear(); });
        QVERIFY(sync("far/b.fuse.yaml --allow-folder far").json()["sent"].toBool());
        sync("c/c.fuse.yaml");
        QCOMPARE(read("c/c.fuse.yaml").files.at("door.lua"), "-- mine\n");
    }

    void changesThatCannotBeSentAreKept() {
        share("a.fuse.yaml");
        sync("b.fuse.yaml");
        edit("b.fuse.yaml", [](Map& map) { map.resizeLevel(0, {4, 2}, {}); });
        sync("b.fuse.yaml");
        paint("a.fuse.yaml", 0, 1);
        paint("a.fuse.yaml", 5, 1);
        const QByteArray mine = m_folder->read("a.fuse.yaml");
        const Outcome lookOnly = sync("a.fuse.yaml", "view_invite");
        QCOMPARE(lookOnly.status, 1);
        VERIFY_CONTAINS(lookOnly.error, "only lets you look");
        QCOMPARE(m_folder->read("a.fuse.yaml"), mine);

        const Outcome cut = sync("a.fuse.yaml");
        QCOMPARE(cut.status, 1);
        VERIFY_CONTAINS(cut.error, "cut off");
        QCOMPARE(m_folder->read("a-unsynced.fuse.yaml"), mine);

        m_folder->write("other.fuse.yaml", writeNative(bombeirbMap({{"P.Q"}})));
        VERIFY_CONTAINS(sync("other.fuse.yaml").error, "not a version of the shared map");
        m_folder->write("broken.fuse.yaml", "levels: [");
        QCOMPARE(sync("broken.fuse.yaml").status, 2);
    }

    void anotherMapIsSentOnlyOnRequest() {
        paint("a.fuse.yaml", 1, 1);
        share("a.fuse.yaml");
        const QByteArray first = m_folder->read("a.fuse.yaml");
        m_folder->write("sibling.fuse.yaml", writeNative(platformerMap({"....#.", "P.c..."})));
        VERIFY_CONTAINS(sync("sibling.fuse.yaml").error, "--replace");
        m_folder->write("copy.fuse.yaml", m_folder->read("a.fuse.yaml"));
        paint("copy.fuse.yaml", 2, 1);
        QCOMPARE(sync("copy.fuse.yaml").status, 0);

        Map other = platformerMap({"......", "P.c..."});
        other.name = "Another";
        m_folder->write("copy.fuse.yaml", writeNative(other));
        QCOMPARE(sync("copy.fuse.yaml").status, 1);
        QCOMPARE(sync("a.fuse.yaml").json()["revision"], 1);
        QCOMPARE(sync("copy.fuse.yaml --replace").status, 0);
        sync("a.fuse.yaml");
        QCOMPARE(read("a.fuse.yaml").name, "Another");

        m_folder->write("a.fuse.yaml", first);
        QCOMPARE(sync("a.fuse.yaml").status, 0);
        QCOMPARE(cell("a.fuse.yaml", 1), 1U);
    }

    void aSmallerMapOfTheSameTitleIsRefusedButRemovingALevelIsNot() {
        edit("a.fuse.yaml", [](Map& map) {
            map.levels.push_back(map.levels[0]);
            map.levels[1].name = "Cellar";
            map.levels[1].objects = {};
            map.files["door.lua"] = "-- opens\n";
        });
        share("a.fuse.yaml");
        sync("a.fuse.yaml");
        const QByteArray whole = m_folder->read("a.fuse.yaml");
        m_folder->write("a.fuse.yaml", writeNative(platformerMap({"P..."})));
        VERIFY_CONTAINS(sync("a.fuse.yaml").error, "--replace");
        m_folder->write("a.fuse.yaml", whole);
        edit("a.fuse.yaml", [](Map& map) { map.levels.pop_back(); });
        VERIFY_CONTAINS(sync("a.fuse.yaml").error, "Sent: the removal of \"Cellar\"");
    }

    void othersEditsFollowAResizeByHand_data() {
        QTest::addColumn<int>("statedShift");
        QTest::newRow("no origin") << -1;
        QTest::newRow("an origin whose size was replaced too") << 0;
        QTest::newRow("an origin that was moved like the objects") << 96;
    }
    void othersEditsFollowAResizeByHand() {
        QFETCH(int, statedShift);
        share("a.fuse.yaml");
        sync("b.fuse.yaml");
        paint("b.fuse.yaml", 1, 1);
        sync("b.fuse.yaml");
        edit("a.fuse.yaml", [&](Map& map) {
            map.resizeLevel(0, {10, 2}, {3, 0});
            map.levels[0].origin = LevelOrigin{{statedShift, 0}, {10, 2}};
            if (statedShift < 0)
                map.levels[0].origin.reset();
        });
        paint("a.fuse.yaml", 0, 2);
        QCOMPARE(sync("a.fuse.yaml").status, 0);
        paint("b.fuse.yaml", 2, 2);
        QCOMPARE(sync("b.fuse.yaml").status, 0);
        const std::vector<TileValue> expected{2, 0, 0, 0, 1, 2};
        for (int x = 0; x < countOf(expected); ++x)
            QCOMPARE(cell("b.fuse.yaml", x), at(expected, x));
    }

    void aScriptInsideTheFileIsTextIfYamlCanHoldIt() {
        const PackedFiles scripts{
            {"plain.lua", "-- Größe\n\nif #list > 0 then\n\t# no comment\n   \n  x = \"a: b\"\nend\n"},
            {"open.lua", "return 1"},
            {"indented.lua", "  x = 1\n"},
            {"spaced.lua", "x = 1\n\n"},
            {"windows.lua", "x = 1\r\ny = 2\r\n"},
            {"latin.lua", "-- \xe4\n"}};
        edit("a.fuse.yaml", [&](Map& map) { map.files = scripts; });
        share("a.fuse.yaml");
        sync("b.fuse.yaml");
        VERIFY_CONTAINS(m_folder->read("b.fuse.yaml"), "    if #list > 0 then\n");
        QCOMPARE(read("b.fuse.yaml").files, scripts);
        m_folder->write("b.fuse.yaml",
                        m_folder->read("b.fuse.yaml").replace("return 1", "return 2").replace("\n", "\r\n"));
        QCOMPARE(sync("b.fuse.yaml").status, 0);
        sync("a.fuse.yaml");
        QCOMPARE(read("a.fuse.yaml").files.at("open.lua"), "return 2");
        QCOMPARE(read("a.fuse.yaml").files.at("plain.lua"), scripts.at("plain.lua"));
    }

    void scriptsAndArtTravelAndStayBesideTheirFile() {
        m_folder->write("door.lua", "-- opens\n");
        m_folder->write("moss.png", sheetImage({2, 2}));
        m_folder->write("moss.tileset.yaml", "format: 1\nname: moss\nimage: moss.png\ntile-width: 8\ntile-height: 8\n");
        edit("a.fuse.yaml", [](Map& map) { objectOf(map, "coin").properties["scripts"] = "door"; });
        m_folder->write("a.fuse.yaml",
                        m_folder->read("a.fuse.yaml")
                            .replace("levels:", "  - {first-id: 100000, source: moss.tileset.yaml}\nlevels:"));
        share("a.fuse.yaml");
        QCOMPARE(sync("far/b.fuse.yaml").status, 0);
        QCOMPARE(read("far/b.fuse.yaml").files.at("door.lua"), "-- opens\n");
        QCOMPARE(read("far/b.fuse.yaml").images().at(0).bytes, sheetImage({2, 2}));

        m_folder->write("private.lua", "-- mine\n");
        edit("far/b.fuse.yaml", [](Map& map) { map.properties["scripts"] = "private"; });
        sync("far/b.fuse.yaml");
        QVERIFY(!sync("a.fuse.yaml").json()["sent"].toBool());
        VERIFY_CONTAINS(m_folder->read("a.fuse.yaml"), "source: moss.tileset.yaml");
        QVERIFY(read("a.fuse.yaml").files.empty());

        m_folder->write("door.lua", "-- closes\n");
        VERIFY_CONTAINS(sync("a.fuse.yaml").error, "\"private.lua\" is not sent");
        QVERIFY(!sync("a.fuse.yaml").json()["sent"].toBool());
        sync("far/b.fuse.yaml");
        QCOMPARE(read("far/b.fuse.yaml").files, (PackedFiles{{"door.lua", "-- closes\n"}}));
    }
};

FUSEYARD_SUITE(SyncTest);
#include "sync_test.moc"
