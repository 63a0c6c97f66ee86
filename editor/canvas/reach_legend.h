#pragma once

#include "editor/canvas/reach_shading.h"

#include <QWidget>

namespace fuseyard {

/// One line that names the tints of a level's reach shading. Where room is short it cuts the names, and their tool tips
/// give them whole. Clicking an unlock goes to it.
class ReachLegend final : public QWidget {
    Q_OBJECT

public:
    /// A swatch and its name.
    struct Entry {
        Tint tint;
        QString label;
        Box place = {}; ///< It is empty unless the entry is an unlock.
    };

    explicit ReachLegend(QWidget* parent = nullptr);

    /// Null stands for a level that has no shading.
    void setShading(const ReachShading* shading);
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Returns where each entry is, in pixels.
    std::vector<QRect> entryBoxes() const;

signals:
    void unlockChosen(const fuseyard::Box& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Returns null if no entry is there.
    const Entry* entryAt(QPoint point) const;

    std::vector<Entry> m_entries;
};

} // namespace fuseyard
