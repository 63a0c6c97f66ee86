#pragma once

#include <QListWidget>

#include <functional>

namespace fuseyard {

/// The AssetPicker's list of names under headings. A row's icon is made only when the row comes into view.
class AssetList final : public QListWidget {
    Q_OBJECT

public:
    using IconMaker = std::function<QIcon(const QString& name)>;

    AssetList(IconMaker makeIcon, QWidget* parent);

    /// Adds the entry for the empty name.
    void addNone(const QString& label);
    /// Adds nothing if there are no names.
    void addGroup(const QString& heading, const QStringList& names);
    /// Makes the entry of that name the current one. If there is none, it is added at the top.
    void select(const QString& name);
    /// Hides the entries that do not have all the typed words.
    void filter(const QString& typed);

signals:
    void nameSelected(const QString& name);

private:
    IconMaker m_makeIcon;
};

} // namespace fuseyard
