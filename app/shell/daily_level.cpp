#include "app/shell/daily_level.h"

#include "app/shell/local_maps.h"
#include "gamecore/generation/daily.h"

#include <QDateTime>
#include <QLocale>

namespace fuseyard {

DailyLevel::DailyLevel(LocalMaps& maps, QObject* parent) : QObject(parent), m_maps(maps) {
    show({}, {});
}

void DailyLevel::refresh() {
    const QDate today = generation::utcDateAt(QDateTime::currentSecsSinceEpoch());
    if (std::exchange(m_day, today) == today)
        return;
    show({}, tr("Being generated..."));
    const auto generate = [today](const Progress& progress) {
        return generation::dailyMap(today, progress).and_then([](const Map& map) { return buildContent(map); });
    };
    m_job.start(generate, [this, today](const Result<ContentPtr>& content) {
        if (!content) {
            show({}, tr("There is none, because %1").arg(content.error().toString()));
            return;
        }
        const QString date = QLocale().toString(today, tr("d MMMM"));
        QVariantMap record = m_maps.addUnlisted("daily:" + today.toString(Qt::ISODate), **content);
        record["date"] = date;
        show(record, tr("%1 · Difficulty %2").arg(date).arg(generation::dailyRecipe(today).difficulty));
    });
}

void DailyLevel::show(QVariantMap record, const QString& subtitle) {
    record["title"] = tr("Level of the day");
    record["subtitle"] = subtitle;
    record["thumbnail"] = record.value("thumbnail").toString();
    m_record = std::move(record);
    emit changed();
}

} // namespace fuseyard
