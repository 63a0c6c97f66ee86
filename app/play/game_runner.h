#pragma once

#include "app/audio/game_audio.h"
#include "app/play/auto_save.h"
#include "app/play/career_tracker.h"
#include "app/play/frame_timer.h"
#include "app/play/ghost_control.h"
#include "app/play/hud.h"
#include "app/play/playback_control.h"
#include "app/play/player_controls.h"
#include "app/play/save_controller.h"
#include "gamecore/session/local_session.h"
#include "gamecore/session/movement_trail.h"

namespace fuseyard {

/// Runs the session that is on screen. Sixty times a second it feeds the controls to the session, and passes what
/// happens to the view, the HUD and the audio. The QML menus over the game call it.
class GameRunner : public QObject {
    Q_OBJECT
    Q_PROPERTY(fuseyard::Hud* hud READ hud CONSTANT)
    Q_PROPERTY(fuseyard::SaveController* saves READ saves CONSTANT)
    Q_PROPERTY(fuseyard::AutoSave* autoSave READ autoSave CONSTANT)
    Q_PROPERTY(fuseyard::GhostControl* ghosts READ ghosts CONSTANT)
    Q_PROPERTY(Kind kind READ kind NOTIFY started)
    Q_PROPERTY(bool isLocal READ isLocal NOTIFY started)
    Q_PROPERTY(bool returnsToEditor READ returnsToEditor NOTIFY started)
    Q_PROPERTY(QString caption READ caption NOTIFY started)
    Q_PROPERTY(int barHeight READ barHeight NOTIFY started)
    Q_PROPERTY(bool mayCheat READ mayCheat NOTIFY started)
    Q_PROPERTY(bool hasCareer READ hasCareer NOTIFY hasCareerChanged)
    Q_PROPERTY(QStringList cheatNames READ cheatNames CONSTANT)
    Q_PROPERTY(QVariantList keys READ keys NOTIFY overlayChanged)
    Q_PROPERTY(QStringList tips READ tips NOTIFY started)
    Q_PROPERTY(Overlay overlay READ overlay WRITE setOverlay NOTIFY overlayChanged)
    Q_PROPERTY(fuseyard::PlaybackControl* playback READ playback CONSTANT)
    Q_PROPERTY(bool hitboxes READ hitboxes WRITE setHitboxes NOTIFY hitboxesChanged)

public:
    enum Kind { Offline, Playtest, Online, Replay };
    Q_ENUM(Kind)
    /// The screen that lies over the game and has the keyboard. GameOverlay.qml lists them in the same order.
    enum Overlay { NoOverlay, Menu, Help, Saves, Settings, Results, Chat, CareerSheet, ProgressQuestion, Ghosts };
    Q_ENUM(Overlay)

    /// How a recording is presented.
    struct ReplayOptions {
        QString caption; ///< It says what the recording shows, and may be empty.
        bool returnsToEditor;
    };

    /// The arguments must outlive the runner.
    GameRunner(GameView& view, const KeyBindings& bindings, Gamepads& pads, PlayerStorage& storage,
               QObject* parent = nullptr);

    /// Runs a game on this computer. A resumed playtest passes the `trail` that it has drawn so far.
    void play(ContentPtr content, World world, Kind kind, MovementTrail trail = {});
    /// Shows a match that a server runs. `replica` is the only link to the network. A guest's career is stored on this
    /// computer, and an account's career by the server.
    void playOnline(std::shared_ptr<Session> replica, bool asGuest);
    void watch(Recording recording, ReplayOptions options);
    /// Shows the level's title card, if the mode has any, without holding the game up. The first input takes it away.
    void previewTitleCard();
    /// Sets what is done to the new world when a playtest starts again.
    void setPlaytestSetup(std::function<void(const Content&, World&)> setup) { m_playtestSetup = std::move(setup); }
    void stop();

    /// Returns null while no game is running.
    const Session* session() const { return m_session.get(); }
    Keyboard& keyboard() { return m_controls.keyboard(); }
    audio::GameAudio& gameAudio() { return m_audio; }
    bool isBound(const KeyPress& key) const { return m_session && m_controls.isBound(key, *m_session->content().game); }
    void cheat(Cheat cheat);

