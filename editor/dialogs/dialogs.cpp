#include "editor/dialogs/dialogs.h"

#include "gamecore/base/indexing.h"

#include <QCoreApplication>
#include <QFileDialog>

#include <span>

namespace fuseyard {
namespace {

constexpr int mostSummarised = 8;

QString linesOfWarnings(std::span<const Diagnostic> warnings) {
    QStringList lines;
    for (const Diagnostic& warning : warnings)
        lines << "• " + warning.toString();
    return lines.join(u'\n');
}

void showBox(QWidget* parent, QMessageBox::Icon icon, const QString& text, const Warnings& all = {}) {
    auto* box = new PlainMessageBox(icon, text, QMessageBox::Ok, parent);
    box->listAll(all);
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

void PlainMessageBox::listAll(const Warnings& warnings) {
    if (countOf(warnings) > mostSummarised)
        setDetailedText(linesOfWarnings(warnings));
}

QString summaryOf(const Warnings& warnings) {
    const int more = countOf(warnings) - mostSummarised;
    if (more <= 0)
        return linesOfWarnings(warnings);
    return linesOfWarnings(std::span(warnings).first(mostSummarised)) + '\n' +
           phrase("The details have %1 more.", more);
}

void showError(QWidget* parent, const QString& headline, const Diagnostic& error) {
    showBox(parent, QMessageBox::Critical, headline + "\n\n" + error.toString());
}

void showWarnings(QWidget* parent, const QString& headline, const Warnings& warnings) {
    if (!warnings.empty())
        showBox(parent, QMessageBox::Warning, headline + "\n\n" + summaryOf(warnings), warnings);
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
    // Some formats have no ending of their own, so the filter for all files comes first.
    return askFileToOpen(
        parent, phrase("Open a map"),
        phrase("All maps (*);;Fuseyard maps (*.fuse.yaml);;Tiled maps (*.tmx *.tmj *.json);;LDtk projects (*.ldtk)"));
}

} // namespace fuseyard
