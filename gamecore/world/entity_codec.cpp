#include "gamecore/world/entity_codec.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/world/component_mask.h"

namespace fuseyard {
namespace {

using Slot = ComponentStorage::Slot;

constexpr Tick longestExtrapolation = 12;

/// Both ends move bodies on by their speed before comparing them, so steady motion costs no bytes.
void extrapolate(Body& body, Tick ticks) {
    constexpr Fixed bound = Fixed::units(1'000'000);
    if (ticks <= 0 || ticks > longestExtrapolation)
        return;
    body.x = std::clamp(body.x + body.vx * ticks, -bound, bound);
    body.y = std::clamp(body.y + body.vy * ticks, -bound, bound);
}

/// Both ends also assume that a change of speed came evenly, so a falling body costs only its new speed. A gain of g
/// over n ticks adds g/n in each, which moves the body by g/n * (1 + 2 + ... + n) = g * (n + 1) / 2.
void accelerate(Body& body, Vec gain, Tick ticks) {
    if (ticks <= 0 || ticks > longestExtrapolation)
        return;
    body.x += gain.x.scaled(ticks + 1, 2);
    body.y += gain.y.scaled(ticks + 1, 2);
}

Vec speedOf(const Entity& entity) {
    return {entity.body().vx, entity.body().vy};
}

/// Codes rising ids as the gaps between them. A gap is never 0, so a 0 can end the list.
class IdGaps {
public:
    std::uint64_t gapTo(EntityId id) {
        Q_ASSERT(id > m_previous);
        const int gap = id - m_previous;
        m_previous = id;
        return static_cast<std::uint64_t>(gap);
    }

    /// Returns 0 at the end of the list.
    EntityId readNext(ByteReader& in) {
        const int gap = in.upTo(largestDeltaNumber - m_previous);
        m_previous += gap;
        return gap != 0 ? m_previous : 0;
    }

private:
    EntityId m_previous = 0;
};

ComponentMask maskOf(const Entity& entity, bool enabled) {
    ComponentMask mask;
    if (enabled)
        mask.append(Body::info.number);
    for (const Slot& slot : entity.components().stored())
        if (slot.enabled == enabled)
            mask.append(slot.number);
    return mask;
}

/// Builds an EntityDelta, from the entities of the later world in the order of their ids.
class EntityDiffer {
public:
    EntityDiffer(EntityDelta& delta, Detail detail, Tick ticks) : m_delta(delta), m_detail(detail), m_ticks(ticks) {}

    void addNew(const Entity& entity, const Entity& archetype) {
        addMasks(archetype, entity);
        findChanges(archetype.body(), archetype, entity);
        writeChanges(entity, true);
    }

    void addKnown(const Entity& entity, const Entity& before) {
        Body expected = before.body();
        extrapolate(expected, m_ticks);
        accelerate(expected, speedOf(entity) - speedOf(before), m_ticks);
        addMasks(before, entity);
        findChanges(expected, before, entity);
        if (!m_changes.empty())
            writeChanges(entity, false);
    }

private:
    struct Change {
        int component;
        StructView from;
        StructView to;
        std::uint64_t fields;
    };

    void addMasks(const Entity& base, const Entity& entity) {
        if (entity.components().hasSameComponentsAs(base.components()))
            return;
        m_delta.componentMasks.number(m_maskIds.gapTo(entity.id));
        writeComponentMask(maskOf(entity, true), m_delta.componentMasks);
        writeComponentMask(maskOf(entity, false), m_delta.componentMasks);
    }

    void findChanges(const Body& baseBody, const Entity& base, const Entity& entity) {
        m_changes.clear();
        compare(Body::info.number, baseBody, entity.body());
        for (const Slot& slot : entity.components().stored()) {
            const ComponentType& type = slot.type();
            compare(type.number, base.components().viewOrDefaults(type), type.view(entity.components().valuesIn(slot)));
        }
    }

    void compare(int component, StructView from, StructView to) {
        if (const std::uint64_t fields = changedFields(from, to, m_detail); fields != 0)
            m_changes.push_back({component, from, to, fields});
    }

    void writeChanges(const Entity& entity, bool isNew) {
        ByteWriter& out = m_delta.changes;
        const bool onlyBody = m_changes.size() == 1 && m_changes.front().component == Body::info.number;
        out.number(m_changeIds.gapTo(entity.id) * 2 + (onlyBody ? 1 : 0));
        if (isNew)
            out.number(static_cast<std::uint64_t>(entity.prefab));
        if (!onlyBody) {
            ComponentMask mask;
            for (const Change& change : m_changes)
                mask.append(change.component);
            writeComponentMask(mask, out);
        }
        for (const Change& change : m_changes)
            writeFieldDifferences(change.from, change.to, change.fields, out);
    }

