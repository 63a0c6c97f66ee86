#include "tests/support/program.h"

#include "hostpanel/net/invite.h"

#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>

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
    process.start(programPath(), QProcess::splitCommand(line));
}

Outcome runProgram(const Folder& folder, const QString& line, const QString& password, const QByteArray& input) {
    QProcess process;
    startProgram(process, folder, line, password);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Served::Served(const Folder& home, const QString& flags) : folder(home) {
    startProgram(process, folder, "serve --port 0 " + flags);
    const auto nextAddress = [this] {
        if (!process.canReadLine() && !process.waitForReadyRead(60'000))
            throw std::runtime_error(process.readAllStandardError().toStdString());
        return QString(process.readLine()).section(u' ', -1).trimmed();
    };
    address = nextAddress();
    if (flags.contains("--metrics-port"))
        metricsAddress = nextAddress();
}

Served::~Served() {
    process.kill();
    process.waitForFinished();
}

QString Served::fingerprint() {
    process.setReadChannel(QProcess::StandardError);
    while (!log.contains("invite") && process.waitForReadyRead(process.bytesAvailable() > 0 ? 1 : 5000))
        log += process.readAll();
    log += process.readAll();
    return QRegularExpression("#([\\w-]+)").match(log).captured(1);
}

QByteArray Served::metrics() const {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    const Address place = must(parseInvite(metricsAddress)).address;
    socket.connectToHost(place.host, place.port);
    socket.write("GET /metrics HTTP/1.0\r\n\r\n");
    socket.waitForDisconnected();
    const QByteArray answer = socket.readAll();
    return answer.mid(answer.indexOf("\r\n\r\n") + 4);
}

double Served::metric(const QString& series) const {
    for (const QString& line : QString(metrics()).split(u'\n'))
        if (line.startsWith(series + u' '))
            return line.section(u' ', -1).toDouble();
    throw std::runtime_error("no such metric: " + series.toStdString());
}

} // namespace fuseyard::test
