#pragma once

#include "hostpanel/client/game_client.h"
#include "hostpanel/panel/record_model.h"

namespace fuseyard {

/// A player's account on the server that they are visiting, and its leaderboards.
class ProfileController : public QObject {
    Q_OBJECT
    /// {place, name, matches, wins, points, best}
    Q_PROPERTY(fuseyard::RecordModel* leaders READ leaders CONSTANT)
    /// The player's own totals in that mode, in a sentence; or why there is no list.
    Q_PROPERTY(QString standing MEMBER m_standing NOTIFY changed)

public:
    explicit ProfileController(GameClient& link, QObject* parent = nullptr) : QObject(parent), m_link(link) {}

    Q_INVOKABLE void showMode(const QString& mode);
    /// These two end with `settled`.
    Q_INVOKABLE void changePassword(const QString& password, const QString& newPassword);
    Q_INVOKABLE void deleteAccount(const QString& password);

    RecordModel* leaders() { return &m_leaders; }

signals:
    void changed();
    /// The error is empty for a success.
    void settled(const QString& error);

private:
    void setStanding(const QString& standing);
    void showTotals(const QString& mode, const QJsonObject& profile);

    GameClient& m_link;
    RecordModel m_leaders{this};
    QString m_standing;
};

} // namespace fuseyard
