#pragma once

#include "gamecore/scene/models/record_model.h"
#include "hostpanel/client/game_client.h"

namespace fuseyard {

/// The model of the player's account on the server that they are connected to, and of its leaderboards.
class ProfileController : public QObject {
    Q_OBJECT
    /// Records of {place, name, matches, wins, points, best} for the mode given to `showMode`.
    Q_PROPERTY(fuseyard::RecordModel* leaders READ leaders CONSTANT)
    /// A line with the player's own totals in that mode, or the reason why there are none.
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)

public:
    explicit ProfileController(GameClient& client, QObject* parent = nullptr) : QObject(parent), m_client(client) {}

    Q_INVOKABLE void showMode(const QString& mode, const QString& period);
    /// These two signal `requestFinished` when the server has answered.
    Q_INVOKABLE void changePassword(const QString& password, const QString& newPassword);
    Q_INVOKABLE void deleteAccount(const QString& password);

    RecordModel* leaders() { return &m_leaders; }

signals:
    void changed();
    /// `error` is empty if the request succeeded.
    void requestFinished(const QString& error);

private:
    void setSummary(const QString& summary);
    void showTotals(const QString& mode, const QJsonObject& profile);

    GameClient& m_client;
    RecordModel m_leaders{this};
    QString m_summary;
};

} // namespace fuseyard
