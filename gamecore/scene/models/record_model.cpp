#include "gamecore/scene/models/record_model.h"

#include <QSet>

#include <algorithm>

namespace fuseyard {

void RecordModel::setRecords(const QList<QVariantMap>& records) {
    const int countBefore = rowCount();
    const QVariantMap firstBefore = first();
    bool hasChanged = false;
    const auto idOf = [key = QString("id")](const QVariantMap& record) { return record.value(key).toString(); };
    QSet<QString> pendingIds;
    for (const QVariantMap& record : records)
        pendingIds << idOf(record);
    // The rows before `row` are final, and `pendingIds` holds the ids that are still to be placed. An old row whose id
    // is not pending is removed. A record that has moved up is inserted, and its old row is removed when it is reached.
    for (int row = 0; row < records.size() || row < rowCount();) {
        if (row < rowCount() && !pendingIds.contains(idOf(m_records[row]))) {
            beginRemoveRows({}, row, row);
            m_records.removeAt(row);
            endRemoveRows();
            hasChanged = true;
            continue;
        }
        pendingIds.remove(idOf(records[row]));
        if (row == rowCount() || idOf(m_records[row]) != idOf(records[row])) {
            beginInsertRows({}, row, row);
            m_records.insert(row, records[row]);
            endInsertRows();
            hasChanged = true;
        } else if (m_records[row] != records[row]) {
            m_records[row] = records[row];
            emit dataChanged(index(row), index(row));
            hasChanged = true;
        }
        ++row;
    }
    if (countBefore != rowCount())
        emit countChanged();
    if (firstBefore != first())
        emit firstChanged();
    if (hasChanged)
        emit allChanged();
}

int RecordModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_records.size());
}

QVariant RecordModel::data(const QModelIndex& index, int role) const {
    return role == Qt::UserRole ? m_records.value(index.row()) : QVariant();
}

QHash<int, QByteArray> RecordModel::roleNames() const {
    return {{Qt::UserRole, "record"}};
}

} // namespace fuseyard
