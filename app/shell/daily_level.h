#pragma once

#include "editor/document/background_job.h"

#include <QDate>
#include <QVariantMap>

namespace fuseyard {

class LocalMaps;

/// The level of the day for the Play page. It is generated in the background when the page first asks for it, and again
/// when the UTC date has changed.
class DailyLevel : public QObject {
    Q_OBJECT
    /// A record as in `LocalMaps::maps`, with a `date`. Until the level is ready, it has only a title, a subtitle and
    /// no thumbnail.
    Q_PROPERTY(QVariantMap record MEMBER m_record NOTIFY changed)

public:
    /// `maps` must outlive it.
    DailyLevel(LocalMaps& maps, QObject* parent);

    /// Begins to generate today's level, unless that has been done.
    Q_INVOKABLE void refresh();

signals:
    void changed();

private:
    void show(QVariantMap record, const QString& subtitle);

    LocalMaps& m_maps;
    QDate m_day;
    QVariantMap m_record;
    BackgroundJob m_job;
};

} // namespace fuseyard
