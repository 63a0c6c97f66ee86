#include "editor/canvas/map_view.h"
#include "editor/commands/menu_builder.h"
#include "editor/commands/saving.h"
#include "editor/editor.h"
#include "editor/widgets/icons.h"
#include "gamecore/rules/game.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace fuseyard {
namespace {

void addOpenFolderCommands(MenuBuilder& menus) {
    const auto openFolder = [&editor = menus.editor](MapView&) {
        const QString folder = QFileDialog::getExistingDirectory(&editor);
        if (!folder.isEmpty())
            emit editor.openRequested(folder);
    };
    for (const GameEditing* game : allGameEditings())
        if (!game->openFolderLabel().isEmpty())
            menus.addCommand(nullptr, game->openFolderLabel(), {}, openFolder);
}

void addRecentFilesMenu(Editor& editor, QMenu& fileMenu) {
    QMenu* recent = fileMenu.addMenu(phrase("Open &Recent"));
    QObject::connect(&editor, &Editor::recentFilesChanged, recent, [&editor, recent](const QStringList& files) {
        recent->clear();
        recent->setEnabled(!files.isEmpty());
        for (const QString& file : files) {
            const QAction* action = recent->addAction(QString(file).replace('&', "&&"));
            const auto open = [&editor, file] { emit editor.openRequested(file); };
            // This is queued, because opening a file rebuilds this menu.
            QObject::connect(action, &QAction::triggered, &editor, open, Qt::QueuedConnection);
        }
    });
}

void addExportMenu(MenuBuilder& menus, QMenu& fileMenu) {
    QMenu* exports = fileMenu.addMenu(phrase("&Export"));
    // The first format is Fuseyard's own, which Save writes.
    for (const FormatInfo& info : allFormats().subspan(1)) {
        const auto exportMap = [&editor = menus.editor, format = info.format](MapView& view) {
            Map map = view.document().map();
            if (format != Format::Packed || editor.confirmSending(map))
                exportDocument(view, map, format);
        };
        QAction* action = menus.addCommand(nullptr, translated(info.label) + "...", {}, exportMap);
        fileMenu.removeAction(action);
        exports->addAction(action);
    }
}

} // namespace

void addFileCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    QMenu* menu = menus.beginMenu(phrase("&File"));
    QMenu* games = menu->addMenu(themedIcon("new"), phrase("&New"));
    for (const Starter& starter : allStarters())
        games->addAction(starter.label, &editor, [&editor, name = starter.name] { emit editor.newRequested(name); });
    QAction* open =
        menus.addCommand("open", phrase("&Open..."), "Ctrl+O", [&editor](MapView&) { emit editor.openRequested({}); });
    addOpenFolderCommands(menus);
    addRecentFilesMenu(editor, *menu);
    menus.addSeparator();
    QAction* save =
        menus.addCommand("save", phrase("&Save"), "Ctrl+S", [&editor](MapView& view) { editor.save(view, false); });
    menus.addCommand(nullptr, phrase("Save &As..."), "Ctrl+Shift+S",
                     [&editor](MapView& view) { editor.save(view, true); });
    addExportMenu(menus, *menu);
    QAction* forget = menus.addCommand(nullptr, phrase("Forget the Allowed Fo&lders"), {},
                                       [&editor](MapView&) { editor.forgetAllowedFolders(); });
    QObject::connect(menu, &QMenu::aboutToShow, forget,
                     [&editor, forget] { forget->setVisible(!editor.allowedFolders().isEmpty()); });
    menus.addCommand(nullptr, phrase("&Close"), "Ctrl+W", [&editor](MapView& view) { editor.closeTab(view); });
    menus.addSeparator();
    QAction* home = menus.addCommand("home", phrase("Start &Page"), "Alt+Home",
                                     [&editor](MapView&) { emit editor.homeRequested(); });
    menus.addCommand("quit", phrase("&Quit"), "Ctrl+Q", [&editor](MapView&) { editor.window()->close(); });

    menus.toolBar.addActions({home, games->menuAction(), open, save});
    qobject_cast<QToolButton*>(menus.toolBar.widgetForAction(games->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
}

} // namespace fuseyard
