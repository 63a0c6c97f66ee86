#include "gamecore/world/delta.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>

namespace fuseyard {
namespace {

/// The optional parts of a delta, in the order in which they follow its header.
enum Part : std::uint16_t {
    Match = 1,
    Removals = 2,
    Tiles = 4,
    Roster = 8,
    Prefabs = 16,
    HeldUp = 32,
    Presentation = 64,
    Scripts = 128,
    Makeups = 256, ///< Alone follows the entities.
    Routes = 512,  ///< Follows the scripts.
    AllParts = 1023
};

constexpr int largestNumber = (1 << 30) - 1;
constexpr Tick longestExtrapolation = 12;

/// Both ends move bodies on by their speed before comparing, so steady motion costs no bytes.
void extrapolate(Body& body, Tick ticks) {
    constexpr Fixed bound = Fixed::units(1'000'000);
    if (ticks <= 0 || ticks > longestExtrapolation)
        return;
    body.x = std::clamp(body.x + body.vx * ticks, -bound, bound);
    body.y = std::clamp(body.y + body.vy * ticks, -bound, bound);
}

/// They also take a change of speed to have come evenly, so a falling body costs only its new speed.
void accelerate(Body& body, Vec gain, Tick ticks) {
    if (ticks > 0 && ticks <= longestExtrapolation)
        body.moveTo(body.box().moved({gain.x.scaled(ticks + 1, 2), gain.y.scaled(ticks + 1, 2)}));
}

Vec speedOf(const Entity& entity) {
    return {entity.body().vx, entity.body().vy};
}

void writeIndex(int value, ByteWriter& out) {
    out.number(static_cast<std::uint64_t>(value));
}

void readComponents(Entity& entity, std::uint64_t mask, Coded coded, ByteReader& in) {
    forEachComponentType([&]<class Component>(int) {
        if ((mask & componentBit<Component>) == 0)
            return;
        if (coded == Coded::InFull)
            entity.add<Component>();
        readFields(entity.get<Component>(), coded, in);
    });
    for (int unknown = std::popcount(mask >> std::tuple_size_v<ComponentList>); unknown > 0; --unknown)
        skipFields(in);
}

void writeCatalogue(const Catalogue& catalogue, ByteWriter& out) {
    out.number(catalogue.size());
    for (const Archetype& archetype : catalogue) {
        out.text(archetype.name);
        out.number(archetype.entity.componentBits());
        forEachComponentType([&]<class Component>(int) {
            if (archetype.entity.has<Component>())
                writeAllFields(archetype.entity.get<Component>(), out);
        });
    }
}

Catalogue readCatalogue(ByteReader& in) {
    Catalogue catalogue(static_cast<std::size_t>(in.upTo(4096)));
    for (int index = 0; index < countOf(catalogue); ++index) {
        Archetype& archetype = at(catalogue, index);
        archetype.name = in.text();
        archetype.entity.prefab = index;
        readComponents(archetype.entity, in.number(), Coded::InFull, in);
    }
    return catalogue;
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
        profile = {in.upTo(largestNumber), in.text(), in.text()};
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
        TileGrid& grid = at(layers, in.upTo(countOf(layers) - 1));
        const Cell cell{in.upTo(grid.size().width - 1), in.upTo(grid.size().height - 1)};
        grid.set(cell, static_cast<TileValue>(in.number()));
    }
}

/// Ids are written as gaps, which are never 0, so 0 ends a list.
void writeId(EntityId id, EntityId& previous, ByteWriter& out) {
    writeIndex(id - std::exchange(previous, id), out);
}

bool readId(EntityId& id, ByteReader& in) {
    const int gap = in.upTo(largestNumber - id);
    id += gap;
    return gap != 0;
}

void readRemovals(World& world, ByteReader& in) {
    for (EntityId id = 0; readId(id, in);) {
        const auto found = std::ranges::lower_bound(world.entities, id, {}, &Entity::id);
        if (found == world.entities.end() || found->id != id)
            return in.fail();
        found->doomed = true;
    }
    std::erase_if(world.entities, [](const Entity& entity) { return entity.doomed; });
}

/// `makeups` gets those whose components have come or gone.
void writeEntities(const World& from, const World& to, Detail detail, ByteWriter& out, ByteWriter& makeups) {
    EntityId previous = 0;
    EntityId previousMakeup = 0;
    for (const Entity& entity : to.entities) {
        const Entity* known = from.find(entity.id);
        Entity base = known ? *known : at(*to.catalogue, entity.prefab).entity;
        if (known) {
            extrapolate(base.body(), to.tick - from.tick);
            accelerate(base.body(), speedOf(entity) - speedOf(*known), to.tick - from.tick);
        }

        if (entity.componentBits() != base.componentBits() || entity.disabledBits() != base.disabledBits()) {
            writeId(entity.id, previousMakeup, makeups);
            makeups.number(entity.componentBits());
            makeups.number(entity.disabledBits());
        }

        std::array<std::uint64_t, std::tuple_size_v<ComponentList>> fields{};
        std::uint64_t components = 0;
        forEachComponentType([&]<class Component>(int number) {
            if (((entity.componentBits() | entity.disabledBits()) & componentBit<Component>) != 0)
                at(fields, number) = changedFields(base.get<Component>(), entity.get<Component>(), detail);
            components |= at(fields, number) != 0 ? componentBit<Component> : 0;
        });
        if (known && components == 0)
            continue;
        const bool onlyBody = components == componentBit<Body>;
        writeIndex((entity.id - std::exchange(previous, entity.id)) * 2 + int{onlyBody}, out);
        if (!known)
            writeIndex(entity.prefab, out);
        if (!onlyBody)
            out.number(components);
        forEachComponentType([&]<class Component>(int number) {
            if (at(fields, number) != 0)
                writeFields(&base.get<Component>(), entity.get<Component>(), at(fields, number), out);
        });
    }
    out.number(0);
}

void readEntities(World& world, Tick ticks, ByteReader& in) {
    for (EntityId id = 0;;) {
        const int head = in.upTo(2 * (largestNumber - id));
        if (head / 2 == 0)
            return;
        id += head / 2;
        auto entity = std::ranges::lower_bound(world.entities, id, {}, &Entity::id);
        const bool known = entity != world.entities.end() && entity->id == id;
        if (!known) {
            const int prefab = in.upTo(countOf(*world.catalogue) - 1);
            // Ids only rise, so a new entity belongs at the end.
            if (in.failed() || entity != world.entities.end() || countOf(world.entities) >= limits::entities)
                return in.fail();
            entity = world.entities.insert(entity, at(*world.catalogue, prefab).entity);
            entity->id = id;
        }
        const Vec speed = speedOf(*entity);
        readComponents(*entity, head % 2 == 1 ? componentBit<Body> : in.number(), Coded::AsDifferences, in);
        if (known)
            accelerate(entity->body(), speedOf(*entity) - speed, ticks);
        if (!hasIndex(world.tiles, entity->body().level))
            in.fail();
    }
}

void readMakeups(World& world, ByteReader& in) {
    for (EntityId id = 0; readId(id, in);) {
        Entity* entity = world.find(id);
        const std::uint64_t present = in.number();
        if (!entity)
            return in.fail();
        entity->setMakeup(optionalBits, present, in.number());
    }
}

} // namespace

