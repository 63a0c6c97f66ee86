#pragma once

#include "hostpanel/panel/record_model.h"

#include <QSortFilterProxyModel>

namespace fuseyard {

/// The records of a model that hold some words, in the order of one of their keys.
class RecordView : public QSortFilterProxyModel {
    Q_OBJECT
    Q_PROPERTY(fuseyard::RecordModel* source MEMBER m_source WRITE setSource NOTIFY changed)
    /// Each of its words must be in one of the `searched` keys.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY changed)
    Q_PROPERTY(QStringList searched MEMBER m_searched NOTIFY changed)
    /// Empty for the model's own order.
    Q_PROPERTY(QString sortKey MEMBER m_sortKey NOTIFY changed)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY changed)

public:
    explicit RecordView(QObject* parent = nullptr);

    void setSource(RecordModel* source);

signals:
    void changed();

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    RecordModel* m_source = nullptr;
    QString m_search;
    QStringList m_searched;
    QString m_sortKey;
    bool m_descending = false;
};

} // namespace fuseyard
