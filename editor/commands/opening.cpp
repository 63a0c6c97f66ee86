#include "editor/commands/opening.h"

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/waiting.h"
#include "gamecore/games/bombeirb/formats/reader.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QPushButton>

namespace fuseyard {
namespace {

bool agreesToRepair(QWidget* parent, const Diagnostic& fault, Warnings repairs) {
    for (Diagnostic& repair : repairs)
        repair.file = QFileInfo(repair.file).fileName();
    PlainMessageBox box(QMessageBox::Warning,
                        fault.toString() + "\n\n" + phrase("A repair changes this, and no file until you save:") +
                            '\n' + summaryOf(repairs),
                        QMessageBox::Cancel, parent);
    box.listAll(repairs);
    QPushButton* repair = box.addButton(phrase("Repair"), QMessageBox::AcceptRole);
    box.setDefaultButton(repair);
    box.exec();
    return box.clickedButton() == repair;
}

} // namespace

bool opensWithHelp(const QString& path, OpenOptions options) {
    options.repair = true;
    return (options.campaign.isEmpty() && bombeirb::campaignsIn(path).size() > 1) ||
           openMap(path, options).map([](const OpenedMap& opened) { return !opened.repairs.empty(); }).value_or(false);
}

std::optional<OpenedMap> openAsking(QWidget* parent, const QString& path, OpenOptions options) {
    if (const QStringList campaigns = bombeirb::campaignsIn(path); options.campaign.isEmpty() && campaigns.size() > 1) {
        QInputDialog dialog(parent);
        dialog.setWindowTitle(phrase("Open a campaign"));
        dialog.setLabelText(phrase("The folder holds several campaigns. Which one?"));
        dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
        dialog.setComboBoxItems(campaigns);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        options.campaign = dialog.textValue();
    }
    Result<OpenedMap> opened;
    const auto open = [&](bool repair) {
        return waitFor(parent, phrase("Opening %1", QFileInfo(path).fileName()), [&](const Progress& progress) {
            opened = openMap(path, {options.dialect, options.doors, options.campaign, repair, progress});
        });
    };
    if (!open(true))
        return std::nullopt;
    if (!opened) {
        showError(parent, phrase("The file cannot be opened. It was left as it is."), opened.error());
        return std::nullopt;
    }
    OpenedMap map = *std::exchange(opened, {});
    if (!map.repairs.empty() && !options.repair &&
        (!open(false) || (!opened && !agreesToRepair(parent, opened.error(), map.repairs))))
        return std::nullopt;
    return map;
}

} // namespace fuseyard
