#include "editor/commands/menu_builder.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/manual_window.h"
#include "editor/dialogs/shortcuts_dialog.h"
#include "editor/editor.h"

#include <QCoreApplication>
#include <QIcon>

namespace fuseyard {
namespace {

QString manualTopicOf(ToolKind tool) {
    if (paintsWithStamp(tool) || tool == ToolKind::Eraser)
        return "editor.md#painting";
    if (tool == ToolKind::Place)
        return "editor.md#objects";
    if (tool == ToolKind::Link)
        return "editor.md#links";
    return "editor.md#selecting-and-moving";
}

/// Opens the manual at the panel that has the focus, or else at the active tool.
void showHelp(Editor& editor) {
    QString topic;
    for (const QWidget* widget = editor.window()->focusWidget(); widget && topic.isEmpty();
         widget = widget->parentWidget())
        topic = widget->property(ManualWindow::topicProperty).toString();
    ManualWindow::open(*editor.window(), topic.isEmpty() ? manualTopicOf(editor.toolbox().kind()) : topic);
}

void showAbout(QWidget& parent) {
    PlainMessageBox box(QMessageBox::NoIcon,
                        phrase("Fuseyard %1\n\nDraw a level. Play it. Host it.\n\nIt runs on Qt %2.",
                               QCoreApplication::applicationVersion(), QString(qVersion())),
                        QMessageBox::Close, &parent);
    box.setIconPixmap(QIcon(":/icons/logo.svg").pixmap(QSize(64, 64), parent.devicePixelRatio()));
    box.exec();
}

} // namespace

void addHelpCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    menus.beginMenu(phrase("&Help"));
    menus.addFocusCommand("help", phrase("&Help with This Tool or Panel"), "F1",
                          [&editor](MapView&) { showHelp(editor); });
    menus.addCommand(nullptr, phrase("&Manual"), {}, [&editor](MapView&) { ManualWindow::open(*editor.window(), {}); });
    menus.addCommand(nullptr, phrase("Make a &First Level"), {},
                     [&editor](MapView&) { emit editor.tutorialRequested(); });
    menus.addCommand(nullptr, phrase("&Keyboard Shortcuts..."), "Ctrl+F1", [&editor](MapView&) {
        ShortcutsDialog(editor.shortcuts(), &editor).exec();
        emit editor.rememberedStateChanged();
    });
    menus.addSeparator();
    menus.addCommand(nullptr, phrase("&About Fuseyard"), {}, [&editor](MapView&) { showAbout(editor); });
}

} // namespace fuseyard
