#pragma once

#include "app/shell/game_launcher.h"

namespace fuseyard {

/// Opens the files that the user chooses in the menus or the editor, or drops on the window, each on the page where it
/// belongs. It shows any error in a dialog.
class FileOpener final : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this object. `window` is the parent of its dialogs.
    FileOpener(QWidget& window, PageSwitcher& pages, QmlPages& qml, Shell& shell, Editor& editor,
               GameLauncher& launcher);

    /// Opens a map in the editor, resumes a saved game or plays a recording. If `path` is empty, it asks for a file.
    void open(const QString& path);
    /// Shows a map that has been read in the editor. `source` is its path, or empty for a new map.
    void edit(const OpenedMap& opened, const QString& source);

signals:
    void ghostChosen(const QString& path);

private:
    void createMap();
    void beginTutorial();
    /// Asks for a map, and adds it to the server's library in the host panel, or else to the maps of the Play page.
    void browseForMap();
    Result<> addToServer(const QString& path);
    void showOpenError(const Diagnostic& error);

    QWidget& m_window;
    PageSwitcher& m_pages;
    QmlPages& m_qml;
    Shell& m_shell;
    Editor& m_editor;
    GameLauncher& m_launcher;
};

} // namespace fuseyard
