#include "app/shell/server_shutdown.h"

#include "editor/dialogs/dialogs.h"
#include "gamecore/base/indexing.h"
#include "hostpanel/accounts/journal.h"
#include "hostpanel/panel/local_server.h"

#include <QFileDialog>
#include <QPushButton>

namespace fuseyard {
namespace {

enum class HistoryChoice : std::uint8_t { TryAgain, SaveElsewhere, Quit, Stay };

/// `problem` says why the last attempt to save elsewhere failed, and may be empty.
HistoryChoice askAboutUnstoredHistory(QWidget& window, int count, const QString& problem) {
    const QString text =
        phrase("Your server cannot store some results or audit entries (%1 in all), probably because the disk is full. "
               "They are lost if you quit now.\n\nMake room and try again, or save them on another disk. That makes a "
               "folder \"%2\" there. To restore them, copy it into the server's data folder.",
               count, journalName);
    PlainMessageBox box(QMessageBox::Warning, problem.isEmpty() ? text : problem + "\n\n" + text, {}, &window);
    QPushButton* tryAgain = box.addButton(phrase("Try again"), QMessageBox::AcceptRole);
    const QPushButton* saveElsewhere = box.addButton(phrase("Save elsewhere..."), QMessageBox::ActionRole);
    const QPushButton* quit = box.addButton(phrase("Quit anyway"), QMessageBox::DestructiveRole);
    box.setEscapeButton(box.addButton(phrase("Do not quit"), QMessageBox::RejectRole));
    box.setDefaultButton(tryAgain);
    box.exec();
    if (box.clickedButton() == tryAgain)
        return HistoryChoice::TryAgain;
    if (box.clickedButton() == saveElsewhere)
        return HistoryChoice::SaveElsewhere;
    return box.clickedButton() == quit ? HistoryChoice::Quit : HistoryChoice::Stay;
}

/// Stops the server first, so that the results of its running matches are saved too.
Result<> saveHistoryIn(const QString& folder, LocalServer& server) {
    server.stop();
    const Journal journal(folder);
    for (const HistoryEntry& entry : server.storeHistoryNow())
        if (const Result<> added = journal.add(entry); !added)
            return failure(added.error());
    return {};
}

/// Asks until the history is safe, or the user gives up. Returns nothing if all of it was stored as usual, and
/// otherwise whether to quit.
std::optional<bool> resolveUnstoredHistory(QWidget& window, LocalServer& server) {
    QString problem;
    for (auto unstored = server.storeHistoryNow(); !unstored.empty(); unstored = server.storeHistoryNow()) {
        const HistoryChoice choice = askAboutUnstoredHistory(window, countOf(unstored), problem);
        problem.clear();
        if (choice == HistoryChoice::TryAgain)
            continue;
        if (choice != HistoryChoice::SaveElsewhere)
            return choice == HistoryChoice::Quit;
        const QString folder = QFileDialog::getExistingDirectory(&window, phrase("Choose a folder on another disk"));
        if (folder.isEmpty())
            continue;
        const Result<> saved = saveHistoryIn(folder, server);
        if (saved)
            return true;
        problem = saved.error().toString();
    }
    return std::nullopt;
}

} // namespace

bool confirmDisconnectingPlayers(QWidget& window, const LocalServer& server) {
    const int players = server.connectedCount();
    if (players <= 0)
        return true;
    PlainMessageBox question(QMessageBox::Warning,
                             phrase("Quitting stops your server. Players connected: %1. Quit anyway?", players),
                             QMessageBox::Yes | QMessageBox::Cancel, &window);
    return question.exec() == QMessageBox::Yes;
}

bool stopServerKeepingHistory(QWidget& window, LocalServer& server) {
    if (const std::optional<bool> quits = resolveUnstoredHistory(window, server))
        return *quits;
    if (!server.running())
        return true;
    // Stopping ends the running matches, whose results may not fit either.
    server.stop();
    return resolveUnstoredHistory(window, server).value_or(true);
}

} // namespace fuseyard
