#include "app/shell/page_switcher.h"

#include "editor/editor.h"

#include <QStackedWidget>

namespace fuseyard {

PageSwitcher::PageSwitcher(QStackedWidget& window, Shell& shell, QmlPages& qml, Editor& editor, GamePage& game)
    : m_window(window), m_shell(shell), m_qml(qml), m_editor(editor), m_game(game) {
    // The first page shows until another is chosen, and the editor is built faster while it is hidden.
    window.addWidget(&game);
    window.addWidget(&editor);
}

void PageSwitcher::showMenu(Shell::Screen screen) {
    m_shell.localMaps()->preload();
    m_shell.recentMaps().update();
    m_shell.setScreen(screen);
    showPage(m_qml.loadMenus());
}

void PageSwitcher::showEditor() {
    showPage(&m_editor);
}

GameRunner& PageSwitcher::showGame() {
    GameRunner& runner = m_game.runner();
    m_qml.loadHud(m_game);
    if (runner.session() && runner.kind() == GameRunner::Online)
        m_shell.join()->leave();
    showPage(&m_game);
    return runner;
}

bool PageSwitcher::isEditorShown() const {
    return m_window.currentWidget() == &m_editor;
}

bool PageSwitcher::isGameShown() const {
    return m_window.currentWidget() == &m_game;
}

void PageSwitcher::showPage(QWidget* page) {
    const Session* session = m_game.runner().session();
    const bool leavesMatch = page != &m_game && session && session == m_shell.join()->client().replica().get();
    if (page != &m_game)
        m_game.runner().stop();
    m_window.setCurrentWidget(page);
    m_shell.setShown(m_qml.isMenus(page));
    page->setFocus();
    emit pageChanged();
    if (leavesMatch)
        m_shell.join()->leave();
}

} // namespace fuseyard
