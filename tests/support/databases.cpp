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
    const QString name = QString("test%1").arg(++m_count);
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
        // Else a test that crashes would leave it running.
        ::prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
    process.start(programOf(program), QStringList{"-D", m_folder.filePath("data")} + arguments);
}

void Databases::start() {
    if (m_server.state() != QProcess::NotRunning)
        return;
    if (m_port == 0) {
        const QString password = m_folder.write("password", "open sesame");
        for (const QString& path : {m_folder.path(), password})
            if (::geteuid() == 0 && ::chown(QFile::encodeName(path), nobody, nobody) != 0)
                throw std::runtime_error("the folder cannot be handed over");
        QProcess making;
        launch(making, "initdb",
               {"--no-sync", "--auth=scram-sha-256", "--username=tester", "--pwfile=" + password, "--encoding=UTF8",
                "--locale=C"});
        if (!making.waitForFinished(120'000) || making.exitCode() != 0)
            throw std::runtime_error(making.readAll().toStdString());
        QTcpServer finder;
        finder.listen(QHostAddress::LocalHost);
        m_port = finder.serverPort();
    }
    launch(m_server, "postgres", {"-h", "127.0.0.1", "-p", QString::number(m_port), "-k", "", "-F"});
    for (QByteArray log; !log.contains("ready to accept connections"); log += m_server.readAll())
        if (!m_server.waitForReadyRead(60'000))
            throw std::runtime_error(log.toStdString());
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
    for (const qint64 process : std::exchange(m_frozen, {}))
        ::kill(static_cast<pid_t>(process), SIGCONT);
}

void Databases::stop() {
    thaw();
    if (m_server.state() == QProcess::NotRunning)
        return;
    ::kill(static_cast<pid_t>(m_server.processId()), SIGINT);
    m_server.waitForFinished();
}

} // namespace fuseyard::test
