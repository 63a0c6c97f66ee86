#pragma once

#include "hostpanel/accounts/worker.h"
#include "hostpanel/server/library/hosted_map.h"

#include <QDate>

#include <stop_token>

namespace fuseyard {

/// Everything that decides a map which a server generates. Equal orders give equal maps.
struct MapOrder {
    QString name;             ///< See generated_names.h.
    std::uint32_t seed = 0;   ///< It is 0 for the level of the day.
    QDate day = {};           ///< Only the level of the day has one.
    Properties settings = {}; ///< The host's.

    bool operator==(const MapOrder&) const = default;
};

/// Generates a server's maps one after the other on a thread of its own, so that no tick waits for one. Use it only
/// from the thread that made it.
class MapGenerator {
public:
    using Then = std::function<void(const Result<HostedMapPtr>&)>;

    MapGenerator() = default;
    /// Cancels all orders.
    ~MapGenerator() { m_cancellation.request_stop(); }
    Q_DISABLE_COPY_MOVE(MapGenerator)

    /// Sets the host's settings for the orders that follow.
    void setSettings(const Properties& settings) { m_settings = settings; }
    /// Returns an order that has whichever of `seed` and `day` counts for the name.
    MapOrder orderFor(const QString& name, std::uint32_t seed, QDate day) const;

    /// Calls `then` later, never from within this call.
    void generate(const MapOrder& order, const Then& then);
    /// Blocks, so no tick may call it.
    static Result<HostedMapPtr> generateNow(const MapOrder& order, const Progress& progress = {});
    int pending() const { return m_worker.pending(); }

private:
    Properties m_settings;
    std::stop_source m_cancellation;
    Worker m_worker{"map generator"};
};

} // namespace fuseyard
