#include "editor/editor.h"
#include "editor/panels/icons.h"
#include "editor/tools/object_tools.h"
#include "gamecore/rules/game.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace fuseyard {
namespace {

QAction* describe(QAction* action, const char* icon, const QKeySequence& key) {
    if (icon)
        action->setIcon(themedIcon(icon));
    action->setShortcut(key);
    if (!key.isEmpty())
        action->setToolTip(action->iconText() + " (" + key.toString(QKeySequence::NativeText) + ')');
    return action;
}

QToolButton* buttonOf(QToolBar* bar, QAction* action) {
    bar->addAction(action);
    return qobject_cast<QToolButton*>(bar->widgetForAction(action));
}

} // namespace

QAction* Editor::command(QMenu* menu, const char* icon, const QString& text, const QKeySequence& key,
                         std::function<void(MapView&)> act) {
    QAction* action = menu->addAction(text, this, [this, act = std::move(act)] {
        if (!view())
            return;
        view()->setFocus();
        view()->cancelGesture();
        act(*view());
    });
    return describe(action, icon, key);
}

void Editor::addFileActions(QToolBar* bar) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QMenu* games = menu->addMenu(themedIcon("new"), tr("&New"));
    for (const Game* game : allGames())
        games->addAction(game->label(), this, [this, game] { emit newRequested(game->name()); });
    QAction* open =
        describe(menu->addAction(tr("&Open..."), this, [this] { emit openRequested({}); }), "open", QKeySequence::Open);
    menu->addSeparator();
    QAction* saveAction =
        command(menu, "save", tr("&Save"), QKeySequence::Save, [this](MapView& view) { save(view.document(), false); });
    command(menu, nullptr, tr("Save &As..."), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
            [this](MapView& view) { save(view.document(), true); });
    command(menu, nullptr, tr("&Close"), Qt::CTRL | Qt::Key_W, [this](MapView&) { closeTab(m_tabs->currentIndex()); });
    menu->addSeparator();
    QAction* home =
        describe(menu->addAction(tr("Start &Page"), this, &Editor::homeRequested), "home", Qt::ALT | Qt::Key_Home);
    describe(menu->addAction(tr("&Quit"), this, [this] { window()->close(); }), "quit", Qt::CTRL | Qt::Key_Q);

    bar->addAction(home);
    bar->addSeparator();
    buttonOf(bar, games->menuAction())->setPopupMode(QToolButton::InstantPopup);
    bar->addActions({open, saveAction});
}

void Editor::addEditActions(QToolBar* bar) {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = command(menu, "undo", tr("&Undo"), QKeySequence::Undo, [this](MapView&) { m_histories.undo(); });
    QAction* redo =
        command(menu, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this](MapView&) { m_histories.redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(&m_histories, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    connect(&m_histories, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    connect(&m_histories, &QUndoGroup::undoTextChanged, undo,
            [undo](const QString& step) { undo->setText(tr("&Undo %1").arg(step)); });
    connect(&m_histories, &QUndoGroup::redoTextChanged, redo,
            [redo](const QString& step) { redo->setText(tr("&Redo %1").arg(step)); });
    menu->addSeparator();
    command(menu, "remove", tr("&Delete Selected Objects"), QKeySequence::Delete, [](MapView& view) {
        removeObjects(view.document(), QStringList(view.document().selection()));
        view.document().commit(tr("Delete"));
    });
    bar->addSeparator();
    bar->addActions({undo, redo});
}

void Editor::addToolActions(QToolBar* bar) {
    struct Entry {
        ToolKind kind;
        const char* icon;
        QString text;
        Qt::Key key;
        QString hint;
    };
    const std::array entries{
        Entry{ToolKind::Brush, "brush", tr("&Brush"), Qt::Key_B,
              tr("Drag to paint. Shift+click draws a line. Right-click picks what is under the mouse.")},
        Entry{ToolKind::Eraser, "eraser", tr("&Eraser"), Qt::Key_E,
              tr("Drag to erase tiles. Begin on an object to erase objects.")},
        Entry{ToolKind::Bucket, "bucket", tr("Bucket &Fill"), Qt::Key_F, tr("Click to fill an area of equal tiles.")},
        Entry{ToolKind::Rectangle, "rectangle", tr("&Rectangle"), Qt::Key_P,
              tr("Drag to paint a rectangle. Esc cancels.")},
        Entry{ToolKind::Place, "object", tr("Place &Objects"), Qt::Key_O,
              tr("Click to place the palette's object. Hold Ctrl to leave the grid.")},
        Entry{ToolKind::Select, "select", tr("&Select Objects"), Qt::Key_S,
              tr("Click or drag to select, drag to move, Delete to remove.")},
    };
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    bar->addSeparator();
    for (const Entry& entry : entries) {
        QAction* action = command(menu, entry.icon, entry.text, entry.key,
                                  [this, kind = entry.kind](MapView&) { m_toolbox.setKind(kind); });
        action->setCheckable(true);
        group->addAction(action);
        bar->addAction(action);
        connect(&m_toolbox, &Toolbox::changed, action, [this, action, entry] {
            if (m_toolbox.kind() != entry.kind)
                return;
            action->setChecked(true);
            statusBar()->showMessage(entry.hint);
        });
    }
}

void Editor::addViewActions(QToolBar* bar) {
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    bar->addSeparator();
    bar->addAction(command(m_viewMenu, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut,
                           [](MapView& view) { view.zoomBy(-1); }));
    QAction* zoomIn =
        command(m_viewMenu, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, [](MapView& view) { view.zoomBy(1); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    bar->addAction(zoomIn);
    bar->addAction(command(m_viewMenu, "zoom-fit", tr("&Fit the Level"), Qt::CTRL | Qt::Key_0,
                           [](MapView& view) { view.zoomToFit(); }));
    m_grid = command(m_viewMenu, "grid", tr("&Grid"), Qt::CTRL | Qt::Key_G, [this](MapView&) {
        for (int index = 0; index < m_tabs->count(); ++index)
            viewAt(index)->setGridShown(m_grid->isChecked());
    });
    m_grid->setCheckable(true);
    m_grid->setChecked(true);
    bar->addAction(m_grid);
    m_viewMenu->addSeparator();
}

void Editor::addPlayActions(QToolBar* bar) {
    QMenu* menu = menuBar()->addMenu(tr("&Play"));
    QAction* play = command(menu, "play", tr("&Playtest"), Qt::Key_F5, [this](MapView& view) {
        emit playtestRequested(view.document().map(), view.document().levelIndex());
    });
    QAction* host = command(menu, "host", tr("&Host This Map"), Qt::CTRL | Qt::Key_H, [this](MapView& view) {
        emit hostingRequested(mapNameOf(view.document().title()), view.document().map());
    });
    auto* gap = new QWidget(bar);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (QAction* action : {host, play})
        buttonOf(bar, action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play->setIconText(tr("Playtest (F5)"));
    bar->widgetForAction(play)->setProperty("role", "primary");
}

} // namespace fuseyard
