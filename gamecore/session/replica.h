#pragma once

#include "gamecore/protocol/messages.h"
#include "gamecore/session/timeline.h"

#include <functional>

namespace fuseyard {

/// Follows a server's world a little behind, so that it can always draw between two snapshots.
class Replica final : public Session {
public:
    using Sender = std::function<void(const protocol::Message&)>;

    /// Null when `firstSnapshot` is damaged.
    static std::shared_ptr<Replica> begin(ContentPtr content, PlayerId player, bool cheats,
                                          const QByteArray& firstSnapshot, Sender send);

    Replica(ContentPtr content, PlayerId player, bool cheats, const World& first, Sender send);

    /// False when the snapshot is damaged.
    [[nodiscard]] bool receive(const QByteArray& snapshot);
    const World& newest() const { return m_timeline.newest(); }
    /// Sends nothing from now on. The view may keep the replica after its connection has gone.
    void detach();

    const Content& content() const override { return *m_content; }
    std::vector<PlayerId> localPlayers() const override { return {m_player}; }
    Events tick(std::span<const Actions> held) override;
    Frame frame() const override { return m_timeline.frame(); }
    bool mayCheat() const override { return m_cheats; }
    void cheat(Cheat cheat) override { m_send(protocol::UseCheat{static_cast<int>(cheat)}); }
    Recording recording() const override { return m_recorder.recording(newest()); }

private:
    ContentPtr m_content;
    PlayerId m_player;
    bool m_cheats;
    Sender m_send;
    Timeline m_timeline;
    Recorder m_recorder;
    Actions m_sent = Actions::None;
};

} // namespace fuseyard
