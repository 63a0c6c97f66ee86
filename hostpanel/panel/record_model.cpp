#include "hostpanel/panel/record_model.h"

#include <algorithm>

namespace fuseyard {

void RecordModel::setRecords(const QList<QVariantMap>& records) {
    const int before = rowCount();
    const QVariantMap firstBefore = first();
    for (int row = 0; row < records.size() || row < rowCount();) {
        const auto isHere = [&](const QVariantMap& record) { return record.value("id") == m_records[row].value("id"); };
        const auto toCome = records.begin() + std::min<qsizetype>(row, records.size());
        if (row < rowCount() && std::none_of(toCome, records.end(), isHere)) {
            beginRemoveRows({}, row, row);
            m_records.removeAt(row);
            endRemoveRows();
            continue;
        }
        if (row == rowCount() || !isHere(records[row])) {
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
