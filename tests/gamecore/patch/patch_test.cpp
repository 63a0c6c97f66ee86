#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/random.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/map/identity.h"
#include "gamecore/patch/members.h"
#include "gamecore/patch/patch_bytes.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// Changes random parts of a map. It walks over the members as patches do, so it also reaches any new one.
/// Texts and numbers come from small sets, so that ids and names are often empty or repeated.
class Mutator {
public:
    explicit Mutator(std::uint32_t seed) : m_random{seed} {}

    /// Changes each value with a chance of 1 in `rarity`.
    Map mutated(Map map, int rarity) {
        m_rarity = rarity;
        mutate(map);
        repairShape(map);
        return map;
    }

private:
    bool strikes() { return m_random.below(m_rarity) == 0; }
    QString anyText() { return QStringList{"", "", "a", "b", "a#2", "ü", "c", "d"}[m_random.below(8)]; }

    template <typename T>
    void mutate(T& value) {
        if constexpr (patching::Record<T>)
            patching::forEachMember([this](auto& member) { this->mutate(member); }, value);
        else if (strikes())
            replace(value);
    }

    template <typename T>
    void mutate(Shared<T>& value) {
        if (m_random.below(2) == 0)
            mutate(value.edit());
    }

    template <typename T>
    void mutate(std::optional<T>& value) {
        if (strikes())
            value = value ? std::nullopt : std::optional(T());
        if (value)
            mutate(*value);
    }

    template <typename T>
    void mutate(std::vector<T>& list) {
        if (!list.empty() && strikes())
            list.erase(list.begin() + m_random.below(countOf(list)));
        while (list.size() < 5 && m_random.below(m_rarity + 1) < 2)
            list.insert(list.begin() + m_random.below(countOf(list) + 1), T());
        if (!list.empty() && strikes())
            std::swap(list.front(), at(list, m_random.below(countOf(list))));
        for (T& item : list)
            mutate(item);
    }

    template <typename Key, typename T>
    void mutate(std::map<Key, T>& table) {
        Key key{};
        replace(key);
        if (strikes())
            table.erase(key);
        else if (m_random.below(2) == 0)
            mutate(table[key]);
    }

    template <typename T>
    void replace(T& value) {
        if constexpr (std::is_same_v<T, bool>)
            value = !value;
        else
            value = static_cast<T>(m_random.below(std::is_enum_v<T> ? 2 : 40) + std::int64_t{1});
    }

    void replace(QPointF& point) { point = QPointF(m_random.below(5), m_random.below(5)) / 4; }
    void replace(QString& text) { text = anyText(); }
    void replace(QByteArray& bytes) { bytes = anyText().toUtf8(); }
    void replace(std::set<QString>& texts) { texts = {anyText(), anyText()}; }

    void replace(TileGrid& grid) {
        const Cell corner{m_random.below(20), m_random.below(20)};
        const int length = m_random.below(30);
        const TileValue value = m_random.below(4) == 0 ? tile::flippedVertically | 7 : m_random.next() % 3;
        for (int row = m_random.below(20); row >= 0; --row)
            grid.fill(corner + Cell{0, row}, length, value);
    }

    void repairShape(Map& map) {
        if (map.levels.empty())
            map.levels.emplace_back();
        for (Level& level : map.levels) {
            level.size = {std::max(1, level.size.width), std::max(1, level.size.height)};
            if (level.layers.empty())
                level.layers.emplace_back();
            for (Layer& layer : level.layers) {
                if (layer.rules)
                    map.ruleSets.try_emplace(layer.rules->ruleSet);
                if (layer.tiles.size() == level.size)
                    continue;
                layer.tiles = layer.tiles.resized(level.size, {m_random.below(3) - 1, 0});
                replace(layer.tiles);
            }
        }
    }

    Random m_random;
    int m_rarity = 1;
};

/// Returns a random map, and the same map after a few or many changes.
std::pair<Map, Map> randomChange(int round) {
    Mutator mutator(static_cast<std::uint32_t>(round) * 7919);
    const Map before = mutator.mutated(mutator.mutated(Map(), 2), 2);
    return {before, mutator.mutated(before, 2 << round % 6)};
}

/// Returns a map of three levels without ids. Each has a painted layer and objects with the ids "0", "1" and so on.
Map plainMap(int side, int objects) {
    Level level{.name = {}, .size = {side, side}, .layers = {{"Ground", TileGrid({side, side})}}};
    for (int y = 0; y < side; ++y)
        level.layers[0].tiles.fill({0, y}, side, 1);
    for (int index = 0; index < objects; ++index)
        level.objects.edit().push_back({QString::number(index), "coin", 32.0 * index});
    Map map;
    for (const char* name : {"A", "B", "C"}) {
        level.name = name;
        map.levels.push_back(level);
    }
    return map;
}

