#pragma once

#include "tests/support/suite.h"

#include <QProcess>

namespace fuseyard::test {

/// The real program with its window, and with `home` for its user's files, for as long as this lives.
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

    /// Until Qt says that it hands a painted window to the display.
    bool awaitFirstFrame() {
        QByteArray said;
        while (!said.contains("Flushing") && waitForReadyRead())
            said += readAll();
        return said.contains("Flushing");
    }
};

} // namespace fuseyard::test