    /// Clicks a button that a script has put on the HUD.
    Q_INVOKABLE void click(const QString& element);
    /// Sends an order that needs no target cell, such as raising a skill.
    Q_INVOKABLE void order(const QString& name) { sendOrder({name}); }
    /// Returns whether the player keeps progress in this mode, and so has a skills screen.
    bool hasCareer() const { return m_career.hasCareer(); }
    Q_INVOKABLE void restart();
    /// Lets a local game that was lost go on from the level that the players reached.
    Q_INVOKABLE void continueMatch();
    /// Shows a line of text over the game for a moment.
    void showNotice(const QString& text) { emit noticeRaised(text); }

    Hud* hud() { return &m_hud; }
    SaveController* saves() { return &m_saves; }
    GhostControl* ghosts() { return &m_ghosts; }
    AutoSave* autoSave() { return &m_autoSave; }
    Kind kind() const { return m_kind; }
    /// Returns whether the simulation runs on this computer, so that it can be paused, saved and restarted.
    bool isLocal() const { return m_kind == Offline || m_kind == Playtest; }
    /// Returns whether the game was started from the editor, to which Esc then leads back.
    bool returnsToEditor() const { return m_kind == Playtest || (m_kind == Replay && m_replay.returnsToEditor); }
    QString caption() const { return m_kind == Replay ? m_replay.caption : QString(); }
    /// Returns how many pixels at the bottom of the page belong to the controls of a replay, and not to the level.
    int barHeight() const;
    static QStringList cheatNames();
    bool mayCheat() const { return m_session && m_session->mayCheat(); }
    QVariantList keys() const { return m_session ? m_controls.keyRecords(*m_session) : QVariantList(); }
    QStringList tips() const;
    Overlay overlay() const { return m_overlay; }
    void setOverlay(Overlay overlay);

    const MovementTrail& trail() const { return m_trail; }
    bool hitboxes() const { return m_hitboxes; }
    void setHitboxes(bool shown);
    /// Pauses the game. If it is already paused, advances it by one tick.
    Q_INVOKABLE void stepOneTick();
    PlaybackControl* playback() { return &m_playback; }

signals:
    void started();
    void overlayChanged();
    void hitboxesChanged();
    void hasCareerChanged();
    void noticeRaised(const QString& text);
    void leaveRequested();
    /// A script of a local game has logged a line.
    void scriptLogged(const fuseyard::ScriptLogLine& logLine);

private:
    void begin(std::shared_ptr<Session> session, Kind kind, bool storesCareer = false);
    void advance(int ticks);
    bool isSuspended() const;
    void updateResultsOverlay(int ticks);
    void tickOnce();
    void present(double seconds);
    /// Returns the first local player, or null for a spectator.
    const Entity* ownPlayer() const;
    void sendOrder(const OrderCommand& order);
    void updateCareer();
    void forwardScriptLog();
    /// Shows the session as it is now, and drops the effects and HUD lines from before.
    void resetPresentation();

    GameView& m_view;
    PlayerStorage& m_storage;
    Hud m_hud{this};
    audio::GameAudio m_audio;
    PlayerControls m_controls;
    PlaybackControl m_playback{this};
    SaveController m_saves;
    AutoSave m_autoSave;
    GhostControl m_ghosts;
    FrameTimer m_frameTimer{[this](int ticks) { advance(ticks); }};
    std::shared_ptr<Session> m_session;
    Kind m_kind = Offline;
    ReplayOptions m_replay{{}, false};
    Overlay m_overlay = NoOverlay;
    MovementTrail m_trail;
    std::function<void(const Content&, World&)> m_playtestSetup;
    CareerTracker m_career;
    bool m_hitboxes = false;
    int m_ticksSinceEnd = 0;
    int m_titleCardTicksLeft = 0;
    int m_musicLevel = -1;
};

} // namespace fuseyard
