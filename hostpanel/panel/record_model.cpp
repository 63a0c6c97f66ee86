#include "hostpanel/panel/record_model.h"

#include <QSet>

#include <algorithm>

namespace fuseyard {

void RecordModel::setRecords(const QList<QVariantMap>& records) {
    const int before = rowCount();
    const QVariantMap firstBefore = first();
    const auto idOf = [key = QString("id")](const QVariantMap& record) { return record.value(key).toString(); };
    QSet<QString> toCome;
    for (const QVariantMap& record : records)
        toCome << idOf(record);
    for (int row = 0; row < records.size() || row < rowCount();) {
        if (row < rowCount() && !toCome.contains(idOf(m_records[row]))) {
            beginRemoveRows({}, row, row);
            m_records.removeAt(row);
            endRemoveRows();
            continue;
        }
        toCome.remove(idOf(records[row]));
        if (row == rowCount() || idOf(m_records[row]) != idOf(records[row])) {
            beginInsertRows({}, row, row);
            m_records.insert(row, records[row]);
            endInsertRows();
        } else if (std::exchange(m_records[row], records[row]) != records[row]) {
            emit dataChanged(index(row), index(row));
        }
        ++row;
    }
    if (before != rowCount())
        emit countChanged();
    if (firstBefore != first())
        emit firstChanged();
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
