#include "gamecore/formats/merge/markers.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "tests/support/program.h"

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// A real git repository with one map, maps/m.fuse.yaml, and the program as its merge driver.
class Repository {
public:
    explicit Repository(const QByteArray& base) {
        m_folder.write(".gitattributes", "*.fuse.yaml merge=fuseyard\n");
        git({"init", "--initial-branch=ours"});
        git({"config", "merge.fuseyard.driver", '"' + programPath() + "\" merge %O %A %B"});
        commit(base);
        git({"branch", "theirs"});
    }

    int git(const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start("git", QStringList{"-c", "user.name=test", "-c", "user.email=test@example.invalid"} + arguments);
        if (!process.waitForFinished())
            throw std::runtime_error("git does not run");
        return process.exitCode();
    }

    void commit(const QByteArray& text) const {
        m_folder.write(mapName, text);
        git({"add", "."});
        git({"commit", "--allow-empty", "--message=edit"});
    }

    void commitOn(const QString& branch, const QByteArray& text) const {
        git({"checkout", branch});
        commit(text);
    }

    /// Returns whether the merge is clean.
    bool merge(const QByteArray& ours, const QByteArray& theirs) const {
        commitOn("theirs", theirs);
        commitOn("ours", ours);
        return git({"merge", "--no-edit", "theirs"}) == 0;
    }

    QByteArray text() const { return m_folder.read(mapName); }

private:
    static constexpr auto mapName = "maps/m.fuse.yaml";

    Folder m_folder;
};

/// Returns `text` with `from` replaced by `to`. Throws if `from` does not occur.
QByteArray with(QByteArray text, const char* from, const QByteArray& to) {
    if (!text.contains(from))
        throw std::runtime_error(std::string("the map lacks ") + from);
    return text.replace(from, to);
}

} // namespace

/// Merges through git, of maps that were edited by hand or saved by a release that recorded no ids.
class MergeDriverTest : public QObject {
    Q_OBJECT

    const QByteArray m_race = R"(format: 1
name: Race
game: platformer
tilesets:
  - {first-id: 1, source: meadow}
levels:
  - name: One
    width: 6
    height: 3
    layers:
      - name: Ground
        tiles: |
          0*6
          0 2 0*4
          1*6
    objects:
      - {prefab: spawn, x: 4, y: 20}
      - {prefab: coin, x: 100, y: 20}
)";
    const QByteArray m_campaign = R"(format: 1
game: bombeirb
dialect: spec
levels:
  - name: Hall
    width: 3
    height: 1
    layers:
      - name: Cells
        tiles: |
          0*3
)";

    static QByteArray levelNamed(const QByteArray& name, const QByteArray& row) {
        return "  - name: " + name +
               "\n    width: 3\n    height: 1\n    layers:\n      - name: Cells\n        tiles: |\n          " + row +
               '\n';
    }

    /// Each branch merges the other's first commit, and settles their conflict in its own way.
    static bool crissCross(const Repository& repository, const std::array<QByteArray, 4>& versions) {
        repository.commitOn("theirs", versions[1]);
        repository.git({"tag", "their-first"});
        repository.commitOn("ours", versions[0]);
        repository.git({"tag", "our-first"});
        repository.git({"merge", "their-first"});
        repository.commit(versions[2]);
        repository.git({"checkout", "theirs"});
        repository.git({"merge", "our-first"});
        repository.commit(versions[3]);
        repository.git({"checkout", "ours"});
        return repository.git({"merge", "--no-edit", "theirs"}) == 0;
    }

