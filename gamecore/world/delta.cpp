#include "gamecore/world/delta.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/world/entity_codec.h"

#include <algorithm>

namespace fuseyard {
namespace {

/// The optional parts of a delta, as the bits of its header. `writeDelta` gives the order in which they follow it.
enum Part : std::uint16_t {
    Match = 1,
    Removals = 2,
    Tiles = 4,
    Roster = 8,
    Prefabs = 16,
    HeldUp = 32, ///< Fewer ticks than steps have passed, because of a pause or a countdown.
    Presentation = 64,
    Scripts = 128,
    ComponentMasks = 256,
    Routes = 512,
    Lags = 1024,
    AllParts = 2047
};

void writeIndex(int value, ByteWriter& out) {
    out.number(static_cast<std::uint64_t>(value));
}

void writeIdList(const ByteWriter& entries, ByteWriter& out) {
    out.raw(entries.bytes());
    out.number(0);
}

void writeRoster(const std::vector<Profile>& roster, ByteWriter& out) {
    out.number(roster.size());
    for (const Profile& profile : roster) {
        writeIndex(profile.id, out);
        out.text(profile.name);
        out.text(profile.character);
    }
}

std::vector<Profile> readRoster(ByteReader& in) {
    std::vector<Profile> roster(static_cast<std::size_t>(in.upTo(limits::players)));
    for (Profile& profile : roster)
        profile = {in.upTo(largestDeltaNumber), in.text(), in.text()};
    return roster;
}

int writeTiles(const World& from, const World& to, ByteWriter& out) {
    int count = 0;
    for (int level = 0; level < countOf(to.tiles); ++level) {
        for (int layer = 0; layer < countOf(at(to.tiles, level)); ++layer) {
            const TileGrid& grid = at(at(to.tiles, level), layer);
            grid.forEachDifference(at(at(from.tiles, level), layer), [&](Cell cell) {
                for (const int value : {level, layer, cell.x, cell.y})
                    writeIndex(value, out);
                out.number(grid.at(cell));
                ++count;
            });
        }
    }
    return count;
}

void readTiles(World& world, ByteReader& in) {
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        auto& layers = at(world.tiles, in.upTo(countOf(world.tiles) - 1));
        if (layers.empty()) {
            in.fail();
            return;
        }
        TileGrid& grid = at(layers, in.upTo(countOf(layers) - 1));
        const Cell cell{in.upTo(grid.size().width - 1), in.upTo(grid.size().height - 1)};
        grid.set(cell, static_cast<TileValue>(in.number()));
    }
}

} // namespace

void writeDelta(const World& from, const World& to, Detail detail, ByteWriter& out) {
    const std::uint64_t matchFields = changedFields(from.match, to.match, detail);
    const EntityDelta entities = diffEntities(from, to, detail);
    ByteWriter tiles;
    const int tileCount = writeTiles(from, to, tiles);

    int parts = 0;
    const auto includeIf = [&parts](Part part, bool isNeeded) { parts |= isNeeded ? part : 0; };
    includeIf(HeldUp, to.tick - from.tick != to.steps - from.steps);
    includeIf(Match, matchFields != 0);
    includeIf(Removals, !entities.removals.bytes().isEmpty());
    includeIf(Tiles, tileCount > 0);
    includeIf(Roster, from.roster != to.roster);
    includeIf(Prefabs, from.catalogue != to.catalogue);
    includeIf(Presentation, from.presentation != to.presentation);
    includeIf(Scripts, detail == Detail::Whole && from.scripts != to.scripts);
    includeIf(Routes, detail == Detail::Whole && from.routes != to.routes);
    includeIf(Lags, detail == Detail::Whole && from.lagCompensation != to.lagCompensation);
    includeIf(ComponentMasks, !entities.componentMasks.bytes().isEmpty());

    writeIndex(to.steps - from.steps, out);
    writeIndex(parts, out);
    if ((parts & HeldUp) != 0)
        writeIndex(to.tick - from.tick, out);
    if ((parts & Match) != 0)
        writeFieldDifferences(from.match, to.match, matchFields, out);
    if ((parts & Removals) != 0)
        writeIdList(entities.removals, out);
    if ((parts & Tiles) != 0) {
        writeIndex(tileCount, out);
        out.raw(tiles.bytes());
    }
    if ((parts & Roster) != 0)
        writeRoster(to.roster, out);
    if ((parts & Prefabs) != 0)
        writeCatalogue(*to.catalogue, out);
    if ((parts & Presentation) != 0)
        writePresentation(*from.presentation, *to.presentation, out);
    if ((parts & Scripts) != 0)
        writeScriptState(*to.scripts, out);
    if ((parts & Routes) != 0)
        to.routes->write(out);
    if ((parts & Lags) != 0)
        to.lagCompensation->write(out);
    writeIdList(entities.changes, out);
    if ((parts & ComponentMasks) != 0)
        writeIdList(entities.componentMasks, out);
}

bool applyDelta(World& world, ByteReader& in) {
    const int steps = in.upTo(largestDeltaNumber - world.steps);
    const int parts = in.upTo(AllParts);
    const Tick ticks = (parts & HeldUp) != 0 ? in.upTo(largestDeltaNumber) : steps;
    if (ticks > largestDeltaNumber - world.tick)
        return false;
    world.steps += steps;
    world.tick += ticks;
    if ((parts & Match) != 0)
        readFields(world.match, Coded::AsDifferences, in);
    if ((parts & Removals) != 0)
        readRemovals(world, in);
    if ((parts & Tiles) != 0)
        readTiles(world, in);
    if ((parts & Roster) != 0)
        world.roster = readRoster(in);
    if ((parts & Prefabs) != 0) {
        if (!world.entities.empty())
            return false;
        world.catalogue.edit() = readCatalogue(in);
    }
    if ((parts & Presentation) != 0)
        readPresentation(world.presentation.edit(), in);
    if ((parts & Scripts) != 0)
        world.scripts.edit() = readScriptState(in);
    if ((parts & Routes) != 0)
        world.routes.edit() = FlowField::read(in);
    if ((parts & Lags) != 0)
        world.lagCompensation.edit() = LagCompensation::read(in);
    readChanges(world, ticks, in);
    if ((parts & ComponentMasks) != 0)
        readComponentMasks(world, in);
    return !in.failed() && hasIndex(world.tiles, world.match.level);
}

} // namespace fuseyard
