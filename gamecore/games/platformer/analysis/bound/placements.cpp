#include "gamecore/games/platformer/analysis/bound/placements.h"

namespace fuseyard::platformer {

Placements::Placements(const SurfaceGrid& surfaces, std::span<const CrateRange> crates, const BodyShape& body)
    : m_surfaces(surfaces), m_crates(crates), m_body(body) {
    for (const CrateRange& crate : crates)
        m_crateSize = {std::max(m_crateSize.x, crate.box.width), std::max(m_crateSize.y, crate.box.height)};
}

bool Placements::addPlaces(const Box& wanted, std::vector<Region::Run>& runs) const {
    // These are the step and the range of `Terrain::nearestFree`.
    constexpr Fixed stride = 4_u;
    constexpr int farthest = 48;
    const GridSize size = m_surfaces.initialTerrain().size();
    const Box inside = Terrain(size, {}, {}).nearestFree(wanted);
    std::vector<Box> takenByCrates;
    const auto isSurelyFree = [&](const Box& place) {
        const auto mayBeThere = [&](const CrateRange& crate) {
            return std::ranges::any_of(crate.moved, [&](const Box& area) { return area.overlaps(place); });
        };
        const auto sharesACrate = [&](const Box& other) {
            return (other.x - place.x).abs() < place.width + m_crateSize.x &&
                   (other.y - place.y).abs() < place.height + m_crateSize.y;
        };
        if (m_surfaces.initialTerrain().blocks(place))
            return false;
        if (std::ranges::none_of(m_crates, mayBeThere))
            return true;
        if (std::ranges::none_of(takenByCrates, sharesACrate))
            takenByCrates.push_back(place);
        return takenByCrates.size() > m_crates.size();
    };
    for (int distance = 0; distance <= farthest; ++distance) {
        for (int dy = -distance; dy <= distance; ++dy) {
            for (const int side : {-1, 1}) {
                const Box place = inside.moved({stride * (side * (distance - std::abs(dy))), stride * dy});
                if (m_surfaces.permanentTerrain().blocks(place) || place.bottom() > boxOf(size).height)
                    continue;
                Area::of(place).addOuterRuns(runs);
                if (isSurelyFree(place))
                    return true;
            }
        }
    }
    return false;
}

std::optional<Region> Placements::at(const Box& exit, bool mayDuck) const {
    std::vector<Region::Run> runs;
    for (const Fixed height : {m_body.height, mayDuck ? m_body.duckedHeight : m_body.height})
        if (!addPlaces({exit.centre().x - m_body.width / 2, exit.bottom() - height, m_body.width, height}, runs))
            return std::nullopt;
    return Region(std::move(runs));
}

} // namespace fuseyard::platformer
