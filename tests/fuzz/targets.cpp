#include "tests/fuzz/targets.h"

#include "gamecore/analysis/route.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/ldtk/reader.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/movingai/movingai.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/rule_set_file.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/tiled/reader.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/games/bombeirb/formats/repair.h"
#include "gamecore/games/bombeirb/formats/rewriting.h"
#include "gamecore/games/platformer/classic_protocol/codec.h"
#include "gamecore/games/platformer/formats/classic_format.h"
#include "gamecore/games/platformer/formats/config.h"
#include "gamecore/games/platformer/formats/reader.h"
#include "gamecore/games/topdown/formats/grid_format.h"
#include "gamecore/protocol/framing.h"
#include "gamecore/replay/archive.h"
#include "gamecore/replay/ghost.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/replay/snapshot.h"
#include "gamecore/rules/step.h"
#include "gamecore/script/lint.h"
#include "gamecore/session/replica.h"
#include "hostpanel/accounts/history.h"
#include "hostpanel/server/config/config_editing.h"
#include "tests/fuzz/datagram_target.h"
#include "tests/fuzz/patch_target.h"

namespace fuseyard::test {
namespace {

void expect(bool holds, const QString& what) {
    if (!holds)
        throw std::runtime_error(what.toStdString());
}

template <typename T>
T expectValue(Result<T> result) {
    expect(result.has_value(), result ? QString() : result.error().toString());
    return *std::move(result);
}

Result<Map> readTiled(const QByteArray& bytes) {
    return catchDiagnostic({}, [&] {
        OpenedMap opened;
        tiled::read(bytes, opened);
        return opened.map;
    });
}

Result<Map> readClassic(const QByteArray& bytes) {
    Warnings warnings;
    return catchDiagnostic({}, [&] { return classic::read(parseYaml(bytes), warnings); });
}

Result<Export> exportOf(const Map& map, Format format) {
    return prepareExport(map, {format, "/nowhere/map"},
                         [](const Map&, std::span<const Swatch>, int) { return QByteArray(); });
}

/// Only small maps are written again, because larger ones would slow the search down.
bool isSmall(const Result<Map>& map) {
    return map && map->cellCount() < 20'000;
}

void checkWriters(const Map& map) {
    Warnings warnings;
    const QByteArray text = writeNative(map);
    expect(writeNative(expectValue(parseNative(text, warnings))) == text, "the native text changed");
    expect(mergeMaps(map, map, map).conflicts.isEmpty(), "a map conflicts with itself");
    for (const Format format : {Format::Tmx, Format::Tmj, classic::fileFormat, bombeirb::fileFormat})
        static_cast<void>(exportOf(map, format));
}

void fuzzLdtk(const QByteArray& bytes) {
    const auto map = catchDiagnostic({}, [&] {
        OpenedMap opened;
        ldtk::read(bytes, opened);
        return opened.map;
    });
    if (isSmall(map))
        checkWriters(*map);
}

void fuzzClassicWire(const QByteArray& bytes) {
    const auto check = [&]<class Message>(classic::wire::Decoder<Message> decoder) {
        decoder.feed(bytes);
        qsizetype size = 0;
        while (const auto message = decoder.next())
            size += classic::wire::encode(*message).size();
        expect(size <= bytes.size(), "more was decoded than came");
    };
    check(classic::wire::Decoder<classic::wire::FromClient>());
    check(classic::wire::Decoder<classic::wire::FromServer>());
}

void fuzzNative(const QByteArray& bytes) {
    Warnings warnings;
    if (const auto map = parseNative(bytes, warnings); isSmall(map))
        checkWriters(*map);
}

void fuzzTiled(const QByteArray& bytes, Format format) {
    const auto map = readTiled(bytes);
    if (!isSmall(map))
        return;
    checkWriters(*map);
    if (const auto written = exportOf(*map, format))
        static_cast<void>(readTiled(written->files.back().second));
}

void fuzzClassic(const QByteArray& bytes) {
    const auto map = readClassic(bytes);
    if (!isSmall(map))
        return;
    checkWriters(*map);
    const Map again = expectValue(readClassic(expectValue(exportOf(*map, classic::fileFormat)).files.back().second));
    const auto solids = [](const Map& each) { return each.levels[0].layers[1].tiles; };
    solids(again).forEachDifference(solids(*map), [&](Cell cell) {
        expect(solids(again).at(cell) != 0 && solids(*map).at(cell) != 0, "a solid cell changed");
    });
}

void fuzzBombeirbLevel(const QByteArray& bytes) {
    using namespace bombeirb;
    const auto read = [](const QByteArray& text) {
        return catchDiagnostic({}, [&] { return readLevelFile(linesOf(text)); });
    };
    Warnings changes;
    auto level = read(bytes);
    if (!level)
        level = catchDiagnostic({}, [&] { return repairLevelFile(linesOf(bytes), changes); });
    if (!level || level->cells.size().area() > 20'000)
        return;
    level->cells.set({}, 51);
    expect(expectValue(read(levelBytes(level->cells, bytes))).cells == level->cells, "the cells changed");
}

void fuzzBombeirbCampaign(const QByteArray& bytes) {
    using namespace bombeirb;
    const auto read = [](const QByteArray& text) {
        return catchDiagnostic(
            {}, [&] { return looksLikeCampaign(linesOf(text)) ? readCampaignFile(linesOf(text)) : CampaignFile(); });
    };
    if (const auto campaign = read(bytes); campaign && campaign->levelCount > 0)
        expect(expectValue(read(campaignBytes({7, Start{6, {5, 4}}, {}}, bytes))).levelCount == 7,
               "the count did not change");
}

void fuzzTileset(const QByteArray& bytes) {
    Warnings warnings;
    Attachments none({}, {}, warnings);
    AttachmentNames names({});
    const auto read = [&](const QByteArray& text) {
        return catchDiagnostic({}, [&] { return readTileset(parseYaml(text), none); });
    };
    if (const auto tileset = read(bytes))
        expect(expectValue(read(writeTileset(*tileset, names))) == *tileset, "the tileset changed");
}

void fuzzClassicConfig(const QByteArray& bytes) {
    Warnings warnings;
    static_cast<void>(catchDiagnostic({}, [&] { return classic::readConfig(parseYaml(bytes), warnings); }));
}

std::vector<protocol::Message> decodeInPieces(const QByteArray& bytes, int largestFrame, qsizetype pieceSize) {
    protocol::Decoder decoder(largestFrame);
    std::vector<protocol::Message> messages;
    for (qsizetype start = 0; start < bytes.size(); start += pieceSize) {
        decoder.feed(bytes.mid(start, pieceSize));
        for (auto next = decoder.next(); !next || *next; next = decoder.next()) {
            if (!next)
                return messages;
            messages.push_back(next->value_or(protocol::Message()));
        }
    }
    return messages;
}

void fuzzFramesFromClients(const QByteArray& bytes) {
    const auto whole = decodeInPieces(bytes, protocol::largestClientFrame, bytes.size());
    const auto split = decodeInPieces(bytes, protocol::largestClientFrame, 3);
    expect(std::ranges::equal(whole, split, {}, protocol::encode, protocol::encode), "the place of a split matters");
}

/// Handles the frames as a client does: it applies the snapshots, and predicts from them. It tries two games' starter
/// maps.
void fuzzFramesFromServers(const QByteArray& bytes) {
    static const std::array contents{expectValue(buildContent(expectValue(builtin::starterMap("platformer")))),
                                     expectValue(buildContent(expectValue(builtin::starterMap("bombeirb"))))};
    const auto messages = decodeInPieces(bytes, protocol::largestServerFrame, bytes.size());
    for (const ContentPtr& content : contents) {
        World world = blankWorld(*content);
        Replica replica({content, 1, false, true, [](Controls) {}}, world);
        for (const protocol::Message& message : messages) {
            const auto* state = std::get_if<protocol::State>(&message);
            const auto events = state ? applySnapshot(world, state->snapshot) : Events();
            if (!events)
                break;
            if (state)
                replica.receive(world, *events, state->inputs);
            replica.tick(
                std::array{Controls(static_cast<Actions>(static_cast<unsigned>(world.steps) * 2654435761U >> 19))});
            for (const Entity& entity : replica.world().entities)
                static_cast<void>(replica.frame().cornerOf(entity));
        }
    }
}

/// Setting a value in a valid configuration must change that value, and no other.
void fuzzServerConfig(const QByteArray& bytes) {
    Warnings warnings;
    static_cast<void>(HistoryEntry::fromJson(bytes));
    static_cast<void>(AddressRange::parse(bytes));
    auto config = parseServerConfig(bytes, "config.yaml", warnings);
    const auto edited = withConfigValue(bytes, "most-matches", "7").and_then([&](const QByteArray& text) {
        return parseServerConfig(text, "config.yaml", warnings);
    });
    if (config && edited) {
        config->mostMatches = 7;
        expect(*config == *edited, "another key changed");
    }
}

/// The bytes are the file's payload, because no search would get past its checksum.
void fuzzGhost(const QByteArray& bytes) {
    if (const auto ghost = readGhost(writeArchive({"Fuseyard ghost\n", 1, "ghost"}, bytes)))
        expect(expectValue(readGhost(writeGhost(*ghost))) == *ghost, "the ghost changed");
}

/// Whatever rules are read, they are written unchanged, and can be run and exported.
void fuzzRules(const QByteArray& bytes) {
    const Result<RuleSet> rules = parseRuleSet(bytes, {});
    if (!rules)
        return;
    const QByteArray text = "format: 1\n" + writeRuleSet(*rules, AttachmentNames({}));
    expect(expectValue(parseRuleSet(text, {})) == *rules, "the rules changed");
    Map map = expectValue(builtin::starterMap("platformer"));
    map.ruleSets["a"].edit() = *rules;
    map.levels.front().layers.front().rules = LayerRules{"a"};
    static_cast<void>(buildContent(map));
    checkWriters(map);
}

/// Whatever a script does, its world can be saved, goes on the same when loaded, and can be sent.
void fuzzScript(const QByteArray& bytes) {
    Map map = expectValue(builtin::starterMap("platformer"));
    map.files["a.lua"] = bytes;
    map.properties["scripts"] = "a";
    map.levels.front().addObject({{}, "thing", 64, 64, 0, 0, {{"scripts", "a"}}}, 0);
    const ContentPtr content = expectValue(buildContent(map));
    lint(content->scripts->schemas().at("a"), content->scripts->sources());
    World world = soloWorld(*content, 1);
    for (int tick = 0; tick < 4; ++tick)
        stepSolo(*content, world, only(Action::Right));
    SavedGame saved = expectValue(readSavedGame(writeSavedGame(*content, world)));
    for (int tick = 0; tick < 4; ++tick) {
        stepSolo(*saved.content, saved.world, Actions::None);
        const Events events = stepSolo(*content, world, Actions::None);
        World seen = blankWorld(*content);
        expect(applySnapshot(seen, writeSnapshot(seen, world, events)).has_value(), "the world cannot be sent");
    }
    expect(stateHash(*content, world) == stateHash(*saved.content, saved.world), "a loaded game went on differently");
}

} // namespace

const std::map<std::string, std::function<void(const QByteArray&)>>& fuzzTargets() {
    static const std::map<std::string, std::function<void(const QByteArray&)>> targets{
        {"from-clients", fuzzFramesFromClients},
        {"from-servers", fuzzFramesFromServers},
        {"datagrams", fuzzDatagrams},
        {"patch", fuzzPatch},
        {"editing-message", fuzzEditingMessage},
        {"server-config", fuzzServerConfig},
        {"grid", [](const QByteArray& bytes) { static_cast<void>(topdown::readGrid(bytes, "grid")); }},
        {"movingai",
         [](const QByteArray& bytes) {
             static_cast<void>(movingai::parseGrid(bytes));
             static_cast<void>(movingai::parseScenarios(bytes, {4, 2}));
         }},
        {"classic-wire", fuzzClassicWire},
        {"ghost", fuzzGhost},
        {"ldtk", fuzzLdtk},
        {"native", fuzzNative},
        {"rules", fuzzRules},
        {"script", fuzzScript},
        {"tileset", fuzzTileset},
        {"tmx", [](const QByteArray& bytes) { fuzzTiled(bytes, Format::Tmx); }},
        {"tmj", [](const QByteArray& bytes) { fuzzTiled(bytes, Format::Tmj); }},
        {"classic", fuzzClassic},
        {"classic-config", fuzzClassicConfig},
        {"bombeirb-level", fuzzBombeirbLevel},
        {"bombeirb-campaign", fuzzBombeirbCampaign},
    };
    return targets;
}

} // namespace fuseyard::test
