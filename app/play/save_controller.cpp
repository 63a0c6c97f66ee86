#include "app/play/save_controller.h"

#include "app/play/game_runner.h"
#include "app/play/quick_save.h"

namespace fuseyard {
namespace {

/// Returns a clause that says what a saved game or a recording leaves out, or an empty string if it is complete.
QString omissionsOf(const Content& content) {
    if (content.source.outsideFiles.empty())
        return {};
    return phrase(", without the pictures from outside the map's folder");
}

} // namespace

void SaveController::save(const QString& name) {
    const Session* session = m_runner.session();
    if (!session || !m_runner.isLocal()) {
        m_runner.showNotice(tr("Only a game that runs on this computer can be saved."));
        return;
    }
    const Result<> saved = m_storage.save(name, session->content(), session->world());
    if (!saved) {
        m_runner.showNotice(saved.error().toString());
        return;
    }
    const bool isQuick = name == quickSaveSlot().name();
    const QString notice =
        isQuick ? tr("Saved. F9 brings you back here.") : tr("Saved as \"%1\"").arg(name.simplified());
    m_runner.showNotice(notice + omissionsOf(session->content()));
    if (m_runner.overlay() == GameRunner::Saves)
        m_runner.setOverlay(GameRunner::NoOverlay);
}

void SaveController::load(const QString& path) {
    if (!m_runner.isLocal())
        return;
    if (auto saved = openSavedGame(path))
        m_runner.play(saved->content, std::move(saved->world), m_runner.kind());
    else
        m_runner.showNotice(saved.error().toString());
}

void SaveController::quickSave() {
    if (m_runner.session())
        save(quickSaveSlot().name());
}

void SaveController::quickLoad() {
    if (!m_runner.session() || !m_runner.isLocal())
        return;
    const QString path = quickSaveSlot().find(m_storage);
    if (path.isEmpty())
        m_runner.showNotice(tr("This map has no quick save yet. Press F6 to make one."));
    else
        load(path);
}

QuickSave SaveController::quickSaveSlot() const {
    const bool isPlaytest = m_runner.kind() == GameRunner::Playtest;
    Q_ASSERT(!isPlaytest || !m_documentKeys.isEmpty());
    return QuickSave(m_runner.session()->content(), isPlaytest ? m_documentKeys : QStringList());
}

void SaveController::saveRecording() {
    const Session* session = m_runner.session();
    if (!session)
        return;
    if (const Result<QString> path = m_storage.storeRecording(session->recording()))
        m_runner.showNotice(tr("The recording is saved as %1").arg(*path) + omissionsOf(session->content()));
    else
        m_runner.showNotice(path.error().toString());
}

} // namespace fuseyard
