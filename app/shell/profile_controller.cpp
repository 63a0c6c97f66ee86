#include "app/shell/profile_controller.h"

#include "gamecore/rules/game.h"
#include "hostpanel/panel/records.h"

#include <QJsonArray>

namespace fuseyard {

void ProfileController::setSummary(const QString& summary) {
    m_summary = summary;
    emit changed();
}

void ProfileController::showMode(const QString& mode, const QString& period) {
    m_client.rpc().call(
        "leaderboard", {{"mode", mode}, {"period", period}}, [this, mode](const Result<QJsonObject>& board) {
            QList<QVariantMap> leaders;
            for (const QJsonValue leader : board.value_or(QJsonObject()).value("leaders").toArray())
                leaders << rowRecord(leader.toObject());
            m_leaders.setRecords(leaders);
            if (!board)
                setSummary(tr("The leaderboard cannot be shown: %1").arg(board.error().toString()));
            else if (m_client.accepted().role == 0)
                setSummary(
                    tr("You are a guest. Register an account to have your results counted for longer than tonight."));
            else
                m_client.rpc().call("profile", {}, [this, mode](const Result<QJsonObject>& profile) {
                    if (profile)
                        showTotals(mode, *profile);
                    else
                        setSummary({});
                });
        });
}

void ProfileController::showTotals(const QString& mode, const QJsonObject& profile) {
    const Mode* rules = findMode(mode);
    for (const QJsonValue totals : profile["modes"].toArray()) {
        if (totals["mode"] != mode)
            continue;
        const qint64 matches = totals["matches"].toInteger();
        const qint64 wins = totals["wins"].toInteger();
        if (rules && rules->ranksByTime()) {
            const QString bestTime = rowRecord(totals.toObject()).value("best_ticks_text").toString();
            setSummary(phrase("Your totals  ·  Matches: %1  ·  Wins: %2  ·  Finished: %3  ·  Best time: %4", matches,
                              wins, totals["finishes"].toInteger(), bestTime));
        } else {
            setSummary(phrase("Your totals  ·  Matches: %1  ·  Wins: %2  ·  Points: %3  ·  Best: %4", matches, wins,
                              totals["points"].toInteger(), totals["best"].toInteger()));
        }
        return;
    }
    setSummary(tr("You have not finished a match in this mode yet."));
}

void ProfileController::changePassword(const QString& password, const QString& newPassword) {
    m_client.rpc().call("change-password", {{"password", password}, {"new-password", newPassword}},
                        [this, newPassword](const Result<QJsonObject>& changed) {
                            if (changed)
                                m_client.setSecret(newPassword);
                            emit requestFinished(
                                changed ? QString()
                                        : tr("The password was not changed: %1").arg(changed.error().toString()));
                        });
}

void ProfileController::deleteAccount(const QString& password) {
    m_client.rpc().call("delete-account", {{"password", password}}, [this](const Result<QJsonObject>& deleted) {
        emit requestFinished(deleted ? QString()
                                     : tr("The account was not deleted: %1").arg(deleted.error().toString()));
    });
}

} // namespace fuseyard
