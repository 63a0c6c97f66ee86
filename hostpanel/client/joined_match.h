#pragma once

#include "gamecore/protocol/game_messages.h"
#include "gamecore/session/replica.h"

namespace fuseyard {

/// What a client knows about the match that it is in: the summary, the content, the newest world, and the replica that
/// shows it. It sends nothing itself.
class JoinedMatch {
public:
    const protocol::MatchSummary& summary() const { return m_entered.match; }
    PlayerId player() const { return m_entered.player; }
    const protocol::Finish& finish() const { return m_finish; }
    const ContentPtr& content() const { return m_content; }
    const World& world() const { return m_world; }
    const std::shared_ptr<Replica>& replica() const { return m_replica; }
    /// Returns whether the server's summary shows the local player as ready.
    bool isReady() const;

    /// Returns whether `entered` describes this same game, still in progress, as it does after a reconnection.
    bool isContinuedBy(const protocol::Entered& entered) const;
    void setEntered(const protocol::Entered& entered) { m_entered = entered; }
    /// Forgets the finish if the game is in play again, because it was continued.
    void setSummary(const protocol::MatchSummary& summary);
    void setFinish(const protocol::Finish& finish);
    /// Builds the content from the match's map, with the mode and the settings that the server named.
    Result<> loadContent(const Map& map);

    /// Applies a snapshot to the world and to the replica. Returns false if it is damaged. The content must be loaded.
    [[nodiscard]] bool applyState(const protocol::State& state);
    /// Returns whether the next snapshot will be encoded against a blank world.
    bool awaitsFirstState() const { return m_awaitsFirstState; }
    /// Call this when the connection is lost, because a new one starts again from a blank world.
    void expectFirstState() { m_awaitsFirstState = true; }
    /// Makes the replica, which starts from the newest world.
    void createReplica(Replica::Config config);

    /// Forgets the match. A view may keep the replica, which then sends nothing more.
    void clear();

private:
    protocol::Entered m_entered;
    protocol::Finish m_finish;
    ContentPtr m_content;
    World m_world;
    bool m_awaitsFirstState = true;
    std::shared_ptr<Replica> m_replica;
};

} // namespace fuseyard
