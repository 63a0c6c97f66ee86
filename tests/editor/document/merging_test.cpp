#include "editor/operations/layer_outline.h"
#include "editor/operations/levels.h"
#include "editor/operations/structure.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/merge/file_merge.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/map/identity.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// All that a map means, with no number that depends on its layout. It does not use the ids that merging does: levels
/// and layers carry a tag among their properties, and places are measured from an object that is never moved.
using Facts = std::map<QString, QString>;

QString tagOf(const Properties& properties) {
    return properties.at("tag");
}

QString cellTypeOf(const Map& map, int level, int layer, TileValue value) {
    if (map.game != "bombeirb" || layer > 0) {
        const TileRef tile = map.tileOf(value);
        return tile.tileset ? tile.tileset->name + ' ' + QString::number(tile.number) : "no tile";
    }
    const bombeirb::CellType meaning = bombeirb::dialectOf(map).cellTypeOf(value, level);
    if (meaning.kind != bombeirb::Kind::Door)
        return QString::number(value);
    return hasIndex(map.levels, meaning.target) ? "door to " + tagOf(at(map.levels, meaning.target).properties)
                                                : "no door";
}

Facts factsOf(const Map& map) {
    Facts facts;
    for (int index = 0; index < countOf(map.levels); ++index) {
        const Level& level = at(map.levels, index);
        const QString owner = tagOf(level.properties) + '/';
        const Object& datum = *level.findObject("datum");
        const Cell zero{static_cast<int>(datum.x) / unitsPerTile, static_cast<int>(datum.y) / unitsPerTile};
        facts[owner + "name"] = level.name;
        facts[owner + "left"] = QString::number(-zero.x);
        facts[owner + "top"] = QString::number(-zero.y);
        facts[owner + "right"] = QString::number(level.size.width - zero.x);
        facts[owner + "bottom"] = QString::number(level.size.height - zero.y);
        for (const Object& object : *level.objects)
            facts[owner + object.id] = QString("%1,%2").arg(object.x - datum.x).arg(object.y - datum.y);
        for (int place = 0; place < countOf(level.layers); ++place) {
            const Layer& layer = at(level.layers, place);
            const QString layerOwner = owner + tagOf(layer.properties) + '/';
            facts[layerOwner + "name"] = layer.name;
            layer.tiles.forEachDifference(TileGrid(level.size), [&](Cell cell) {
                facts[layerOwner + QString("%1,%2").arg(cell.x - zero.x).arg(cell.y - zero.y)] =
                    cellTypeOf(map, index, place, layer.tiles.at(cell));
            });
        }
    }
    return facts;
}

/// Takes each fact from the side that changed it. Returns nothing if both changed one differently.
std::optional<Facts> applyingBoth(const Facts& base, const Facts& ours, const Facts& theirs) {
    Facts all = ours;
    all.insert(theirs.begin(), theirs.end());
    Facts both;
    for (const auto& entry : all) {
        const auto in = [&](const Facts& facts) {
            return facts.contains(entry.first) ? std::optional(facts.at(entry.first)) : std::nullopt;
        };
        if (in(ours) != in(base) && in(theirs) != in(base) && in(ours) != in(theirs))
            return std::nullopt;
        if (const auto chosen = in(ours) != in(base) ? in(ours) : in(theirs))
            both[entry.first] = *chosen;
    }
    return both;
}

/// A designer on a branch, who edits at random with the editor's own commands.
class Designer {
public:
    Designer(const Map& map, QString name, std::uint32_t seed)
        : m_document({map}, {}), m_name(std::move(name)), m_random{seed} {}

    const Map& map() const { return m_document.map(); }

    void editOnce() {
        m_document.setLevelIndex(m_random.below(countOf(map().levels)));
        m_document.setLayerIndex(m_random.below(countOf(m_document.level().layers)));
        const std::array edits{&Designer::paint,       &Designer::paint,         &Designer::paint,
                               &Designer::resize,      &Designer::changeObjects, &Designer::changeLevels,
                               &Designer::changeLayers};
        (this->*at(edits, m_random.below(countOf(edits))))();
    }

private:
    QString freshTag() { return m_name + QString::number(++m_tags); }
    /// There are only a few names, so that they repeat and are exchanged.
    QString anyName() { return QStringList{"A", "B", "Ground", ""}[m_random.below(4)]; }

    void paint() {
        const GridSize size = m_document.level().size;
        const Cell cell{m_random.below(size.width), m_random.below(size.height)};
        m_document.edit({}, [&](Map& map) {
            TileValue value = 0;
            if (map.game == "bombeirb" && m_document.layerIndex() == 0) {
                const bombeirb::CellType door{bombeirb::Kind::Door, {}, m_random.below(countOf(map.levels)), true};
                value = m_random.below(2) == 0
                            ? 16
                            : bombeirb::dialectOf(map).valueOf(door, m_document.levelIndex()).value_or(0);
            } else {
                Shared<Tileset> tileset;
                tileset.edit() =
                    must(builtin::tileset(QStringList{"meadow", "castle", "circuit", "island"}[m_random.below(4)]));
                value = map.addTileset(tileset).value_or(0) + static_cast<TileValue>(m_random.below(2));
            }
            at(at(map.levels, m_document.levelIndex()).layers, m_document.layerIndex()).tiles.set(cell, value);
        });
    }

