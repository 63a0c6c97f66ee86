#include "gamecore/analysis/validation_report.h"
#include "gamecore/autotile/wang_brush.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/games/bombeirb/dialect.h"
#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"
#include "tests/support/ldtk_painter.h"
#include "tests/support/program.h"
#include "tests/support/random_levels.h"
#include "tests/support/rule_maps.h"
#include "tests/support/wang_checks.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

using namespace fuseyard;
using namespace fuseyard::test;

/// Opens real files from other projects, and compares them with their expected readings. The files are not part of this
/// repository: FUSEYARD_CORPUS names their folder.
class CorpusTest : public QObject {
    Q_OBJECT

    const QDir m_corpus{qEnvironmentVariable("FUSEYARD_CORPUS")};

    /// Reads a file of tab-separated values. Each row maps the headings to its values.
    std::vector<QMap<QString, QString>> table(const QString& name) const {
        QStringList lines = QString(must(readFile(m_corpus.filePath(name)))).split(u'\n', Qt::SkipEmptyParts);
        const QStringList header = lines.takeFirst().split(u'\t');
        std::vector<QMap<QString, QString>> rows;
        for (const QString& line : lines) {
            auto& row = rows.emplace_back();
            for (int column = 0; column < header.size(); ++column)
                row[header[column]] = line.section(u'\t', column, column);
        }
        return rows;
    }

    static std::vector<TileValue> paintedIn(const Map& map) {
        std::vector<TileValue> values;
        for (const Layer& layer : map.levels[0].layers)
            forEachCell(layer.tiles.size(), [&](Cell cell) { values.push_back(layer.tiles.at(cell)); });
        std::erase(values, 0U);
        return values;
    }

    static void playAndRoundTrip(const Map& map) {
        Warnings warnings;
        QVERIFY(must(parseNative(writeNative(map), warnings)) == map);
        QCOMPARE(DrawnGame(map).run(30, "right").world.tick, 30);
    }

    /// The rule, the place in pixels, the number and the flips of a tile.
    using AutoTile = std::tuple<int, int, int, int, int>;

    static std::vector<AutoTile> savedTilesOf(const QJsonValue& layer) {
        std::vector<AutoTile> tiles;
        for (const QJsonValue tile : layer[u"autoLayerTiles"].toArray())
            tiles.emplace_back(tile[u"d"][0].toInt(), tile[u"px"][0].toInt(), tile[u"px"][1].toInt(),
                               tile[u"t"].toInt(), tile[u"f"].toInt());
        std::ranges::sort(tiles);
        return tiles;
    }

