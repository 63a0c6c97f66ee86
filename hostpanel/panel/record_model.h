#pragma once

#include <QAbstractListModel>

namespace fuseyard {

/// A list of records for QML, each in the role `record`. Records are told apart by their "id", so an update keeps
/// the delegates, and with them the focus and any click in progress.
class RecordModel : public QAbstractListModel {
    Q_OBJECT
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)
    /// Empty while there are no records.
    Q_PROPERTY(QVariantMap first READ first NOTIFY firstChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    void setRecords(const QList<QVariantMap>& records);
    const QList<QVariantMap>& records() const { return m_records; }

    QVariantMap first() const { return m_records.value(0); }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();
    void firstChanged();

private:
    QList<QVariantMap> m_records;
};

} // namespace fuseyard
