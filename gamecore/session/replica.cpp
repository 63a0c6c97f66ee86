#include "gamecore/session/replica.h"

#include "gamecore/replay/snapshot.h"

#include <algorithm>

namespace fuseyard {

std::shared_ptr<Replica> Replica::begin(ContentPtr content, PlayerId player, bool cheats,
                                        const QByteArray& firstSnapshot, Sender send) {
    World world = blankWorld(*content);
    if (!applySnapshot(world, firstSnapshot))
        return nullptr;
    return std::make_shared<Replica>(std::move(content), player, cheats, world, std::move(send));
}

Replica::Replica(ContentPtr content, PlayerId player, bool cheats, const World& first, Sender send)
    : m_content(std::move(content)), m_player(player), m_cheats(cheats), m_send(std::move(send)), m_timeline(first),
      m_recorder(m_content, first, player, Recorder::Source::Snapshots) {}

bool Replica::receive(const QByteArray& snapshot) {
    World world = newest();
    auto events = applySnapshot(world, snapshot);
    if (!events)
        return false;
    m_recorder.addSnapshot(world, *events);
    m_timeline.push(std::move(world), *std::move(events));
    return true;
}

void Replica::detach() {
    m_send = [](const protocol::Message&) {};
}

Events Replica::tick(std::span<const Actions> held) {
    const Actions now = held.empty() ? Actions::None : held.front();
    if (std::exchange(m_sent, now) != now)
        m_send(protocol::Input{now});

    // The playhead runs a little fast or slow to keep its distance, and jumps only after a stall.
    constexpr double wantedLag = stepsPerSnapshot + 0.5;
    constexpr double longestLag = 20;
    const double lag = newest().steps - (m_timeline.playhead() + 1);
    const double correction = lag > longestLag ? lag - wantedLag : std::clamp((lag - wantedLag) * 0.05, -0.1, 0.25);
    return m_timeline.advanceTo(m_timeline.playhead() + 1 + correction);
}

} // namespace fuseyard
