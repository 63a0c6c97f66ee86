#pragma once

#include <QAbstractListModel>

namespace fuseyard {

/// A list model for QML whose rows are records, which a delegate reads from the role `record`. Records are identified
/// by their "id". An update therefore keeps the delegates, and with them the focus and any click in progress.
class RecordModel : public QAbstractListModel {
    Q_OBJECT
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)
    /// The first record, or an empty one if the list is empty.
    Q_PROPERTY(QVariantMap first READ first NOTIFY firstChanged)
    /// All records, for QML that is not a view of them.
    Q_PROPERTY(QVariantList all READ all NOTIFY allChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    /// Replaces the records, and signals only the rows that were removed, inserted or changed.
    void setRecords(const QList<QVariantMap>& records);
    const QList<QVariantMap>& records() const { return m_records; }

    QVariantList all() const { return {m_records.begin(), m_records.end()}; }
    QVariantMap first() const { return m_records.value(0); }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();
    void firstChanged();
    void allChanged();

private:
    QList<QVariantMap> m_records;
};

} // namespace fuseyard
