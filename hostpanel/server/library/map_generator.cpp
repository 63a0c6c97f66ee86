#include "hostpanel/server/library/map_generator.h"

#include "gamecore/generation/daily.h"
#include "hostpanel/server/library/generated_names.h"

namespace fuseyard {
namespace {

Result<Map> mapOrderedBy(const MapOrder& order, const Progress& progress) {
    if (order.name == dailyMapName)
        return generation::dailyMap(order.day, progress);
    return recipeNamed(order.name).and_then([&](generation::Recipe recipe) {
        recipe.seed = order.seed;
        return generation::generateWithSpareSeeds(std::move(recipe), progress);
    });
}

} // namespace

MapOrder MapGenerator::orderFor(const QString& name, std::uint32_t seed, QDate day) const {
    if (name == dailyMapName)
        return {.name = name, .day = day, .settings = m_settings};
    return {.name = name, .seed = seed, .settings = m_settings};
}

void MapGenerator::generate(const MapOrder& order, const Then& then) {
    const Progress progress([stop = m_cancellation.get_token()](double) { return !stop.stop_requested(); });
    m_worker.run([order, progress] { return generateNow(order, progress); }, then);
}

Result<HostedMapPtr> MapGenerator::generateNow(const MapOrder& order, const Progress& progress) {
    const MapUse use = order.name == dailyMapName ? MapUse::Repeated : MapUse::Single;
    return mapOrderedBy(order, progress).and_then([&](const Map& map) {
        return makeHostedMap(order.name, map, {.settings = order.settings}, use);
    });
}

} // namespace fuseyard
