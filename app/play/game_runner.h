#pragma once

#include "app/audio/speaker.h"
#include "app/play/career_keeper.h"
#include "app/play/hud.h"
#include "app/play/playback_control.h"
#include "app/play/player_controls.h"
#include "gamecore/session/local_session.h"
#include "gamecore/session/trail.h"
#include "hostpanel/net/ticker.h"

namespace fuseyard {

/// Runs the session that is on screen: it feeds it the controls sixty times a second, and hands what happens to the
/// view, the HUD and the speaker. The menus over the game call it.
class GameRunner : public QObject {
    Q_OBJECT
    Q_PROPERTY(fuseyard::Hud* hud READ hud CONSTANT)
    Q_PROPERTY(fuseyard::Library* library READ library CONSTANT)
    Q_PROPERTY(Kind kind READ kind NOTIFY began)
    Q_PROPERTY(bool runsHere READ runsHere NOTIFY began)
    Q_PROPERTY(bool mayCheat READ mayCheat NOTIFY began)
    Q_PROPERTY(bool hasCareer READ hasCareer NOTIFY hasCareerChanged)
    Q_PROPERTY(QStringList cheatNames READ cheatNames CONSTANT)
    Q_PROPERTY(QVariantList keys READ keys NOTIFY overlayChanged)
    Q_PROPERTY(Overlay overlay READ overlay WRITE setOverlay NOTIFY overlayChanged)
    Q_PROPERTY(fuseyard::PlaybackControl* pace READ pace CONSTANT)
    Q_PROPERTY(bool hitboxes READ hitboxes WRITE setHitboxes NOTIFY hitboxesChanged)

public:
    enum Kind { Alone, Playtest, Online, Watching };
    Q_ENUM(Kind)
    /// What lies over the game and has the keyboard. Any of them holds up a game that runs here.
    enum Overlay { NoOverlay, Menu, Help, Saves, Settings, Results, Chat, CareerSheet };
    Q_ENUM(Overlay)

    /// The arguments must outlive the runner.
    GameRunner(GameView& view, const KeyBindings& bindings, Gamepads& pads, Library& library,
               QObject* parent = nullptr);

    /// A playtest goes on with `trail`.
    void play(ContentPtr content, World world, Kind kind, Trail trail = {});
    /// A guest's career is kept here, and an account's by its server.
    void follow(std::shared_ptr<Session> replica, bool asGuest);
    void watch(Recording recording);
    void stop();

    /// Null while no game is on.
    const Session* session() const { return m_session.get(); }
    Keyboard& keyboard() { return m_controls.keyboard(); }
    audio::Speaker& speaker() { return m_speaker; }
    bool isBound(const KeyPress& key) const { return m_session && m_controls.isBound(key, *m_session->content().game); }
    void cheat(Cheat cheat);

    /// On a button of the map's scripts.
    Q_INVOKABLE void click(const QString& element);
    /// One that needs no place.
    Q_INVOKABLE void order(const QString& name) { give({name}); }
    /// Whether the player keeps something from this mode, and so has a sheet of it.
    bool hasCareer() const { return m_career.hasCareer(); }
    Q_INVOKABLE void restart();
    Q_INVOKABLE void save(const QString& name);
    Q_INVOKABLE void load(const QString& path);
    Q_INVOKABLE void saveRecording();
    void quickSave();
    void quickLoad();

    Hud* hud() { return &m_hud; }
    Library* library() { return &m_library; }
    Kind kind() const { return m_kind; }
    bool runsHere() const { return m_kind == Alone || m_kind == Playtest; }
    static QStringList cheatNames();
    bool mayCheat() const { return m_session && m_session->mayCheat(); }
    QVariantList keys() const { return m_session ? m_controls.keyRecords(*m_session) : QVariantList(); }
    Overlay overlay() const { return m_overlay; }
    void setOverlay(Overlay overlay);

    const Trail& trail() const { return m_trail; }
    bool hitboxes() const { return m_hitboxes; }
    void setHitboxes(bool shown);
    /// Pauses, or when paused already, lets one tick pass.
    Q_INVOKABLE void stepOneTick();
    PlaybackControl* pace() { return &m_pace; }

signals:
    void began();
    void overlayChanged();
    void hitboxesChanged();
    void hasCareerChanged();
    /// A line to show for a moment.
    void noticed(const QString& text);
    void leaveRequested();
    /// From the scripts of a game that runs here.
    void remarked(const fuseyard::ScriptLogLine& logLine);

private:
    void begin(std::shared_ptr<Session> session, Kind kind, bool keepsCareer = false);
    void advance(int ticks);
    void tickOnce();
    void present(double seconds);
    /// Null for a spectator.
    const Entity* ownPlayer() const;
    void give(const OrderCommand& order);
    void followCareer();
    void passOnRemarks();
    void cut();

    GameView& m_view;
    Library& m_library;
    Hud m_hud{this};
    audio::Speaker m_speaker{this};
    PlayerControls m_controls;
    PlaybackControl m_pace{this};
    /// After a longer stall, such as a suspended laptop, the game goes on from where it was.
    Ticker m_ticker{ticksPerSecond / 2, this};
    std::shared_ptr<Session> m_session;
    Kind m_kind = Alone;
    Overlay m_overlay = NoOverlay;
    Trail m_trail;
    CareerKeeper m_career;
    bool m_hitboxes = false;
    int m_ticksSinceEnd = 0;
    int m_musicLevel = -1;
};

} // namespace fuseyard