    EntityDelta& m_delta;
    Detail m_detail;
    Tick m_ticks;
    IdGaps m_changeIds;
    IdGaps m_maskIds;
    std::vector<Change> m_changes; ///< Of the entity at hand.
};

/// Reads the fields of each component in `mask`, and skips the components that this program does not know.
void readComponents(Entity& entity, const ComponentMask& mask, Coded coded, ByteReader& in) {
    for (const int number : mask) {
        const ComponentType* type = findComponentType(number);
        if (!type) {
            skipFields(in);
            continue;
        }
        if (coded == Coded::InFull && number != Body::info.number)
            entity.components().setEnabled(*type, true);
        readFields(entity.valuesOf(*type), coded, in);
    }
}

/// Returns null, and fails the reader, if the world cannot take the entity.
Entity* readNewEntity(World& world, EntityId id, ByteReader& in) {
    const int prefab = in.upTo(countOf(*world.catalogue) - 1);
    const bool idRises = world.entities.empty() || world.entities.back().id < id;
    if (in.failed() || !idRises || countOf(world.entities) >= limits::entities) {
        in.fail();
        return nullptr;
    }
    Entity& entity = world.entities.emplace_back(at(*world.catalogue, prefab).entity);
    entity.id = id;
    return &entity;
}

/// Only components that may come and go in play are affected.
void applyMasks(Entity& entity, const ComponentMask& enabled, const ComponentMask& disabled) {
    for (const ComponentType* type : allComponentTypes()) {
        if (type->presence == Presence::Fixed)
            continue;
        if (enabled.contains(type->number) || disabled.contains(type->number))
            entity.components().setEnabled(*type, enabled.contains(type->number));
        else
            entity.components().remove(*type);
    }
}

} // namespace

EntityDelta diffEntities(const World& from, const World& to, Detail detail) {
    EntityDelta delta;
    EntityDiffer differ(delta, detail, to.tick - from.tick);
    IdGaps removedIds;
    // Both lists are sorted by id, so one pass over each pairs them.
    auto before = from.entities.begin();
    for (const Entity& entity : to.entities) {
        for (; before != from.entities.end() && before->id < entity.id; ++before)
            delta.removals.number(removedIds.gapTo(before->id));
        if (before != from.entities.end() && before->id == entity.id) {
            differ.addKnown(entity, *before);
            ++before;
        } else {
            differ.addNew(entity, at(*to.catalogue, entity.prefab).entity);
        }
    }
    for (; before != from.entities.end(); ++before)
        delta.removals.number(removedIds.gapTo(before->id));
    return delta;
}

void readRemovals(World& world, ByteReader& in) {
    IdGaps ids;
    while (const EntityId id = ids.readNext(in)) {
        Entity* entity = world.find(id);
        if (!entity) {
            in.fail();
            return;
        }
        entity->markedForRemoval = true;
    }
    std::erase_if(world.entities, [](const Entity& entity) { return entity.markedForRemoval; });
}

void readChanges(World& world, Tick ticks, ByteReader& in) {
    for (Entity& entity : world.entities)
        extrapolate(entity.body(), ticks);
    EntityId id = 0;
    while (!in.failed()) {
        const int head = in.upTo(2 * (largestDeltaNumber - id));
        const int gap = head / 2;
        const bool onlyBody = head % 2 == 1;
        if (gap == 0)
            return;
        id += gap;
        Entity* known = world.find(id);
        Entity* entity = known ? known : readNewEntity(world, id, in);
        if (!entity)
            return;
        const Vec speedBefore = speedOf(*entity);
        if (onlyBody)
            readFields(entity->body(), Coded::AsDifferences, in);
        else
            readComponents(*entity, readComponentMask(in), Coded::AsDifferences, in);
        if (known)
            accelerate(entity->body(), speedOf(*entity) - speedBefore, ticks);
        if (!hasIndex(world.tiles, entity->body().level))
            in.fail();
    }
}

void readComponentMasks(World& world, ByteReader& in) {
    IdGaps ids;
    while (const EntityId id = ids.readNext(in)) {
        const ComponentMask enabled = readComponentMask(in);
        const ComponentMask disabled = readComponentMask(in);
        Entity* entity = world.find(id);
        if (!entity) {
            in.fail();
            return;
        }
        applyMasks(*entity, enabled, disabled);
        // Release 1.0 let a script make an enemy of what has no health, so a saved game may hold one.
        for (const int number : enabled)
            if (const ComponentType* type = findComponentType(number); type && entity->missingFor(*type))
                entity->components().remove(*type);
    }
}

void writeCatalogue(const Catalogue& catalogue, ByteWriter& out) {
    out.number(catalogue.size());
    for (const auto& [name, entity] : catalogue) {
        out.text(name);
        writeComponentMask(maskOf(entity, true), out);
        writeAllFields(entity.body(), out);
        for (const Slot& slot : entity.components().stored())
            if (slot.enabled)
                writeAllFields(slot.type().view(entity.components().valuesIn(slot)), out);
    }
}

Catalogue readCatalogue(ByteReader& in) {
    constexpr int mostPrefabs = 4096;
    Catalogue catalogue(static_cast<std::size_t>(in.upTo(mostPrefabs)));
    for (int index = 0; index < countOf(catalogue); ++index) {
        Archetype& archetype = at(catalogue, index);
        archetype.name = in.text();
        archetype.entity.prefab = index;
        readComponents(archetype.entity, readComponentMask(in), Coded::InFull, in);
        if (!archetype.entity.isComplete())
            in.fail();
    }
    return catalogue;
}

} // namespace fuseyard
