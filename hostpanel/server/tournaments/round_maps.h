#pragma once

#include "hostpanel/server/library/map_generator.h"
#include "hostpanel/server/tournaments/tournament.h"

namespace fuseyard {

/// Generates the maps of a tournament's rounds before they are needed.
///
/// A round's map follows from the round's number and from what the tournament stores. So the map itself is not stored:
/// a server that starts again generates the same one.
class RoundMaps {
public:
    /// `generator` must outlive it, and deliver nothing after it is gone.
    explicit RoundMaps(MapGenerator& generator) : m_generator(generator) {}
    Q_DISABLE_COPY_MOVE(RoundMaps)
    ~RoundMaps() = default;

    /// Orders the maps of the coming round and of the one after it, and forgets all others.
    void prepare(const Tournament& tournament, QDate today);
    /// Calls `then` once `prepare` has all that it ordered for the coming round, or at once if it has.
    void whenReady(const std::function<void()>& then);
    bool isReady() const;
    /// Returns the map of the coming round, which must be a generated one, and ready.
    const Result<HostedMapPtr>& comingMap() const;

private:
    /// A map that was ordered for a round.
    struct Ordered {
        MapOrder order;
        Result<HostedMapPtr> map = nullptr; ///< It is null until the generator has answered.
    };

    std::optional<MapOrder> orderFor(const Tournament& tournament, int round, QDate today) const;
    void receive(const MapOrder& order, const Result<HostedMapPtr>& map);
    void callWaitingIfReady();

    MapGenerator& m_generator;
    std::vector<Ordered> m_ordered; ///< That of the coming round is the first, if it has one.
    bool m_isComingGenerated = false;
    std::vector<std::function<void()>> m_waiting;
};

} // namespace fuseyard
