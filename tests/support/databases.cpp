#include "tests/support/databases.h"

#include "hostpanel/accounts/database.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace fuseyard::test {
namespace {

/// PostgreSQL refuses to run as root.
constexpr uid_t nobody = 65534;

QString programOf(const QString& name) {
    QStringList folders = qEnvironmentVariable("PATH").split(u':');
    for (const QFileInfo& version : QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders.prepend(version.filePath() + "/bin");
    QString path = QStandardPaths::findExecutable(name, folders);
    if (path.isEmpty())
        throw std::runtime_error("PostgreSQL is not installed");
    return path;
}

} // namespace

void Databases::addRows() {
    QTest::addColumn<bool>("postgres");
    QTest::newRow("SQLite") << false;
    QTest::newRow("PostgreSQL") << true;
}

QString Databases::fresh() {
    QFETCH_GLOBAL(bool, postgres);
    return postgres ? freshPostgres() : QString();
}

QString Databases::freshPostgres() {
    start();
    ++m_count;
    const QString name = QString("test%1").arg(m_count);
    Database(urlOf("postgres")).run("CREATE DATABASE " + name);
    return urlOf(name);
}

QString Databases::urlOf(const QString& name) const {
    return QString("postgresql://tester:open%20sesame@127.0.0.1:") + QString::number(m_port) + u'/' + name;
}

void Databases::launch(QProcess& process, const QString& program, const QStringList& arguments) const {
    process.setWorkingDirectory(m_folder.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] {
        if (::geteuid() == 0 && (::setgid(nobody) != 0 || ::setuid(nobody) != 0))
            ::_exit(1);
        // Otherwise a test that crashes would leave the server running.
        ::prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
    process.start(programOf(program), QStringList{"-D", m_folder.filePath("data")} + arguments);
}

void Databases::createCluster() {
    const QString password = m_folder.write("password", "open sesame");
    for (const QString& path : {m_folder.path(), password})
        if (::geteuid() == 0 && ::chown(QFile::encodeName(path), nobody, nobody) != 0)
            throw std::runtime_error("the owner of the database's folder cannot be changed");
    QProcess initdb;
    launch(initdb, "initdb",
           {"--no-sync", "--auth=scram-sha-256", "--username=tester", "--pwfile=" + password, "--encoding=UTF8",
            "--locale=C"});
    if (!initdb.waitForFinished(120'000) || initdb.exitCode() != 0)
        throw std::runtime_error(initdb.readAll().toStdString());
    QTcpServer portFinder;
    portFinder.listen(QHostAddress::LocalHost);
    m_port = portFinder.serverPort();
}

void Databases::start() {
    if (m_server.state() != QProcess::NotRunning)
        return;
    if (m_port == 0)
        createCluster();
    launch(m_server, "postgres", {"-h", "127.0.0.1", "-p", QString::number(m_port), "-k", "", "-F"});
    QByteArray log;
    while (!log.contains("ready to accept connections")) {
        if (!m_server.waitForReadyRead(60'000))
            throw std::runtime_error(log.toStdString());
        log += m_server.readAll();
    }
}

void Databases::freeze() {
    Database postgres(urlOf("postgres"));
    m_frozen = {m_server.processId()};
    for (const QSqlRecord& row : postgres.run(
             "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"))
        m_frozen.push_back(row.value(0).toLongLong());
    for (const qint64 process : m_frozen)
        ::kill(static_cast<pid_t>(process), SIGSTOP);
}

void Databases::thaw() {
    for (const qint64 process : m_frozen)
        ::kill(static_cast<pid_t>(process), SIGCONT);
    m_frozen.clear();
}

void Databases::stop() {
    thaw();
    if (m_server.state() == QProcess::NotRunning)
        return;
    ::kill(static_cast<pid_t>(m_server.processId()), SIGINT);
    m_server.waitForFinished();
}

} // namespace fuseyard::test
