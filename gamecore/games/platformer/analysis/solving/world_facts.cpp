#include "gamecore/games/platformer/analysis/solving/world_facts.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/stage.h"
#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {
namespace {

enum PartKind : std::uint8_t { ScriptSlot, ScriptSwitch, BlockPlace, BlockCount, ChangedTiles };

int hashOfBytes(QByteArrayView bytes) {
    return qChecksum(bytes);
}

} // namespace

void WorldFacts::add(std::size_t part, std::size_t value, Summary& summary) {
    constexpr std::size_t mostValues = 8;
    std::set<std::size_t>& known = m_knownValues[part];
    if (known.size() < mostValues)
        summary.isNovel |= known.insert(value).second;
    if (known.contains(value))
        summary.signature += part * (2 * value + 1);
}

WorldFacts::Summary WorldFacts::learn(const World& world) {
    Summary summary;
    add(hashOf({ChangedTiles}), hashOf({world.scripts->changedTiles}), summary);
    for (const Behaviour& behaviour : world.scripts->behaviours) {
        if (behaviour.entity >= m_firstNewEntity)
            continue;
        add(hashOf({ScriptSwitch, behaviour.id}), hashOf({int{behaviour.enabled}, countOf(behaviour.timers)}), summary);
        for (const Behaviour::Slot& slot : behaviour.values) {
            ByteWriter value;
            writeValue(slot.value, value);
            add(hashOf({ScriptSlot, behaviour.id, hashOfBytes(slot.name)}), hashOf({hashOfBytes(value.bytes())}),
                summary);
        }
    }
    int blocks = 0;
    for (const Entity& entity : world.entities) {
        if (entity.body().level != world.match.level || entity.has<Mover>() || !entity.hasAny<Solid, Goal, Spring>())
            continue;
        ++blocks;
        const Cell cell = cellAt(entity.body().box().centre());
        add(hashOf({BlockPlace, entity.id}), hashOf({cell.x, cell.y}), summary);
    }
    add(hashOf({BlockCount}), hashOf({blocks}), summary);
    return summary;
}

} // namespace fuseyard::platformer
