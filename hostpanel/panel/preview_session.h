#pragma once

#include "gamecore/session/session.h"
#include "hostpanel/panel/match_previews.h"

namespace fuseyard {

/// A session that shows the previews of a match, and never advances by itself. Its local player is the one whom the
/// camera is to follow.
class PreviewSession final : public Session {
public:
    explicit PreviewSession(const MatchPreviews::Preview& first) : m_earlier(first.world), m_latest(first) {}

    /// `next` must have the same content.
    void add(const MatchPreviews::Preview& next) {
        Q_ASSERT(next.content == m_latest.content);
        m_earlier = std::exchange(m_latest, next).world;
    }
    /// Returns the steps that lie between the last two previews.
    int stepsBetween() const { return m_latest.world.steps - m_earlier.steps; }
    /// With 0 it shows the preview before the latest, and with 1 the latest.
    void setBlend(double blend) { m_blend = blend; }
    /// With 0, it follows nobody.
    void follow(PlayerId player) { m_followed = player; }

    const Content& content() const override { return *m_latest.content; }
    std::vector<PlayerId> localPlayers() const override {
        return m_followed == 0 ? std::vector<PlayerId>() : std::vector{m_followed};
    }
    Events tick(std::span<const Controls>) override { return {}; }
    Frame frame() const override { return {m_earlier, m_latest.world, m_blend}; }
    Recording recording() const override {
        return Recorder(m_latest.content, m_latest.world, 0, Recorder::Source::Snapshots).recording(m_latest.world);
    }

private:
    World m_earlier;
    MatchPreviews::Preview m_latest;
    double m_blend = 1;
    PlayerId m_followed = 0;
};

} // namespace fuseyard
