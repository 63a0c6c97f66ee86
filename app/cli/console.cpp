#include "app/cli/console.h"

#include <QJsonDocument>

#include <iostream>

namespace fuseyard::cli {
namespace {

/// Names from a map must not be able to steer the terminal.
std::string printable(QString line) {
    for (QChar& character : line)
        if (character.category() == QChar::Other_Control)
            character = u'?';
    return line.toStdString();
}

} // namespace

void print(const QString& line) {
    std::cout << printable(line) << '\n' << std::flush;
}

void print(const QJsonObject& json) {
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

void tell(const QString& line) {
    std::cerr << printable(line) << '\n';
}

void warn(const Warnings& warnings) {
    for (const Diagnostic& warning : warnings)
        tell(phrase("warning: %1", warning.toString()));
}

ExitStatus refuse(const Diagnostic& diagnostic) {
    tell(phrase("error: %1", diagnostic.toString()));
    return BadInput;
}

} // namespace fuseyard::cli
