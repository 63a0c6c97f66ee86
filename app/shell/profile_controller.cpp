#include "app/shell/profile_controller.h"

#include "gamecore/rules/game.h"
#include "hostpanel/panel/records.h"

#include <QJsonArray>

namespace fuseyard {

void ProfileController::setStanding(const QString& standing) {
    m_standing = standing;
    emit changed();
}

void ProfileController::showMode(const QString& mode) {
    m_link.line().call("leaderboard", {{"mode", mode}}, [this, mode](const Result<QJsonObject>& board) {
        QList<QVariantMap> leaders;
        for (const QJsonValue leader : board.value_or(QJsonObject()).value("leaders").toArray())
            leaders << rowRecord(leader.toObject());
        m_leaders.setRecords(leaders);
        if (!board)
            setStanding(tr("Not shown: %1").arg(board.error().toString()));
        else if (m_link.accepted().role == 0)
            setStanding(tr("You are a guest. Register, and your results count here."));
        else
            m_link.line().call("profile", {}, [this, mode](const Result<QJsonObject>& profile) {
                profile ? showTotals(mode, *profile) : setStanding({});
            });
    });
}

void ProfileController::showTotals(const QString& mode, const QJsonObject& profile) {
    const Mode* rules = findMode(mode);
    for (const QJsonValue totals : profile["modes"].toArray()) {
        if (totals["mode"] != mode)
            continue;
        if (rules && rules->ranksByTime())
            return setStanding(phrase("Yours.  Matches: %1  ·  Wins: %2  ·  Finished: %3  ·  Best time: %4",
                                      totals["matches"].toInteger(), totals["wins"].toInteger(),
                                      totals["finishes"].toInteger(),
                                      rowRecord(totals.toObject()).value("best_ticks_text").toString()));
        return setStanding(phrase("Yours.  Matches: %1  ·  Wins: %2  ·  Points: %3  ·  Best: %4",
                                  totals["matches"].toInteger(), totals["wins"].toInteger(),
                                  totals["points"].toInteger(), totals["best"].toInteger()));
    }
    setStanding(tr("You have finished no match in this mode yet."));
}

void ProfileController::changePassword(const QString& password, const QString& newPassword) {
    m_link.line().call("change-password", {{"password", password}, {"new-password", newPassword}},
                       [this, newPassword](const Result<QJsonObject>& changed) {
                           if (changed)
                               m_link.setSecret(newPassword);
                           emit settled(changed ? QString() : tr("Not changed: %1").arg(changed.error().toString()));
                       });
}

void ProfileController::deleteAccount(const QString& password) {
    m_link.line().call("delete-account", {{"password", password}}, [this](const Result<QJsonObject>& deleted) {
        emit settled(deleted ? QString() : tr("Not deleted: %1").arg(deleted.error().toString()));
    });
}

} // namespace fuseyard
