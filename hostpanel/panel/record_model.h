#pragma once

#include <QAbstractListModel>

namespace fuseyard {

/// A list of records for QML, each in the role `record`. Records are told apart by their "id", so an update keeps
/// the delegates, and with them the focus and any click in progress.
class RecordModel : public QAbstractListModel {
    Q_OBJECT
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    void setRecords(const QList<QVariantMap>& records);
    const QList<QVariantMap>& records() const { return m_records; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    QList<QVariantMap> m_records;
};

} // namespace fuseyard
