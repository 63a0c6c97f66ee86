#pragma once

#include "app/play/game_runner.h"
#include "editor/editor.h"
#include "gamecore/session/trail.h"

namespace fuseyard {

/// Carries a playtest between the editor and the game: it makes the world, hands back the trail, and keeps the place
/// where play stopped.
class Playtester {
public:
    struct Start {
        ContentPtr content;
        World world;
        Trail trail;
    };

    /// `playersOf` names those who play a content.
    Result<Start> begin(const Playtest& playtest,
                        const std::function<std::vector<JoinCommand>(const Content&)>& playersOf);
    /// Tells of the map's gravest problem over the playtest, as soon as that is known.
    void warn(GameRunner& runner);
    /// From now until `end`, a change to the map's scripts reaches the running game.
    void followFiles(GameRunner& runner);
    /// Call while the runner still has the playtest's session.
    void end(const GameRunner& runner, Editor& editor);

private:
    QPointer<MapView> m_view;
    std::optional<SavedGame> m_stopped;
    QMetaObject::Connection m_following;
};

} // namespace fuseyard