void writeDelta(const World& from, const World& to, Detail detail, ByteWriter& out) {
    const std::uint64_t matchFields = changedFields(from.match, to.match, detail);
    ByteWriter removals;
    EntityId previous = 0;
    for (const Entity& entity : from.entities)
        if (!to.find(entity.id))
            writeId(entity.id, previous, removals);
    ByteWriter tiles;
    const int tileCount = writeTiles(from, to, tiles);
    ByteWriter entities, makeups;
    writeEntities(from, to, detail, entities, makeups);
    const int parts =
        (from.presentation != to.presentation ? Presentation : 0) | (makeups.bytes().isEmpty() ? 0 : Makeups) |
        (detail == Detail::Whole && from.scripts != to.scripts ? Scripts : 0) |
        (detail == Detail::Whole && from.routes != to.routes ? Routes : 0) | (matchFields != 0 ? Match : 0) |
        (previous != 0 ? Removals : 0) | (tileCount > 0 ? Tiles : 0) | (from.roster != to.roster ? Roster : 0) |
        (from.catalogue != to.catalogue ? Prefabs : 0) | (to.tick - from.tick != to.steps - from.steps ? HeldUp : 0);
    writeIndex(to.steps - from.steps, out);
    writeIndex(parts, out);
    if ((parts & HeldUp) != 0)
        writeIndex(to.tick - from.tick, out);
    if ((parts & Match) != 0)
        writeFields(&from.match, to.match, matchFields, out);
    if ((parts & Removals) != 0) {
        out.raw(removals.bytes());
        out.number(0);
    }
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
    out.raw(entities.bytes());
    if ((parts & Makeups) != 0) {
        out.raw(makeups.bytes());
        out.number(0);
    }
}

bool applyDelta(World& world, ByteReader& in) {
    const int steps = in.upTo(largestNumber - world.steps);
    const int parts = in.upTo(AllParts);
    const Tick ticks = (parts & HeldUp) != 0 ? in.upTo(largestNumber) : steps;
    if (ticks > largestNumber - world.tick)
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
    for (Entity& entity : world.entities)
        extrapolate(entity.body(), ticks);
    readEntities(world, ticks, in);
    if ((parts & Makeups) != 0)
        readMakeups(world, in);
    return !in.failed() && hasIndex(world.tiles, world.match.level);
}

} // namespace fuseyard
