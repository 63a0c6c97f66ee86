#include "app/shell/file_opener.h"

#include "editor/canvas/map_view.h"
#include "editor/commands/opening.h"
#include "editor/commands/tutorial.h"
#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/new_map_dialog.h"
#include "gamecore/formats/storage/large_buffer.h"
#include "gamecore/replay/recording_file.h"

namespace fuseyard {
namespace {

/// Leaves out the warnings about a tileset's missing image, for which the editor shows a notice of its own.
Warnings warningsToShow(const OpenedMap& opened) {
    Warnings warnings = opened.warnings;
    std::erase_if(warnings, [&](const Diagnostic& warning) {
        return std::ranges::any_of(opened.map.tilesets, [&](const MapTileset& entry) {
            return !entry.tileset->path.isEmpty() &&
                   entry.tileset->image.value_or(TileImage()).file.path == warning.file;
        });
    });
    return warnings;
}

} // namespace

FileOpener::FileOpener(QWidget& window, PageSwitcher& pages, QmlPages& qml, Shell& shell, Editor& editor,
                       GameLauncher& launcher)
    : m_window(window), m_pages(pages), m_qml(qml), m_shell(shell), m_editor(editor), m_launcher(launcher) {
    // These are queued, because they open dialogs and change pages, which must not happen inside a QML handler.
    connect(&shell, &Shell::newRequested, this, &FileOpener::createMap, Qt::QueuedConnection);
    connect(&shell, &Shell::openRequested, this, &FileOpener::open, Qt::QueuedConnection);
    connect(&shell, &Shell::browseRequested, this, &FileOpener::browseForMap, Qt::QueuedConnection);

    connect(&shell, &Shell::tutorialRequested, this, &FileOpener::beginTutorial, Qt::QueuedConnection);
    connect(&editor, &Editor::tutorialRequested, this, &FileOpener::beginTutorial);
    connect(&editor, &Editor::newRequested, this, &FileOpener::createMap);
    connect(&editor, &Editor::openRequested, this, &FileOpener::open);
}

void FileOpener::open(const QString& path) {
    const QString chosen = path.isEmpty() ? askMapToOpen(&m_window) : path;
    if (chosen.isEmpty())
        return;
    if (chosen.endsWith(savedGameSuffix)) {
        m_shell.storage()->progress()->waitForWrites();
        if (auto saved = openSavedGame(chosen))
            m_launcher.resume(*std::move(saved));
        else
            showOpenError(saved.error());
    } else if (chosen.endsWith(ghostSuffix)) {
        emit ghostChosen(chosen);
    } else if (chosen.endsWith(recordingSuffix)) {
        if (auto recording = openRecording(chosen))
            m_launcher.watch(*std::move(recording));
        else
            showOpenError(recording.error());
    } else if (const auto opened = openInteractively(&m_window, chosen)) {
        edit(*opened, chosen);
    }
}

void FileOpener::edit(const OpenedMap& opened, const QString& source) {
    m_editor.open(opened, source);
    m_pages.showEditor();
    m_qml.unloadMenus();
    // Reading a large map leaves tens of megabytes of freed text between its tiles.
    returnFreedMemory();
    if (!source.isEmpty() && !source.startsWith(u':') && QFileInfo::exists(source))
        m_shell.recentMaps().add(source, opened.map);
    const Warnings warnings = warningsToShow(opened);
    if (opened.guessed && !m_editor.view()->document().modified())
        m_editor.askImportChoices(*m_editor.view(), true);
    showWarnings(&m_window, tr("The map was opened with these warnings:"), warnings);
}

void FileOpener::createMap() {
    NewMapDialog dialog(m_editor.previewers().sprites, &m_window);
    if (dialog.exec() == QDialog::Accepted)
        edit({dialog.map()}, {});
}

void FileOpener::beginTutorial() {
    edit({Tutorial::map()}, {});
    m_editor.beginTutorial();
}

void FileOpener::browseForMap() {
    const QString path = askMapToOpen(&m_window);
    if (path.isEmpty())
        return;
    if (m_shell.screen() == Shell::Host) {
        if (const Result<> added = addToServer(path); !added)
            showOpenError(added.error());
        return;
    }
    if (const Result<QVariantMap> record = m_shell.localMaps()->add(path))
        emit m_shell.mapChosen(*record);
    else
        showOpenError(record.error());
}

Result<> FileOpener::addToServer(const QString& path) {
    auto opened = openMap(path);
    if (!opened)
        return failure(opened.error());
    if (m_editor.confirmSending(opened->map))
        m_shell.host()->uploader().add(mapNameOf(path), opened->map);
    return {};
}

void FileOpener::showOpenError(const Diagnostic& error) {
    showError(&m_window, tr("The file cannot be opened. It has not been changed."), error);
}

} // namespace fuseyard
