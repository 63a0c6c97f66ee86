#pragma once

#include <QObject>

class QWidget;

namespace fuseyard {

/// Makes the letter shortcuts of a window's menus work under a layout that has no Latin letters, such as Russian.
/// Such a key then counts as the letter that a US keyboard has in its place, unless a text field takes it.
class LatinShortcuts final : public QObject {
public:
    /// The window becomes the owner of this object.
    explicit LatinShortcuts(QWidget& window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_window;
};

} // namespace fuseyard