    static std::vector<AutoTile> computedTilesOf(const Map& map, int level, int layer, const LayerRules& rules) {
        const RuleEvaluator evaluator(map, rules);
        const int side = map.tilePixels.width;
        std::vector<AutoTile> tiles;
        for (const RuleMatch& match : matchesOf(map, level, layer)) {
            std::vector<DerivedTile> derived;
            evaluator.appendTiles(match, derived);
            for (const auto& [cell, shift, value, opacity] : derived)
                tiles.emplace_back(at(evaluator.ruleSet().rules, match.rule).id, cell.x * side + shift.x,
                                   cell.y * side + shift.y, map.tileOf(value).number,
                                   int{(value & tile::flippedHorizontally) != 0} +
                                       2 * int{(value & tile::flippedVertically) != 0});
        }
        std::ranges::sort(tiles);
        return tiles;
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("FUSEYARD_CORPUS"))
            QSKIP("FUSEYARD_CORPUS is not set");
    }

    void theClassicCodecReadsARecordedSessionAndWritesItAgain() {
        using namespace classic::wire;
        const auto decode = []<class Message>(const QByteArray& bytes, std::vector<Message>& messages) {
            Decoder<Message> decoder;
            decoder.feed(bytes);
            QByteArray again;
            while (const auto message = decoder.next()) {
                messages.push_back(*message);
                again += encode(*message);
            }
            return again == bytes;
        };
        std::vector<FromClient> fromClient;
        QVERIFY(decode(must(readFile(m_corpus.filePath("classic/session_client_to_server.bin"))), fromClient));
        QVERIFY(std::get<Create>(fromClient.front()).map == 4);
        QVERIFY(std::get<Close>(fromClient.back()).id == 101);
        QProcess unpacking;
        unpacking.start("gzip", {"-dc", m_corpus.filePath("classic/session_server_to_client.bin.gz")});
        unpacking.waitForFinished();
        std::vector<FromServer> fromServer;
        QVERIFY(decode(unpacking.readAll(), fromServer));
        QCOMPARE(fromServer.size(), 702U);
        const auto state = [&](std::size_t number) { return std::get<State>(fromServer[2 + number]); };
        QVERIFY(state(0).players.at(0).x == 1000);
        QVERIFY(state(0).items.at(1).x == 850);
        QVERIFY(state(0).enemies.at(1).character == 3);
        QVERIFY(state(237).bullets.at(0).id == 0x6500000001);
        QVERIFY(state(377).players.at(0).weapons[1].ammunition == 49);
    }

    void ldtkProjectsLookAsTheirFilesSayAndPlay() {
        const QFileInfoList projects = QDir(m_corpus.filePath("ldtk")).entryInfoList({"*.ldtk"});
        QVERIFY(!projects.isEmpty());
        for (const QFileInfo& project : projects) {
            const OpenedMap opened = must(openMap(project.filePath()));
            QVERIFY(opened.warnings.empty());
            for (int level = 0; level < std::ssize(opened.map.levels); ++level)
                QCOMPARE(ldtkPixelsThatDiffer(project.filePath(), opened.map, level), 0);
            QCOMPARE(DrawnGame(opened.map).run(30, "right").world.tick, 30);
        }
    }

    void ldtkRulesGiveExactlyTheSavedTiles() {
        int compared = 0;
        for (const QFileInfo& project : QDir(m_corpus.filePath("ldtk")).entryInfoList({"*.ldtk"})) {
            const Map map = must(openMap(project.filePath())).map;
            const QJsonDocument file = QJsonDocument::fromJson(must(readFile(project.filePath())));
            for (int level = 0; level < countOf(map.levels); ++level) {
                for (const QJsonValue instance : file[u"levels"][level][u"layerInstances"].toArray()) {
                    const std::vector<AutoTile> saved = savedTilesOf(instance);
                    if (saved.empty())
                        continue;
                    const std::vector<Layer>& layers = at(map.levels, level).layers;
                    const auto layer = std::ranges::find_if(layers, [&](const Layer& each) {
                        return each.rules && each.name.startsWith(instance[u"__identifier"].toString());
                    });
                    QVERIFY(layer != layers.end());
                    const LayerRules rules = layer->rules.value_or(LayerRules());
                    QVERIFY(computedTilesOf(map, level, static_cast<int>(layer - layers.begin()), rules) == saved);
                    // Only random rules have any help from what was saved.
                    const std::vector<TileRule>& all = map.ruleSets.at(rules.ruleSet)->rules;
                    for (const RuleRoll& roll : *rules.savedRolls)
                        QVERIFY(std::ranges::find(all, roll.rule, &TileRule::id)->isRandom());
                    compared += countOf(saved);
                }
            }
        }
        QVERIFY(compared > 4000);
    }

    void editingAnLdtkGridChangesOnlyTheTilesNearIt() {
        const Map saved = must(openMap(m_corpus.filePath("ldtk/Typical_2D_platformer_example.ldtk"))).map;
        const std::vector<Layer>& layers = saved.levels[0].layers;
        const auto grid = std::ranges::find(layers, "Collisions", &Layer::name) - layers.begin();
        constexpr Cell edited{12, 10};
        Map map = saved;
        TileGrid& tiles = at(map.levels[0].layers, static_cast<int>(grid)).tiles;
        tiles.set(edited, tiles.at(edited) != 0 ? 0 : tiles.at({11, 0}));
        bool anyChanged = false;
        for (int layer = 0; layer < countOf(layers); ++layer) {
            std::vector<RuleMatch> before = matchesOf(saved, 0, layer);
            std::vector<RuleMatch> after = matchesOf(map, 0, layer);
            anyChanged |= before != after;
            for (std::vector<RuleMatch>* matches : {&before, &after})
                std::erase_if(*matches, [&](const RuleMatch& match) {
                    return std::max(std::abs(match.cell.x - edited.x), std::abs(match.cell.y - edited.y)) <= 3;
                });
            QVERIFY(before == after);
        }
        QVERIFY(anyChanged);
    }

    void tiledsOwnTerrainsPaintWithoutSeams() {
        const Map map = must(openMap(m_corpus.filePath("tiled/tiled/examples/desert.tmx"))).map;
        const WangSet& set = map.tilesets[0].tileset->wangSets.at(0);
        TileGrid grid = map.levels[0].layers[0].tiles;
        QCOMPARE(seamsIn(set, 1, grid), 0);
        Random random{1};
        for (int stroke = 0; stroke < 300; ++stroke) {
            const Cell cell{random.below(grid.size().width - 1), random.below(grid.size().height)};
            paintWangTerrain(set, 1, 1 + random.below(4), grid, std::array{cell, cell + Cell{1, 0}}, random.next());
            QCOMPARE(seamsIn(set, 1, grid), 0);
        }
    }

    void bombeirbLevelsReadAsExpected() {
        for (const auto& row : table("bombeirb/expected.tsv")) {
            const auto opened = openMap(m_corpus.filePath("bombeirb/" + row["path"]),
                                        {.gameOptions = {{bombeirb::dialectKey, row["dialect"]}}});
            QVERIFY2(opened.has_value() == (row["status"] == "ok"), qPrintable(row["path"] + ' ' + errorOf(opened)));
            if (!opened)
                continue;
            QVERIFY(opened->map.levels[0].size == (GridSize{row["width"].toInt(), row["height"].toInt()}));
            const QJsonObject counts = findGame("bombeirb")->describeLevel(opened->map, 0)["counts"].toObject();
            for (const QString& kind : counts.keys())
                QVERIFY2(counts[kind].toInt() == row[kind].toInt(), qPrintable(row["path"] + ' ' + kind));
            QCOMPARE(must(openMap(m_corpus.filePath("bombeirb/" + row["path"]))).map.gameOption(bombeirb::dialectKey),
                     row["guess_folder"]);
        }
    }

    void bombeirbCampaignsReadAsExpected() {
        for (const auto& row : table("bombeirb/campaigns.tsv")) {
            const auto opened = openMap(m_corpus.filePath("bombeirb/" + row["path"]));
            QVERIFY2(opened.has_value() == (row["status"] == "ok"), qPrintable(row["path"] + ' ' + errorOf(opened)));
            if (!opened)
                continue;
            QCOMPARE(countOf(opened->map.levels), row["level_count"].toInt());
            playAndRoundTrip(opened->map);
        }
    }

    void validBombeirbLevelsAreWrittenAsTheyAreAndDamagedOnesRepaired() {
        for (const auto& row : table("bombeirb/expected.tsv")) {
            const OpenedMap opened = must(openMap(m_corpus.filePath("bombeirb/" + row["path"]), {.repair = true}));
            const QByteArray bytes = must(prepareExport(opened.map, opened.place, {})).files.front().second;
            QCOMPARE(opened.repairs.empty(), row["status"] == "ok");
            QCOMPARE(bytes == must(readFile(opened.place.path)), row["status"] == "ok");
            QVERIFY(must(openMap(Folder().write("level", bytes))).map.levels[0].layers == opened.map.levels[0].layers);
        }
    }

    void tiledMapsGoThroughEveryFormatUnchanged() {
        const Folder folder;
        for (const auto& row : table("tiled/expected.tsv")) {
            const auto opened = openMap(m_corpus.filePath("tiled/" + row["path"]));
            if (row["orientation"] != "orthogonal") {
                VERIFY_CONTAINS(errorOf(opened), row["orientation"]);
                continue;
            }
            const Map map = must(opened).map;
            QVERIFY2(countOf(paintedIn(map)) == row["non_empty_cells"].toInt(), qPrintable(row["path"]));
            QVERIFY2(countOf(*map.levels[0].objects) == row["objects"].toInt(), qPrintable(row["path"]));
            QVERIFY2(throughFile(map, Format::Native, folder.filePath("map")) == map, qPrintable(row["path"]));
            for (const Format format : {Format::Tmx, Format::Tmj}) {
                const Map again = throughFile(map, format, folder.filePath("map"));
                // An infinite map has the extent of its chunks, and empty ones are not written.
                if (row["infinite"] == "yes")
                    QVERIFY2(paintedIn(again) == paintedIn(map), qPrintable(row["path"]));
                else
                    QVERIFY2(again.levels[0].layers == map.levels[0].layers, qPrintable(row["path"]));
                QVERIFY2(again.properties == map.properties, qPrintable(row["path"]));
                QVERIFY2(again.tilesets == map.tilesets, qPrintable(row["path"]));
            }
        }
    }

    void aTileThatIsFlippedInATiledMapChangesOneLine() {
        int edited = 0;
        for (const auto& row : table("tiled/expected.tsv")) {
            if (row["orientation"] != "orthogonal")
                continue;
            OpenedMap opened = must(openMap(m_corpus.filePath("tiled/" + row["path"])));
            const auto changedLines = [&] {
                const Export prepared = must(prepareExport(opened.map, opened.place, {}));
                const QByteArrayList before = must(readFile(opened.place.path)).split('\n');
                const QByteArrayList after = prepared.files.back().second.split('\n');
                int changed = std::abs(countOf(after) - countOf(before));
                for (int line = 0; line < std::min(countOf(after), countOf(before)); ++line)
                    changed += int{before[line] != after[line]};
                return changed;
            };
            QVERIFY2(changedLines() == 0, qPrintable(row["path"]));
            TileGrid& grid = opened.map.levels[0].layers.back().tiles;
            std::optional<Cell> painted;
            grid.forEachDifference(TileGrid(grid.size()), [&](Cell cell) { painted = cell; });
            if (!painted)
                continue;
            grid.set(*painted, grid.at(*painted) ^ tile::flippedVertically);
            QVERIFY2(changedLines() == 1, qPrintable(row["path"]));
            ++edited;
        }
        QVERIFY(edited > 30);
    }

    void otherGamesLevelsArePlayableAsTheyAreGuessed() {
        int played = 0;
        for (QDirIterator files(m_corpus.filePath("games"), {"*.tmx"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Map map = must(openMap(files.next())).map;
            // A game also draws its menus in Tiled, and keeps an empty level to copy.
            if (files.filePath().contains(QRegularExpression("/(ui|overworld|template)[/.]")))
                continue;
            QVERIFY2(validateMap(map).errorCount() == 0, qPrintable(files.filePath()));
            DrawnGame game(map, {.peaceful = true});
            QVERIFY2(game.run(120).countEvents(EventKind::Death) == 0, qPrintable(files.filePath()));
            ++played;
        }
        QVERIFY(played > 0);
    }

    void classicMapsOpenAndPlay() {
        for (const QString name : {"maps/cathedral", "maps/electric_map", "maps/hidden_castle_map",
                                   "maps/old_reliable_map", "editor_output_sample"}) {
            const Map map = must(openMap(m_corpus.filePath("classic/" + name + ".yaml"))).map;
            playAndRoundTrip(map);
            QVERIFY(throughFile(map, classic::fileFormat, Folder().filePath(map.name + ".yaml")) == map);
        }
    }

    void wholeCampaignsGetAVerdict() {
        for (const auto& row : table("bombeirb/campaigns.tsv")) {
            if (row["status"] != "ok")
                continue;
            const ContentPtr content =
                must(buildContent(must(openMap(m_corpus.filePath("bombeirb/" + row["path"]))).map, {.peaceful = true}));
            const Solution solution = solve(content, 1);
            QVERIFY2(solution.verdict != Solution::Unknown, qPrintable(row["path"]));
            QCOMPARE(replay(*content, soloWorld(*content, 1), solution.inputs).match.status == Status::Won,
                     solution.verdict == Solution::Solved);
        }
    }

    void theCathedralHasASpawnOutside() {
        const ValidationReport report =
            validateMap(must(openMap(m_corpus.filePath("classic/maps/cathedral.yaml"))).map);
        QVERIFY(report.errorCount() == 1);
        QVERIFY(report.problems[0].code == QString("outside-level"));
    }

    void movingAiMapsOpenAndPlay() {
        for (const QFileInfo& file : QDir(m_corpus.filePath("movingai")).entryInfoList({"*.map"})) {
            const Map map = must(openMap(file.absoluteFilePath())).map;
            QCOMPARE(map.game, "topdown");
            playAndRoundTrip(map);
        }
    }

    void movingAiLengthsAreOptimal() {
        const QFileInfoList maps = QDir(m_corpus.filePath("movingai")).entryInfoList({"*.map"});
        QVERIFY(!maps.isEmpty());
        for (const QFileInfo& map : maps) {
            const QString problems = map.absoluteFilePath() + ".scen";
            const QStringList lines = QString(must(readFile(problems))).split(u'\n', Qt::SkipEmptyParts).mid(1);
            const QStringList lengths =
                runProgram(Folder(), QString("route \"%1\" \"%2\"").arg(map.absoluteFilePath(), problems))
                    .out.split(u'\n', Qt::SkipEmptyParts);
            QCOMPARE(lengths.size(), lines.size());
            for (int index = 0; index < lines.size(); ++index)
                QVERIFY2(std::abs(lines[index].section(u'\t', 8).toDouble() - lengths[index].toDouble()) < 0.01,
                         qPrintable(lines[index]));
        }
    }
};

FUSEYARD_SUITE(CorpusTest);
#include "corpus_test.moc"
