#include "editor/canvas/map_view.h"
#include "editor/commands/menu_builder.h"
#include "editor/commands/saving.h"
#include "editor/dialogs/dialogs.h"
#include "editor/editor.h"
#include "editor/widgets/availability.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/level_png.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QToolBar>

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
        setWhyDisabled(*recent->menuAction(),
                       files.isEmpty() ? phrase("No map has been opened or saved yet.") : QString());
        for (const QString& file : files) {
            const QAction* action = recent->addAction(QString(file).replace('&', "&&"));
            const auto open = [&editor, file] { emit editor.openRequested(file); };
            // This is queued, because opening a file rebuilds this menu.
            QObject::connect(action, &QAction::triggered, &editor, open, Qt::QueuedConnection);
        }
    });
}

/// Whether a format is one for all games, or belongs to this one.
bool suitsGame(Format format, const QString& game) {
    const auto owns = [format](const GameEditing* editing) { return editing->ownFormats().contains(format.name()); };
    return owns(&gameEditingFor(game)) || std::ranges::none_of(allGameEditings(), owns);
}

void exportPicture(MapView& view, SpriteCache& sprites) {
    const Document& document = view.document();
    const QString suggestion = QDir(document.folder()).filePath(mapNameOf(document.title()) + ".png");
    const QString path = askFileToSave(&view, phrase("Export the level as a picture"), suggestion, ".png");
    if (path.isEmpty())
        return;
    if (const Result<> written = writeFile(path, renderLevelAsPng(sprites, document.map(), document.levelIndex()));
        written)
        emit view.document().noticeRequested(
            {phrase("The picture was written to %1.", QDir::toNativeSeparators(path))});
    else
        showError(&view, phrase("The picture cannot be exported."), written.error());
}

void addExportCommands(MenuBuilder& menus) {
    // The first format is Fuseyard's own, which Save writes.
    for (const FormatInfo& info : allFormats().subspan(1)) {
        if (info.onlyRewrites)
            continue;
        const auto exportMap = [&editor = menus.editor, format = info.format](MapView& view) {
            Map map = view.document().map();
            if (format != Format::Packed || editor.confirmSending(map))
                exportDocument(view, map, format);
        };
        menus.showOnlyIf(
            menus.addCommand(nullptr, translated(info.label) + "...", {}, exportMap),
            [format = info.format](const Document& document) { return suitsGame(format, document.map().game); });
    }
    menus.addCommand("image", phrase("The Level as a &PNG Picture..."), {},
                     [&editor = menus.editor](MapView& view) { exportPicture(view, editor.previewers().sprites); });
}

} // namespace

void addFileCommands(MenuBuilder& menus) {
    Editor& editor = menus.editor;
    QMenu* menu = menus.beginMenu(phrase("&File"));
    QAction* create =
        menus.addCommand("new", phrase("&New..."), "Ctrl+N", [&editor](MapView&) { emit editor.newRequested(); });
    QAction* open =
        menus.addCommand("open", phrase("&Open..."), "Ctrl+O", [&editor](MapView&) { emit editor.openRequested({}); });
    addOpenFolderCommands(menus);
    addRecentFilesMenu(editor, *menu);
    menus.addSeparator();
    QAction* save =
        menus.addCommand("save", phrase("&Save"), "Ctrl+S", [&editor](MapView& view) { editor.save(view, false); });
    menus.addCommand(nullptr, phrase("Save &As..."), "Ctrl+Shift+S",
                     [&editor](MapView& view) { editor.save(view, true); });
    menus.addSubmenu(phrase("&Export"), [&menus] { addExportCommands(menus); });
    QAction* forget = menus.addCommand(nullptr, phrase("Forget the Allowed Fo&lders"), {},
                                       [&editor](MapView&) { editor.forgetAllowedFolders(); });
    QObject::connect(menu, &QMenu::aboutToShow, forget,
                     [&editor, forget] { forget->setVisible(!editor.allowedFolders().isEmpty()); });
    menus.addCommand(nullptr, phrase("&Close"), "Ctrl+W", [&editor](MapView& view) { editor.closeTab(view); });
    menus.addSeparator();
    QAction* home = menus.addCommand("home", phrase("Start &Page"), "Alt+Home",
                                     [&editor](MapView&) { emit editor.homeRequested(); });
    menus.addCommand("quit", phrase("&Quit"), "Ctrl+Q", [&editor](MapView&) { editor.window()->close(); });

    menus.toolBar.addActions({home, create, open, save});
}

} // namespace fuseyard
