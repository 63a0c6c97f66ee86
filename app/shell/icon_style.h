#pragma once

#include <QProxyStyle>

namespace fuseyard {

/// Fusion with the program's own icons in message boxes and file dialogs. Its own are small, coarse bitmaps.
class IconStyle final : public QProxyStyle {
public:
    IconStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace fuseyard
