#include "editor/canvas/map_view.h"
#include "editor/commands/menus.h"
#include "editor/commands/saving.h"
#include "editor/editor.h"
#include "editor/widgets/icons.h"
#include "gamecore/rules/game.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace fuseyard {

void addFileCommands(Menus& menus) {
    Editor& editor = menus.editor;
    QMenu* menu = menus.begin(phrase("&File"));
    QMenu* games = menu->addMenu(themedIcon("new"), phrase("&New"));
    for (const Game* game : allGames())
        games->addAction(game->label(), &editor, [&editor, game] { emit editor.newRequested(game->name()); });
    QAction* open =
        menus.command("open", phrase("&Open..."), "Ctrl+O", [&editor](MapView&) { emit editor.openRequested({}); });
    menus.command(nullptr, phrase("Open a Bombeirb &Folder..."), {}, [&editor](MapView&) {
        if (const QString folder = QFileDialog::getExistingDirectory(&editor); !folder.isEmpty())
            emit editor.openRequested(folder);
    });
    QMenu* recent = menu->addMenu(phrase("Open &Recent"));
    QObject::connect(&editor, &Editor::recentFilesChanged, recent, [&editor, recent](const QStringList& files) {
        recent->clear();
        recent->setEnabled(!files.isEmpty());
        // Queued, because opening a file rebuilds this menu.
        for (const QString& file : files)
            QObject::connect(
                recent->addAction(QString(file).replace('&', "&&")), &QAction::triggered, &editor,
                [&editor, file] { emit editor.openRequested(file); }, Qt::QueuedConnection);
    });
    menus.separate();
    QAction* save =
        menus.command("save", phrase("&Save"), "Ctrl+S", [&editor](MapView& view) { editor.save(view, false); });
    menus.command(nullptr, phrase("Save &As..."), "Ctrl+Shift+S",
                  [&editor](MapView& view) { editor.save(view, true); });
    QMenu* exports = menu->addMenu(phrase("&Export"));
    for (const FormatInfo& info : allFormats().subspan(1)) {
        QAction* action =
            menus.command(nullptr, translated(info.label) + "...", {}, [&editor, format = info.format](MapView& view) {
                if (Map map = view.document().map(); format != Format::Packed || editor.confirmSending(map))
                    exportDocument(view, map, format);
            });
        menu->removeAction(action);
        exports->addAction(action);
    }
    QAction* forget = menus.command(nullptr, phrase("Forget the Allowed Fo&lders"), {},
                                    [&editor](MapView&) { editor.forgetAllowedFolders(); });
    QObject::connect(menu, &QMenu::aboutToShow, forget,
                     [&editor, forget] { forget->setVisible(!editor.allowedFolders().isEmpty()); });
    menus.command(nullptr, phrase("&Close"), "Ctrl+W", [&editor](MapView& view) { editor.closeTab(view); });
    menus.separate();
    QAction* home =
        menus.command("home", phrase("Start &Page"), "Alt+Home", [&editor](MapView&) { emit editor.homeRequested(); });
    menus.command("quit", phrase("&Quit"), "Ctrl+Q", [&editor](MapView&) { editor.window()->close(); });

    menus.bar.addActions({home, games->menuAction(), open, save});
    qobject_cast<QToolButton*>(menus.bar.widgetForAction(games->menuAction()))->setPopupMode(QToolButton::InstantPopup);
}

} // namespace fuseyard