    void resize() {
        const int cells = m_random.below(4) - 1;
        const int side = m_random.below(4);
        const GridSize size = m_document.level().size;
        const GridSize grown{size.width + (side < 2 ? cells : 0), size.height + (side < 2 ? 0 : cells)};
        resizeCurrentLevel(m_document, grown, {side == 0 ? cells : 0, side == 2 ? cells : 0});
    }

    void changeObjects() {
        m_document.editLevel({}, [&](Level& level) {
            std::vector<Object>& objects = level.objects.edit();
            const int index = m_random.below(countOf(objects));
            if (at(objects, index).id == "datum")
                objects.push_back({freshTag(), "spawn", 32.0 * m_random.below(4), 0});
            else if (m_random.below(2) == 0)
                at(objects, index).x += 8;
            else
                objects.erase(objects.begin() + index);
        });
    }

    void changeLevels() {
        const int choice = m_random.below(4);
        if (choice == 0) {
            addLevel(m_document);
            m_document.editLevel({}, [&](Level& level) {
                level.properties["tag"] = freshTag();
                level.objects.edit() = {{"datum", "spawn"}};
                // A level that had no solid layer to copy is given one.
                for (Layer& layer : level.layers)
                    layer.properties.try_emplace("tag", freshTag());
            });
        } else if (choice == 1) {
            removeLevel(m_document);
        } else if (choice == 2) {
            moveLevel(m_document, m_random.below(countOf(map().levels)));
        } else {
            renameLevel(m_document, m_document.levelIndex(), anyName());
        }
    }

    void changeLayers() {
        const int choice = m_random.below(4);
        if (choice == 0) {
            addLayer(m_document);
            m_document.editLevel(
                {}, [&](Level& level) { at(level.layers, m_document.layerIndex()).properties["tag"] = freshTag(); });
        } else if (choice == 1) {
            removeLayer(m_document);
        } else if (choice == 2) {
            moveLayer(m_document, static_cast<LayerStep>(m_random.below(2)));
        } else {
            m_document.editLevel({}, [&](Level& level) {
                editKeepingIds(level.layers, [&] { at(level.layers, m_document.layerIndex()).name = anyName(); });
            });
        }
    }

    Document m_document;
    QString m_name;
    Random m_random;
    int m_tags = 0;
};

/// Returns a map without ids, as release 1.0 would have saved it.
Map taggedMap(bool campaign) {
    Map map = campaign ? bombeirbMap({{"#..1", "2..."}, {"0..2", "...."}, {"1..Q", "..#."}})
                       : platformerMap({"....", ".=..", "####"});
    map.levels.resize(3, map.levels.front());
    for (int index = 0; index < countOf(map.levels); ++index) {
        Level& level = at(map.levels, index);
        level.name = QString("Level %1").arg(index);
        level.properties["tag"] = QString::number(index);
        level.objects.edit() = {{"datum", "spawn"}, {"other", "spawn", 64, 32}};
        level.layers[0].properties["tag"] = "back";
        level.layers.push_back({"Front", TileGrid(level.size), false, true, {{"tag", "front"}}});
    }
    return map;
}

} // namespace

/// Merges what the editor's own commands have done on two branches.
class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsOnTwoBranchesMergeToBothOrConflict() {
        const Folder folder;
        int clean = 0;
        int compatible = 0;
        const int rounds = qEnvironmentVariableIsEmpty("FUSEYARD_THOROUGH") ? 600 : 30'000;
        for (int round = 0; round < rounds; ++round) {
            const auto seed = static_cast<std::uint32_t>(round) * 3 + 1;
            Designer earlier(taggedMap(round % 2 == 0), "base", seed);
            for (int edits = 0; edits < round % 3 * 2; ++edits)
                earlier.editOnce();
            Designer ours(earlier.map(), "ours", seed + 1);
            Designer theirs(earlier.map(), "theirs", seed + 2);
            for (int edits = 0; edits <= round % 5; ++edits) {
                ours.editOnce();
                theirs.editOnce();
            }
            const MergedFile merged = must(mergeFiles(folder.write("base", writeNative(earlier.map())),
                                                      folder.write("ours", writeNative(ours.map())),
                                                      folder.write("theirs", writeNative(theirs.map()))));
            const auto both = applyingBoth(factsOf(earlier.map()), factsOf(ours.map()), factsOf(theirs.map()));
            compatible += int{both.has_value()};
            if (!merged.conflicts.isEmpty())
                continue;
            ++clean;
            Warnings warnings;
            const Facts result = factsOf(must(parseNative(merged.text, warnings)));
            QVERIFY2(both && result == *both, describe(round, folder, merged));
        }
        // Reporting a conflict always passes the check above, so this checks that most compatible edits are merged.
        QVERIFY2(clean * 10 >= compatible * 8, qPrintable(QString("%1 of %2").arg(clean).arg(compatible)));
    }

private:
    static QByteArray describe(int round, const Folder& folder, const MergedFile& merged) {
        return "round " + QByteArray::number(round) + "\n== base\n" + folder.read("base") + "== ours\n" +
               folder.read("ours") + "== theirs\n" + folder.read("theirs") + "== merged\n" + merged.text;
    }
};

FUSEYARD_SUITE(MergingTest);
#include "merging_test.moc"
