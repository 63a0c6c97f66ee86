#include "app/cli/console.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <iostream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace fuseyard::cli {
std::string printable(QString line) {
    for (QChar& character : line)
        if (character.category() == QChar::Other_Control)
            character = u'?';
    return line.toStdString();
}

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

Progress progressOnTerminal([[maybe_unused]] const QString& doing) {
#ifdef Q_OS_UNIX
    if (::isatty(STDERR_FILENO) != 0) {
        // The last copy of the progress wipes the line.
        const std::shared_ptr<QElapsedTimer> clock(new QElapsedTimer, [](const QElapsedTimer* ended) {
            std::cerr << "\033[K";
            delete ended;
        });
        clock->start();
        return Progress([clock, doing](double share) {
            if (clock->elapsed() >= 500 && clock->restart() > 0)
                std::cerr << phrase("%1: %2%", doing, std::floor(share * 100)).toStdString() << "\033[K\r";
            return true;
        });
    }
#endif
    return {};
}

ExitStatus refuse(const Diagnostic& diagnostic) {
    tell(phrase("error: %1", diagnostic.toString()));
    return BadInput;
}

} // namespace fuseyard::cli
