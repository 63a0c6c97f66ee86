#include "editor/panels/dialogs.h"

#include "gamecore/base/indexing.h"

#include <QFileDialog>

namespace fuseyard {
namespace {

void showBox(QWidget* parent, QMessageBox::Icon icon, const QString& text) {
    auto* box = new PlainMessageBox(icon, text, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

PlainMessageBox::PlainMessageBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent)
    : QMessageBox(icon, QCoreApplication::applicationName(), {}, buttons, parent) {
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setText(text);
}

void showError(QWidget* parent, const QString& headline, const Diagnostic& error) {
    showBox(parent, QMessageBox::Critical, headline + "\n\n" + error.toString());
}

void showWarnings(QWidget* parent, const QString& headline, const Warnings& warnings) {
    constexpr int mostShown = 8;
    QStringList lines{headline};
    for (int index = 0; index < std::min(countOf(warnings), mostShown); ++index)
        lines << at(warnings, index).toString();
    if (countOf(warnings) > mostShown)
        lines << phrase("There are %1 more. \"fuseyard info\" lists them all.", countOf(warnings) - mostShown);
    if (!warnings.empty())
        showBox(parent, QMessageBox::Warning, lines.join("\n\n"));
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(parent, title, {}, filter);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix) {
    QFileDialog dialog(parent, title, suggestion, '*' + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString askMapToOpen(QWidget* parent) {
    // Bombeirb files have no ending of their own, so all files come first.
    return askFileToOpen(parent, phrase("Open a map"), phrase("All maps (*);;Fuseyard maps (*.fuse.yaml)"));
}

} // namespace fuseyard
