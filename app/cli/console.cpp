#include "app/cli/console.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <iostream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace fuseyard::cli {

std::string withoutControlCharacters(QString line) {
    for (QChar& character : line)
        if (character.category() == QChar::Other_Control)
            character = u'?';
    return line.toStdString();
}

void print(const QString& line) {
    std::cout << withoutControlCharacters(line) << '\n' << std::flush;
}

void print(const QJsonObject& json) {
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

void printMessage(const QString& line) {
    std::cerr << withoutControlCharacters(line) << '\n';
}

void printWarnings(const Warnings& warnings) {
    for (const Diagnostic& warning : warnings)
        printMessage(phrase("warning: %1", warning.toString()));
}

Progress progressOnTerminal([[maybe_unused]] const QString& activity) {
#ifdef Q_OS_UNIX
    if (::isatty(STDERR_FILENO) != 0) {
        // The line is erased when the last copy of the progress is destroyed.
        const std::shared_ptr<QElapsedTimer> clock(new QElapsedTimer, [](const QElapsedTimer* ended) {
            std::cerr << "\033[K";
            delete ended;
        });
        clock->start();
        return Progress([clock, activity](double share) {
            if (clock->elapsed() < 500)
                return true;
            clock->restart();
            std::cerr << phrase("%1: %2%", activity, std::floor(share * 100)).toStdString() << "\033[K\r";
            return true;
        });
    }
#endif
    return {};
}

ExitStatus reportError(const Diagnostic& diagnostic) {
    printMessage(phrase("error: %1", diagnostic.toString()));
    return BadInput;
}

ExitStatus exitStatusOf(const Result<>& result) {
    return result ? Success : reportError(result.error());
}

} // namespace fuseyard::cli
