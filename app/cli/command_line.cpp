#include "app/cli/command_line.h"

#include <QString>

#ifdef Q_OS_WIN
#include <qt_windows.h>
// This header needs the one above.
#include <shellapi.h>
#endif

namespace fuseyard::cli {

std::vector<std::string> readCommandLine(int argc, [[maybe_unused]] char** argv) {
    std::vector<std::string> words;
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int index = 1; wide && index < argc; ++index)
        words.push_back(QString::fromWCharArray(wide[index]).toStdString());
    LocalFree(wide);
#else
    for (int index = 1; index < argc; ++index)
        words.emplace_back(argv[index]);
#endif
    return words;
}

} // namespace fuseyard::cli
