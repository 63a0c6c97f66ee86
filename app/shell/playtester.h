#pragma once

#include "app/play/game_runner.h"
#include "editor/editor.h"
#include "gamecore/session/movement_trail.h"

namespace fuseyard {

/// Moves a playtest between the editor and the game. It builds the world, gives the player's trail back to the editor,
/// and remembers the game at the moment when it stopped, so that it can be resumed after an edit.
class Playtester {
public:
    /// What the runner needs to begin a playtest.
    struct Start {
        ContentPtr content;
        World world;
        MovementTrail trail;
    };

    /// `playersOf` returns the players to seat in a new game.
    Result<Start> begin(const Playtest& playtest,
                        const std::function<std::vector<JoinCommand>(const Content&)>& playersOf);
    /// Returns the keys of the quick saves of the document whose playtest began last, with its present key first.
    QStringList documentKeys() const { return m_documentKeys.value(m_view->document().identity()); }
    /// Shows the map's most serious problem over the playtest, as soon as the editor has validated the map.
    void showWorstProblem(GameRunner& runner);
    /// Until `end` is called, a change to the map's scripts is loaded into the running game.
    void reloadScriptsOnChange(GameRunner& runner);
    /// Call this while the runner still has the playtest's session.
    void end(const GameRunner& runner, Editor& editor);

private:
    void noteKeyOf(const Document& document);
    Start resume(const ContentPtr& content, const SavedGame& stopped) const;
    World newWorld(const Playtest& playtest, const Content& content, std::vector<JoinCommand> players) const;

    QPointer<MapView> m_view;
    std::optional<SavedGame> m_stoppedGame;
    QHash<QUuid, QStringList> m_documentKeys; ///< By the identity of each document that was playtested.
    QMetaObject::Connection m_filesChanged;
};

} // namespace fuseyard
