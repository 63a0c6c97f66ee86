#pragma once

#include "gamecore/base/diagnostic.h"

#include <QMessageBox>

namespace fuseyard {

/// A message box whose text stays text, whatever a file's name or content looks like.
class PlainMessageBox final : public QMessageBox {
public:
    PlainMessageBox(Icon icon, const QString& text, StandardButtons buttons, QWidget* parent);

    /// Offers the whole list as the details, when its summary leaves some out.
    void listAll(const Warnings& warnings);
};

/// Returns the first few warnings, one on each line.
QString summaryOf(const Warnings& warnings);

/// These return at once: the box deletes itself when it is closed.
void showError(QWidget* parent, const QString& headline, const Diagnostic& error);
void showWarnings(QWidget* parent, const QString& headline, const Warnings& warnings);

/// These return an empty path when the user cancels.
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix);
QString askMapToOpen(QWidget* parent);

} // namespace fuseyard
