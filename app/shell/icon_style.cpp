#include "app/shell/icon_style.h"

#include "editor/widgets/icons.h"

#include <QApplication>

#include <map>

namespace fuseyard {
namespace {

QIcon messageIcon(const char* name, const QColor& colour) {
    constexpr QSize largest(192, 192);
    return QPixmap::fromImage(tintedIcon(name, largest, colour));
}

} // namespace

QIcon IconStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    static const std::map<StandardPixmap, const char*> plainIcons{{SP_ArrowBack, "undo"},
                                                                  {SP_ArrowForward, "redo"},
                                                                  {SP_FileDialogToParent, "up"},
                                                                  {SP_FileDialogNewFolder, "add"},
                                                                  {SP_FileDialogListView, "grid"},
                                                                  {SP_FileDialogDetailedView, "list"},
                                                                  {SP_DirIcon, "open"},
                                                                  {SP_DirHomeIcon, "home"},
                                                                  {SP_FileIcon, "new"},
                                                                  {SP_ComputerIcon, "host"},
                                                                  {SP_DriveHDIcon, "save"}};

    if (icon == SP_MessageBoxCritical)
        return messageIcon("error", QColor(0xf0, 0x50, 0x58));
    if (icon == SP_MessageBoxWarning)
        return messageIcon("warning", QColor(0xe0, 0x9a, 0x10));
    if (icon == SP_MessageBoxQuestion || icon == SP_MessageBoxInformation)
        return messageIcon("help", QApplication::palette().color(QPalette::Link));
    const auto found = plainIcons.find(icon);
    return found != plainIcons.end() ? themedIcon(found->second) : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace fuseyard
