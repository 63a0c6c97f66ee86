#pragma once

#include "app/play/ghost_store.h"
#include "gamecore/scene/game_visuals.h"
#include "gamecore/scene/models/record_model.h"
#include "gamecore/session/ghost_race.h"
#include "gamecore/session/session.h"

namespace fuseyard {

/// The records of the race that is on screen. It keeps the local players' best runs, lets them choose a ghost, and
/// compares the first of them with it.
class GhostControl : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool isRace READ isRace NOTIFY changed)
    /// The best times, as records of {id, place, name, time, own, chosen}.
    Q_PROPERTY(fuseyard::RecordModel* times READ times CONSTANT)
    /// The ghost on the track, as {name, time, progress}. It is empty if there is none.
    Q_PROPERTY(QVariantMap rival MEMBER m_rival NOTIFY rivalChanged)
    /// The splits that the player has passed, as records of {id, text, difference, ahead}.
    Q_PROPERTY(fuseyard::RecordModel* splits READ splits CONSTANT)
    /// How a finished run compares with the player's best. It is empty until then.
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY changed)

public:
    /// A time in a server's records.
    struct ServerTime {
        QString name;
        Tick ticks = 0;
    };
    /// Asks the server for a runner's ghost, which is to be given to `add`.
    using Fetch = std::function<void(const QString& name)>;

    /// `store` must outlive it.
    GhostControl(const GhostStore& store, QObject* parent) : QObject(parent), m_store(store) {}

    /// Follows a session until the next call. With null, or with a session that is no race, it does nothing.
    void follow(std::shared_ptr<const Session> session);
    /// Call it after each tick of the session.
    void update();
    std::vector<Sprite> sprites() const;

    bool isRace() const { return m_session != nullptr; }
    const QString& course() const { return m_course; }
    void setServerTimes(std::vector<ServerTime> times, Fetch fetch);
    /// Keeps someone else's ghost, and races against it whenever its course is played.
    Result<> add(const Ghost& ghost);

    /// An empty id races against nobody.
    Q_INVOKABLE void choose(const QString& id);
    /// Signals `exportRequested` with the best run that was made here.
    Q_INVOKABLE void exportOwn();

    RecordModel* times() { return &m_times; }
    RecordModel* splits() { return &m_splits; }

signals:
    void changed();
    void rivalChanged();
    void importRequested();
    void exportRequested(const QString& name, const QByteArray& file);
    void storingFailed(const fuseyard::Diagnostic& error);

private:
    /// A row of `times`.
    struct Time {
        QString id;
        QString name;
        Tick ticks = 0;
        bool own = false;
        const Ghost* ghost = nullptr; ///< It is null while only the server has it.
    };

    std::vector<Time> allTimes() const;
    void showTimes();
    void applyChoice();
    void keepFinishedRuns();
    void showRace();

    const GhostStore& m_store;
    std::shared_ptr<const Session> m_session;
    QString m_course;
    std::vector<GhostStore::Entry> m_stored;
    std::vector<ServerTime> m_serverTimes;
    Fetch m_fetch;
    std::map<QString, QString> m_choices; ///< The id that the player has chosen, by course.
    QString m_rivalId;
    std::optional<GhostRace> m_race;
    GhostTracker m_tracker;
    std::vector<PlayerId> m_running; ///< The local players who have yet to finish.
    RecordModel m_times{this};
    RecordModel m_splits{this};
    QVariantMap m_rival;
    QString m_verdict;
};

} // namespace fuseyard
