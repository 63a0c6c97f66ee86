#pragma once

#include "tests/support/suite.h"

#include <QProcess>

namespace fuseyard::test {

/// Runs the real program with its window for as long as this object lives. `home` holds the user's files.
class WindowProgram : public QProcess {
public:
    WindowProgram(const Folder& home, const QStringList& arguments) {
        auto variables = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            variables.insert(name, home.path());
        variables.insert("QT_LOGGING_RULES", "qt.widgets.painting.info=true");
        setProcessEnvironment(variables);
        start(programPath(), arguments);
        setReadChannel(StandardError);
    }
    ~WindowProgram() override {
        kill();
        waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(WindowProgram)

    /// Waits until Qt logs that it has sent a painted window to the display. Returns false if that does not happen.
    bool awaitFirstFrame() {
        QByteArray log;
        while (!log.contains("Flushing") && waitForReadyRead())
            log += readAll();
        return log.contains("Flushing");
    }
};

} // namespace fuseyard::test
