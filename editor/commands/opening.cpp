#include "editor/commands/opening.h"

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/progress_dialog.h"
#include "editor/games/game_editing.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QPushButton>

namespace fuseyard {
namespace {

QStringList campaignsOfAllGames(const QString& path) {
    QStringList campaigns;
    for (const GameEditing* game : allGameEditings())
        campaigns += game->campaignsIn(path);
    return campaigns;
}

/// Returns nothing if the designer cancels.
std::optional<QString> askForCampaign(QWidget* parent, const QStringList& campaigns) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(phrase("Open a campaign"));
    dialog.setLabelText(phrase("The folder holds several campaigns. Which one do you want to open?"));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(campaigns);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return dialog.textValue();
}

bool agreesToRepair(QWidget* parent, const Diagnostic& fault, Warnings repairs) {
    for (Diagnostic& repair : repairs)
        repair.file = QFileInfo(repair.file).fileName();
    PlainMessageBox box(QMessageBox::Warning,
                        fault.toString() + "\n\n" +
                            phrase("A repair makes these changes. No file is changed until you save:") + '\n' +
                            summaryOf(repairs),
                        QMessageBox::Cancel, parent);
    box.listAll(repairs);
    QPushButton* repair = box.addButton(phrase("Repair"), QMessageBox::AcceptRole);
    box.setDefaultButton(repair);
    box.exec();
    return box.clickedButton() == repair;
}

} // namespace

bool canOpenInteractively(const QString& path, OpenOptions options) {
    options.repair = true;
    if (options.campaign.isEmpty() && campaignsOfAllGames(path).size() > 1)
        return true;
    const Result<OpenedMap> opened = openMap(path, options);
    return opened && !opened->repairs.empty();
}

std::optional<OpenedMap> openInteractively(QWidget* parent, const QString& path, OpenOptions options) {
    const QStringList campaigns = campaignsOfAllGames(path);
    if (options.campaign.isEmpty() && campaigns.size() > 1) {
        const std::optional<QString> campaign = askForCampaign(parent, campaigns);
        if (!campaign)
            return std::nullopt;
        options.campaign = *campaign;
    }
    Result<OpenedMap> opened;
    const auto open = [&](bool repair) {
        return runWithProgress(parent, phrase("Opening %1", QFileInfo(path).fileName()), [&](const Progress& progress) {
            OpenOptions attempt = options;
            attempt.repair = repair;
            attempt.progress = progress;
            opened = openMap(path, attempt);
        });
    };
    if (!open(true))
        return std::nullopt;
    if (!opened) {
        showError(parent, phrase("The file cannot be opened. It was left as it is."), opened.error());
        return std::nullopt;
    }
    OpenedMap map = std::move(*opened);
    if (map.repairs.empty() || options.repair)
        return map;

    // Opening it again without repairs gives the error to show beside them.
    if (!open(false))
        return std::nullopt;
    const auto isOfARepairedFile = [&](const Diagnostic& warning) { return warning.file == map.repairs.front().file; };
    // A folder opens without its broken levels, and only warns of them.
    const Warnings faults = opened ? opened->warnings : Warnings{opened.error()};
    const auto fault = opened ? std::ranges::find_if(faults, isOfARepairedFile) : faults.begin();
    if (fault == faults.end() || agreesToRepair(parent, *fault, map.repairs))
        return map;
    return opened ? std::optional(*std::move(opened)) : std::nullopt;
}

} // namespace fuseyard
