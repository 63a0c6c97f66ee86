#pragma once

#include "app/play/game_runner.h"
#include "app/shell/shell.h"

namespace fuseyard {

/// Asks where to put the files that the menus and the game hand out, which are lists, ghosts and played maps, and takes
/// in friends' ghosts.
class FileExchange final : public QObject {
    Q_OBJECT

public:
    /// The arguments must outlive this object. `window` is the parent of its dialogs.
    FileExchange(QWidget& window, Shell& shell, GameRunner& runner);

    /// If `path` is empty, it asks for a file.
    void importGhost(const QString& path);

private:
    void save(const QString& title, const QString& name, const QString& suffix, const QByteArray& bytes);

    QWidget& m_window;
    GameRunner& m_runner;
};

} // namespace fuseyard
