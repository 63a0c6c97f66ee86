#include "tests/support/program.h"

namespace fuseyard::test {

void startProgram(QProcess& process, const Folder& folder, const QString& line, const QString& password) {
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "FUSEYARD_PASSWORD"})
        environment.remove(name);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(name, folder.filePath(".user"));
    if (!password.isEmpty())
        environment.insert("FUSEYARD_PASSWORD", password);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(FUSEYARD_PROGRAM, QProcess::splitCommand(line));
}

Outcome runProgram(const Folder& folder, const QString& line, const QString& password, const QByteArray& input) {
    QProcess process;
    startProgram(process, folder, line, password);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace fuseyard::test
