#include "gamecore/replay/game_codec.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/rules/game.h"
#include "gamecore/world/delta.h"

namespace fuseyard {

void writeContent(const Content& content, ByteWriter& out) {
    out.block(packForPlay(content.source));
    out.text(content.mode->name);
    out.number(content.options.peaceful ? 1 : 0);
    out.number(static_cast<std::uint64_t>(content.firstLevel));
    out.number(content.options.settings.size());
    for (const auto& [key, value] : content.options.settings) {
        out.text(key);
        out.text(value);
    }
}

Result<ContentPtr> readContent(const ArchiveKind& kind, ByteReader& in) {
    const QByteArray map = in.block().toByteArray();
    PlayOptions options;
    options.mode = in.text();
    options.peaceful = in.upTo(1) == 1;
    options.level = in.upTo(limits::levels);
    for (int left = in.count(); left > 0; --left) {
        const QString key = in.text();
        options.settings[key] = in.text();
    }
    if (in.failed())
        return damagedArchive(kind);
    Warnings ignored;
    return parseNative(map, ignored).and_then([&](const Map& parsed) { return buildContent(parsed, options); });
}

void writeWholeWorld(const Content& content, const World& world, ByteWriter& out) {
    writeDelta(blankWorld(content), world, Detail::Whole, out);
}

std::optional<World> readWholeWorld(const Content& content, ByteReader& in) {
    World world = blankWorld(content);
    if (!applyDelta(world, in))
        return std::nullopt;
    for (Entity& entity : world.entities) {
        const Archetype* current = findNamed(*content.catalogue, world.prefabName(entity.prefab));
        if (!current)
            return std::nullopt;
        entity.prefab = current->entity.prefab;
    }
    if (!world.entities.empty() && world.match.nextEntity <= world.entities.back().id)
        return std::nullopt;
    world.catalogue = content.catalogue;
    return world;
}

} // namespace fuseyard
