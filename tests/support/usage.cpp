#include "tests/support/usage.h"

#include "gamecore/formats/storage/files.h"

#include <QThread>

namespace fuseyard::test {
namespace {

QString procPath(const QProcess& process, const char* name) {
    return QString("/proc/%1/%2").arg(process.processId()).arg(name);
}

} // namespace

double cpuMillisecondsOf(const QProcess& process) {
    double nanoseconds = 0;
    for (const QFileInfo& thread : QDir(procPath(process, "task")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += readFile(thread.filePath() + "/schedstat").value_or(QByteArray()).split(' ').front().toDouble();
    return nanoseconds / 1e6;
}

double residentMebibytesOf(const QProcess& process) {
    const QString status = readFile(procPath(process, "status")).value_or(QByteArray());
    return status.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

int openFilesOf(const QProcess& process) {
    return static_cast<int>(QDir(procPath(process, "fdinfo")).entryList(QDir::Files).size());
}

quint16 listeningPortOf(const QProcess& process) {
    // A socket's descriptor is a link to "socket:[INODE]".
    QStringList targets;
    for (const QString& descriptor : QDir(procPath(process, "fdinfo")).entryList(QDir::Files))
        targets << QFile::symLinkTarget(procPath(process, "fd") + u'/' + descriptor).section(u'/', -1);

    constexpr int addressColumn = 1;
    constexpr int stateColumn = 3;
    constexpr int inodeColumn = 9;
    const QString table = readFile(procPath(process, "net/tcp")).value_or(QByteArray());
    for (const QString& line : table.split(u'\n')) {
        const QStringList columns = line.split(u' ', Qt::SkipEmptyParts);
        const bool listens = columns.value(stateColumn) == "0A";
        if (listens && targets.contains("socket:[" + columns.value(inodeColumn) + u']'))
            return columns.value(addressColumn).section(u':', 1).toUShort(nullptr, 16);
    }
    return 0;
}

double loadOf(const QProcess& process, int seconds) {
    const double before = cpuMillisecondsOf(process);
    QThread::sleep(static_cast<unsigned>(seconds));
    return (cpuMillisecondsOf(process) - before) / seconds / 10;
}

} // namespace fuseyard::test
