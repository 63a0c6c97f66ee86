#include "app/shell/theme.h"

#include "app/shell/icon_style.h"
#include "gamecore/formats/storage/files.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace fuseyard {
namespace {

/// The colours of one palette role in the two themes.
struct RoleColours {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr std::array roleColours{
    RoleColours{QPalette::Window, 0x221c35, 0xf3f0f9},
    RoleColours{QPalette::WindowText, 0xf3effb, 0x221c35},
    RoleColours{QPalette::Base, 0x191428, 0xffffff},
    RoleColours{QPalette::AlternateBase, 0x2d2745, 0xffffff},
    RoleColours{QPalette::Text, 0xf3effb, 0x221c35},
    RoleColours{QPalette::PlaceholderText, 0xaaa6c8, 0x625d80},
    RoleColours{QPalette::Button, 0x3d3a5c, 0xe3def0},
    RoleColours{QPalette::ButtonText, 0xf3effb, 0x221c35},
    RoleColours{QPalette::Light, 0x565180, 0xffffff},
    RoleColours{QPalette::Midlight, 0x4b4770, 0xd5cee8},
    RoleColours{QPalette::Mid, 0x3d3a5c, 0xcbc4df},
    RoleColours{QPalette::Dark, 0x131020, 0xd9d4e6},
    RoleColours{QPalette::Shadow, 0x0c0a14, 0x9a93b3},
    RoleColours{QPalette::Highlight, 0xffc93c, 0x6d43d6},
    RoleColours{QPalette::HighlightedText, 0x221c35, 0xffffff},
    RoleColours{QPalette::Link, 0xffc93c, 0x6d43d6},
    RoleColours{QPalette::ToolTipBase, 0x3d3a5c, 0xffffff},
    RoleColours{QPalette::ToolTipText, 0xf3effb, 0x221c35},
};

} // namespace

void applyTheme(bool dark) {
    QPalette palette;
    for (const RoleColours& role : roleColours)
        palette.setColor(role.role, dark ? role.dark : role.light);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, dark ? 0x6b6790 : 0xa39dbb);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);

    // A style sheet reads the palette once, when it is set.
    qApp->setStyleSheet({});
    QApplication::setStyle(new IconStyle);
    QApplication::setFont(font);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    qApp->setStyleSheet(readFile(":/theme.qss").value_or(QByteArray()));
}

} // namespace fuseyard
