#pragma once

#include "gamecore/scene/models/record_model.h"

#include <QSortFilterProxyModel>

namespace fuseyard {

/// Filters the records of a `RecordModel` by search words, and sorts them by one of their keys.
class RecordFilterModel : public QSortFilterProxyModel {
    Q_OBJECT
    Q_PROPERTY(fuseyard::RecordModel* source MEMBER m_source WRITE setSource NOTIFY changed)
    /// A record is shown if each word of this text occurs in the value of one of the `searchKeys`.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY changed)
    Q_PROPERTY(QStringList searchKeys MEMBER m_searchKeys NOTIFY changed)
    /// If this is empty, the source's order is kept.
    Q_PROPERTY(QString sortKey MEMBER m_sortKey NOTIFY changed)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY changed)

public:
    explicit RecordFilterModel(QObject* parent = nullptr);

    void setSource(RecordModel* source);

signals:
    void changed();

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    RecordModel* m_source = nullptr;
    QString m_search;
    QStringList m_searchKeys;
    QString m_sortKey;
    bool m_descending = false;
};

} // namespace fuseyard