private slots:
    void doorsFollowTheLevelsThatBothSidesAdded() {
        const Repository repository(m_campaign);
        QVERIFY(repository.merge(with(m_campaign, "0*3", "51 0*2") + levelNamed("Cellar", "49 64 0"),
                                 with(m_campaign, "0*3", "0*2 51") + levelNamed("Tower", "49 0 24")));
        const Map map = must(parseVerbatim(repository.text()));
        const auto targetAt = [&](int x) {
            const int target = bombeirb::specDialect().cellTypeOf(map.levels[0].layers[0].tiles.at({x, 0}), 0).target;
            return map.levels.at(static_cast<std::size_t>(target)).name;
        };
        QCOMPARE(targetAt(0), "Cellar");
        QCOMPARE(targetAt(2), "Tower");
    }

    void aNewDoorToARemovedLevelConflicts() {
        const QByteArray base = m_campaign + levelNamed("Cellar", "0 64 0") + levelNamed("Tower", "0*2 24");
        const Repository repository(base);
        const QByteArray theirs = with(base, "0*3", "51 0*2");
        QVERIFY(!repository.merge(m_campaign + levelNamed("Tower", "0*2 24"), theirs));
        QCOMPARE(sidesOfConflicts(repository.text()).second.trimmed(), theirs.trimmed());
    }

    void keepingARemovedLevelKeepsTheDoorsToIt() {
        const QByteArray base = with(m_campaign, "0*3", "51 0*2") + levelNamed("Cellar", "49 64 0");
        const QByteArray theirs = with(base, "49 64 0", "49 64 16");
        const Repository repository(base);
        QVERIFY(!repository.merge(m_campaign, theirs));
        const auto [kept, restored] = sidesOfConflicts(repository.text());
        QCOMPARE(kept.trimmed(), m_campaign.trimmed());
        QCOMPARE(restored.trimmed(), theirs.trimmed());
    }

    void aSideThatIsNoMapLeavesMarkersAndNotJustOurs() {
        const QByteArray theirs = with(m_race, "height: 3\n", "height: 3\n    backdrop: #336699\n");
        const QByteArray ours = with(m_race, "x: 100", "x: 130");
        const Repository repository(m_race);
        QVERIFY(!repository.merge(ours, theirs));
        const auto [first, second] = sidesOfConflicts(repository.text());
        QCOMPARE(first.trimmed(), ours.trimmed());
        QCOMPARE(second.trimmed(), theirs.trimmed());
    }

    void windowsLineEndsAreKept() {
        const QByteArray base = with(m_race, "\n", "\r\n");
        const Repository repository(base);
        QVERIFY(repository.merge(with(base, "0*6", "3 0*5"), with(base, "0*6", "0*5 3")));
        QCOMPARE(repository.text(), with(base, "0*6", "3 0*4 3"));
    }

    void twoNewStartsConflict() {
        const auto startingAt = [&](const char* id, int x) {
            return m_campaign + "    objects:\n      - {id: " + id + ", prefab: start, x: " + QByteArray::number(x) +
                   ", y: 0}\n";
        };
        const Repository repository(startingAt("b", 0));
        QVERIFY(!repository.merge(startingAt("c", 32), startingAt("d", 64)));
        QCOMPARE(sidesOfConflicts(repository.text()).first.count("prefab: start"), 1);
    }

    void tilesFollowTheTilesetsThatBothSidesAddedAndPathsStayAsWritten() {
        const auto adding = [&](const QByteArray& path, const char* row) {
            return with(with(m_race, "meadow}\n", "meadow}\n  - {first-id: 100000, source: \"" + path + "\"}\n"), "0*6",
                        row);
        };
        const Repository repository(m_race);
        QVERIFY(repository.merge(adding("../../elsewhere/cave.tileset.yaml", "100001 0*5"),
                                 adding("/art/./ice.tileset.yaml", "0*5 100001h")));
        VERIFY_CONTAINS(repository.text(), "{first-id: 100000, source: \"../../elsewhere/cave.tileset.yaml\"}");
        VERIFY_CONTAINS(repository.text(), "{first-id: 200000, source: \"/art/./ice.tileset.yaml\"}");
        VERIFY_CONTAINS(repository.text(), " 100001 0*4 200001h\n");
    }

    void paintingWithATilesetThatTheOtherSideReplacedConflicts() {
        const QByteArray base = with(m_race, "meadow}\n", "meadow}\n  - {first-id: 100000, source: castle}\n");
        QVERIFY(!Repository(base).merge(with(base, "castle", "circuit"), with(base, "0*6", "100000 0*5")));
    }

    void anUnrecordedResizeMergesOnlyWhenItIsEvident() {
        QByteArray wider = with(with(m_race, "width: 6", "width: 8"), "0*6", "0*8");
        wider = with(with(with(wider, "0 2 0*4", "0*3 2 0*4"), "x: 4,", "x: 68,"), "x: 100,", "x: 164,");
        const QByteArray spiked = with(m_race, "0 2 0*4", "0 2 0*2 6 0");
        const Repository evident(m_race);
        QVERIFY(evident.merge(with(wider, "1*6", "0*2 1*6"), spiked));
        VERIFY_CONTAINS(evident.text(), " 0*3 2 0*2 6 0\n");
        QVERIFY(!Repository(m_race).merge(with(wider, "1*6", "1*8"), spiked));
    }

    void aLevelWithAnotherNameIsTheSameOnlyIfNothingElseChanged() {
        const QByteArray renamed = with(m_race, "name: One", "name: Two");
        const QByteArray painted = with(m_race, "0*6", "0*5 3");
        const Repository repository(m_race);
        QVERIFY(repository.merge(renamed, painted));
        QCOMPARE(repository.text(), with(painted, "name: One", "name: Two"));
        QVERIFY(!Repository(m_race).merge(with(renamed, "0 2 0*4", "0*6"), painted));
        QVERIFY(!Repository(m_race).merge(with(renamed, "0 2 0*4", "0*6"), with(painted, "name: One", "name: Three")));
    }

    void objectsWithoutIdsMergeUnlessBothChangedOne() {
        const Repository repository(m_race);
        const QByteArray inserted = with(m_race, "objects:\n", "objects:\n      - {prefab: meat, x: 50, y: 0}\n");
        QVERIFY(repository.merge(inserted, with(m_race, "x: 100", "x: 130")));
        QCOMPARE(repository.text(), with(inserted, "x: 100", "x: 130"));
        QVERIFY(!Repository(m_race).merge(with(m_race, "x: 100", "x: 130"), with(m_race, "100, y: 20", "100, y: 0")));
    }

    void anObjectIsTheSameOnceSavingHasGivenItAnId() {
        Warnings warnings;
        const Repository repository(m_race);
        QVERIFY(repository.merge(writeNative(must(parseNative(m_race, warnings))), with(m_race, "0*6", "0*5 3")));
        QCOMPARE(must(parseVerbatim(repository.text())).levels[0].objects->size(), 2U);
    }

    void theCommentsOfBothSidesAreKept() {
        const QByteArray base = "# CC-BY\n" + m_race;
        const Repository repository(base);
        const QByteArray ours = with(base, "width: 6", "width: 6 # narrow");
        QVERIFY(repository.merge(ours, with(base, "      - {prefab: coin", "      # Easy.\n      - {prefab: coin")));
        QCOMPARE(repository.text(), with(ours, "      - {prefab: coin", "      # Easy.\n      - {prefab: coin"));
    }

    void aCrissCrossMergesWhenBothSettledTheirConflictAlike() {
        const QByteArray two = with(m_race, "0*6", "2 0*5");
        const QByteArray six = with(m_race, "0*6", "6 0*5");
        const Repository repository(m_race);
        QVERIFY(crissCross(repository, {two, six, with(six, "1*6", "1*5 0"), with(six, "name: Race", "name: Dash")}));
        QCOMPARE(repository.text(), with(with(six, "1*6", "1*5 0"), "name: Race", "name: Dash"));
    }

    void aCrissCrossConflictsWhenEachKeptItsOwn() {
        const QByteArray two = with(m_race, "0*6", "2 0*5");
        const QByteArray six = with(m_race, "0*6", "6 0*5");
        const Repository repository(m_race);
        QVERIFY(!crissCross(repository, {two, six, two, with(six, "name: Race", "name: Dash")}));
        const auto [ours, theirs] = sidesOfConflicts(repository.text());
        QCOMPARE(ours.trimmed(), with(two, "name: Race", "name: Dash").trimmed());
        QCOMPARE(theirs.trimmed(), with(six, "name: Race", "name: Dash").trimmed());
    }
};

FUSEYARD_SUITE(MergeDriverTest);
#include "merge_driver_test.moc"
