#include "app/shell/file_exchange.h"

#include "editor/dialogs/dialogs.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/scene/models/score_text.h"

#include <QRegularExpression>

namespace fuseyard {

FileExchange::FileExchange(QWidget& window, Shell& shell, GameRunner& runner) : m_window(window), m_runner(runner) {
    const auto saveList = [this](const QString& name, const QByteArray& csv) {
        // The byte order mark tells spreadsheets that the text is UTF-8.
        save(tr("Export"), name, ".csv", "\xef\xbb\xbf" + csv);
    };
    const auto saveGhost = [this](const QString& name, const QByteArray& file) {
        save(tr("Save the Ghost"), name, ghostSuffix, file);
    };
    const auto saveMap = [this](const QString& name, const QByteArray& file) {
        save(tr("Save the Map"), name, nativeSuffix, file);
    };
    // These are queued, because a dialog must not be opened inside a QML handler.
    connect(shell.host(), &HostController::exportRequested, this, saveList, Qt::QueuedConnection);
    connect(runner.ghosts(), &GhostControl::exportRequested, this, saveGhost, Qt::QueuedConnection);
    connect(runner.ghosts(), &GhostControl::importRequested, this, [this] { importGhost({}); }, Qt::QueuedConnection);
    connect(shell.join()->playedMap(), &PlayedMap::saveRequested, this, saveMap, Qt::QueuedConnection);
    connect(shell.join()->playedMap(), &PlayedMap::failed, &runner, &GameRunner::showNotice);
}

void FileExchange::save(const QString& title, const QString& name, const QString& suffix, const QByteArray& bytes) {
    // A server chooses a map's name, and must not choose a folder with it.
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1f]|^[.~])");
    const QString path = askFileToSave(&m_window, title, QString(name).replace(unsafe, "-") + suffix, suffix);
    if (path.isEmpty())
        return;
    if (const Result<> written = writeFile(path, bytes); !written)
        showError(&m_window, tr("The file cannot be saved."), written.error());
    else if (m_runner.session())
        m_runner.showNotice(tr("Saved as %1").arg(path));
}

void FileExchange::importGhost(const QString& path) {
    const QString chosen =
        path.isEmpty() ? askFileToOpen(&m_window, tr("Open a Ghost"), tr("Ghosts (*%1)").arg(ghostSuffix)) : path;
    if (chosen.isEmpty())
        return;
    const Result<Ghost> ghost = openGhost(chosen);
    const Result<> added = ghost.and_then([this](const Ghost& read) { return m_runner.ghosts()->add(read); });
    if (!added) {
        showError(&m_window, tr("The ghost cannot be opened."), added.error());
        return;
    }
    if (ghost->course == m_runner.ghosts()->course())
        return;
    const QString kept = phrase(
        "The ghost of %1, with the time %2, is kept. You will meet it when you race on the same version of its map.",
        excerpt(ghost->name), finishTimeText(ghost->ticks));
    auto* box = new PlainMessageBox(QMessageBox::Information, kept, QMessageBox::Ok, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace fuseyard