using Edit = std::function<void(Map&)>;

Map edited(Map map, const Edit& edit) {
    edit(map);
    return map;
}

Map patched(const MapPatch& patch, Map map) {
    must(apply(patch, map));
    return map;
}

Level& levelNamed(Map& map, const char* name) {
    return *findNamed(map.levels, name);
}

std::vector<Object>& objectsOfB(Map& map) {
    return levelNamed(map, "B").objects.edit();
}

std::vector<Object>::iterator findInB(Map& map, const QString& id) {
    return std::ranges::find(objectsOfB(map), id, &Object::id);
}

/// Small edits to level B of a `plainMap`.
std::vector<Edit> smallEdits() {
    return {
        [](Map& map) { levelNamed(map, "B").layers[0].tiles.set({3, 3}, 2); },
        [](Map& map) { findInB(map, "5")->y = 64; },
        [](Map& map) { findInB(map, "5")->properties["amount"] = "3"; },
        [](Map& map) { objectsOfB(map).erase(findInB(map, "5")); },
        [](Map& map) { objectsOfB(map).insert(findInB(map, "5"), {"new", "spring"}); },
        [](Map& map) { std::iter_swap(findInB(map, "5"), findInB(map, "6")); },
        [](Map& map) { editKeepingIds(map.levels, [&] { levelNamed(map, "B").name = "Renamed"; }); },
    };
}

} // namespace

class PatchTest : public QObject {
    Q_OBJECT

    static constexpr int rounds = 300;

private slots:
    void aDiffTurnsOneMapIntoTheOtherAndItsInverseTurnsItBack() {
        for (int round = 0; round < rounds; ++round) {
            const auto [before, after] = randomChange(round);
            const MapPatch patch = diff(before, after);
            QVERIFY2(patched(patch, before) == after, QByteArray::number(round));
            QVERIFY2(patched(inverse(patch), after) == before, QByteArray::number(round));
            QCOMPARE(patch.isEmpty(), before == after);
            QVERIFY(diff(after, after).isEmpty());
        }
    }

    void aPatchIsReadAsItWasWritten() {
        for (int round = 0; round < rounds; ++round) {
            const auto [before, after] = randomChange(round);
            const MapPatch patch = diff(before, after);
            QVERIFY2(must(readPatch(writePatch(patch))) == patch, QByteArray::number(round));
        }
    }

