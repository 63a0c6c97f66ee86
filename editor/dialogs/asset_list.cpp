#include "editor/dialogs/asset_list.h"

#include "editor/widgets/search.h"

#include <optional>

namespace fuseyard {
namespace {

/// A row that stands for a name. Headings are plain items.
class AssetItem final : public QListWidgetItem {
public:
    AssetItem(const QString& label, const QString& name, const AssetList::IconMaker& makeIcon)
        : QListWidgetItem(label, nullptr, UserType), m_name(name), m_makeIcon(makeIcon) {}

    const QString& name() const { return m_name; }

    QVariant data(int role) const override {
        if (role != Qt::DecorationRole)
            return QListWidgetItem::data(role);
        if (!m_icon)
            m_icon = m_makeIcon(m_name);
        return *m_icon;
    }

private:
    QString m_name;
    const AssetList::IconMaker& m_makeIcon;
    mutable std::optional<QIcon> m_icon;
};

const AssetItem* asAsset(const QListWidgetItem* item) {
    return item && item->type() == QListWidgetItem::UserType ? static_cast<const AssetItem*>(item) : nullptr;
}

} // namespace

AssetList::AssetList(IconMaker makeIcon, QWidget* parent) : QListWidget(parent), m_makeIcon(std::move(makeIcon)) {
    constexpr int iconSide = 28;
    setIconSize({iconSide, iconSide});
    // Otherwise the layout would ask every row for its icon.
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideMiddle);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (const AssetItem* asset = asAsset(item))
            emit nameSelected(asset->name());
    });
}

void AssetList::addNone(const QString& label) {
    addItem(new AssetItem(label, {}, m_makeIcon));
}

void AssetList::addGroup(const QString& heading, const QStringList& names) {
    if (names.isEmpty())
        return;
    auto* title = new QListWidgetItem(heading, this);
    title->setFlags(Qt::NoItemFlags);
    title->setForeground(palette().link());
    title->setSizeHint(iconSize() + QSize(0, 4));
    for (const QString& name : names)
        addItem(new AssetItem(name, name, m_makeIcon));
}

void AssetList::select(const QString& name) {
    int row = 0;
    while (row < count() && !(asAsset(item(row)) && asAsset(item(row))->name() == name))
        ++row;
    if (row == count()) {
        row = 0;
        insertItem(row, new AssetItem(name, name, m_makeIcon));
    }
    if (row == currentRow())
        emit nameSelected(name);
    else
        setCurrentRow(row);
}

void AssetList::filter(const QString& typed) {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < count(); ++row) {
        const bool matches = asAsset(item(row)) && matchesSearch(item(row)->text(), typed);
        item(row)->setHidden(!matches && !typed.isEmpty());
        if (matches && !first)
            first = item(row);
    }
    if (first && (!currentItem() || currentItem()->isHidden()))
        setCurrentItem(first);
}

} // namespace fuseyard
