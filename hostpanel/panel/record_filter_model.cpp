#include "hostpanel/panel/record_filter_model.h"

namespace fuseyard {

RecordFilterModel::RecordFilterModel(QObject* parent) : QSortFilterProxyModel(parent) {
    connect(this, &RecordFilterModel::changed, this, [this] {
        sort(m_sortKey.isEmpty() ? -1 : 0);
        invalidate();
    });
}

void RecordFilterModel::setSource(RecordModel* source) {
    m_source = source;
    setSourceModel(source);
    emit changed();
}

bool RecordFilterModel::filterAcceptsRow(int row, const QModelIndex&) const {
    const QVariantMap& record = m_source->records()[row];
    return m_searchKeys.isEmpty() ||
           std::ranges::all_of(m_search.split(u' ', Qt::SkipEmptyParts), [&](const QString& word) {
               return std::ranges::any_of(m_searchKeys, [&](const QString& key) {
                   return record[key].toString().contains(word, Qt::CaseInsensitive);
               });
           });
}

bool RecordFilterModel::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const QVariant a = m_source->records()[left.row()][m_sortKey];
    const QVariant b = m_source->records()[right.row()][m_sortKey];
    const double order = a.typeId() == QMetaType::QString ? a.toString().compare(b.toString(), Qt::CaseInsensitive)
                                                          : a.toDouble() - b.toDouble();
    return order == 0 ? left.row() < right.row() : (order < 0) != m_descending;
}

} // namespace fuseyard