    void everyMapThatOpensCanBeSentAsAPatch() {
        QStringList folders{dataPath("format-1"), dataPath("format-2"), dataPath("fuzz")};
        if (!qEnvironmentVariableIsEmpty("FUSEYARD_THOROUGH") && !qEnvironmentVariableIsEmpty("FUSEYARD_CORPUS"))
            folders << qEnvironmentVariable("FUSEYARD_CORPUS");
        int opened = 0;
        for (const QString& folder : folders) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString path = files.next();
                const Result<OpenedMap> file = openMap(path);
                if (!file)
                    continue;
                ++opened;
                Map map;
                const Result<> applied =
                    readPatch(writePatch(diff(map, file->map))).and_then([&](const MapPatch& patch) {
                        return apply(patch, map);
                    });
                QVERIFY2(applied, qPrintable(path + ": " + errorOf(applied)));
                QVERIFY2(map == file->map, qPrintable(path));
            }
        }
        QVERIFY(opened >= 10);
    }

    void damagedBytesAreRefusedOrApplyWholly() {
        Random random;
        int applied = 0;
        for (int round = 0; round < 60; ++round) {
            const auto [before, after] = randomChange(round);
            const QByteArray bytes = writePatch(diff(before, after));
            QVERIFY(!readPatch(bytes.first(random.below(countOf(bytes)))));
            QVERIFY(!readPatch(bytes + '\0'));
            for (int attempt = 0; attempt < 100; ++attempt) {
                QByteArray damaged = bytes;
                for (int count = random.below(3); count >= 0; --count)
                    damaged[random.below(countOf(bytes))] = static_cast<char>(random.below(attempt % 2 == 0 ? 4 : 256));
                const Result<MapPatch> patch = readPatch(damaged);
                Map map = before;
                if (patch && apply(*patch, map))
                    ++applied;
                else
                    QVERIFY(map == before);
            }
        }
        QVERIFY2(applied > 100, "too few of the damaged patches got as far as a map");
    }

    void aFewBytesCannotAskForMoreMemoryThanTheLargestMap() {
        const GridSize largest{limits::levelSide, limits::levelSide};
        const Map before = plainMap(1, 0);
        const QByteArray bytes =
            writePatch(diff(before, edited(before, [&](Map& map) {
                                map.levels[0].layers.resize(limits::layers, {"Huge", TileGrid(largest)});
                            })));
        QVERIFY(bytes.size() < 10'000);
        VERIFY_CONTAINS(errorOf(readPatch(bytes)), "damaged");
    }

    void aPatchStillAppliesAfterUnrelatedChanges() {
        const std::vector<Edit> unrelatedEdits{
            [](Map& map) {
                map.levels.insert(map.levels.begin(), {"New", {1, 1}, {}, {}, {}, {}, {{"L", TileGrid({1, 1})}}});
            },
            [](Map& map) { std::ranges::reverse(map.levels); },
            [](Map& map) { map.levels.erase(map.levels.begin()); },
            [](Map& map) {
                map.levels[1].objects.edit().insert(map.levels[1].objects.edit().begin(), {"other", "key"});
            },
            [](Map& map) { std::swap(map.levels[1].objects.edit()[0], map.levels[1].objects.edit()[9]); },
            [](Map& map) { map.levels[1].layers[0].tiles.set({4, 3}, 9); },
            [](Map& map) { map.levels[1].properties["author"] = "someone"; },
        };
        const Map base = plainMap(20, 10);
        for (const Edit& edit : smallEdits()) {
            const MapPatch patch = diff(base, edited(base, edit));
            for (const Edit& unrelatedEdit : unrelatedEdits) {
                const Map other = edited(base, unrelatedEdit);
                const Map both = patched(patch, other);
                QVERIFY(both == edited(other, edit));
                QVERIFY(patched(inverse(patch), both) == other);
            }
        }
    }

    void aPatchThatDoesNotFitSaysWhyAndChangesNothing() {
        const Map base = plainMap(20, 10);
        const MapPatch patch = diff(base, edited(base, [](Map& map) {
                                        map.name = "Changed first";
                                        map.levels[1].layers[0].tiles.set({3, 3}, 2);
                                        findInB(map, "5")->y = 64;
                                        objectsOfB(map).pop_back();
                                        map.resizeLevel(2, {10, 10}, {});
                                    }));
        const std::vector<std::pair<Edit, QString>> conflicts{
            {[](Map& map) { map.levels.erase(map.levels.begin() + 1); }, R"(level "B": it is missing)"},
            {[](Map& map) { map.levels[1].layers[0].tiles.set({3, 3}, 5); }, R"("Ground": the cells at 3, 3 have)"},
            {[](Map& map) { findInB(map, "5")->y = 1; }, R"(object "5": one of its values has been changed)"},
            {[](Map& map) { findInB(map, "9")->y = 1; }, R"(object "9": it has been changed)"},
            {[](Map& map) { map.resizeLevel(1, {30, 30}, {}); }, "it has been resized"},
            {[](Map& map) { map.levels[2].layers.push_back({"Top", TileGrid({20, 20})}); }, "the size of its level"},
        };
        for (const auto& [conflict, cause] : conflicts) {
            Map map = edited(base, conflict);
            VERIFY_CONTAINS(errorOf(apply(patch, map)), cause);
            QVERIFY(map == edited(base, conflict));
        }
    }

    void shrinkingALevelDoesNotCutOffWhatWasPaintedSince() {
        const Map base = edited(plainMap(20, 0), [](Map& map) { map.levels[0].layers[0].tiles.set({15, 15}, 0); });
        const MapPatch patch = diff(base, edited(base, [](Map& map) { map.resizeLevel(0, {10, 10}, {}); }));
        Map painted = plainMap(20, 0);
        VERIFY_CONTAINS(errorOf(apply(patch, painted)), "would be cut off");
    }

    void theSizeOfAPatchDoesNotGrowWithTheMap() {
        const Map small = plainMap(20, 10);
        const Map large = plainMap(1024, limits::objectsPerLevel);
        for (const Edit& edit : smallEdits()) {
            const qsizetype onSmall = writePatch(diff(small, edited(small, edit))).size();
            const qsizetype onLarge = writePatch(diff(large, edited(large, edit))).size();
            QVERIFY(onSmall < 200);
            // The four sides of the grid, before and after, take one more byte each.
            QVERIFY(onLarge <= onSmall + 4);
        }
    }

    void removingAnObjectWithoutAnIdNamesOnlyThatObject() {
        const Map before = edited(plainMap(1, 1000), [](Map& map) {
            for (Object& object : objectsOfB(map))
                object.id.clear();
        });
        const Map after = edited(before, [](Map& map) { objectsOfB(map).erase(objectsOfB(map).begin()); });
        QVERIFY(writePatch(diff(before, after)).size() < 200);
        QVERIFY(patched(inverse(diff(before, after)), after) == before);
    }

    void applyingKeepsSharingWhatItDoesNotChange() {
        const Map before = plainMap(20, 10);
        const Map after = patched(diff(before, edited(before, smallEdits().front())), before);
        QCOMPARE(after.levels[1].objects.address(), before.levels[1].objects.address());
    }
};

FUSEYARD_SUITE(PatchTest);
#include "patch_test.moc"
