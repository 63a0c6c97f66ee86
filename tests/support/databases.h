#pragma once

#include "tests/support/suite.h"

#include <QProcess>

namespace fuseyard::test {

/// Runs each test of a suite on both kinds of database. It starts the system's PostgreSQL when that is first needed, in
/// a temporary folder and on the loopback address.
class Databases {
public:
    /// Adds a row for each kind of database. Call it from `initTestCase_data`.
    static void addRows();

    Databases() = default;
    ~Databases() { stop(); }
    Q_DISABLE_COPY_MOVE(Databases)

    /// Returns an empty database of the current row's kind, as the setting "database" names it.
    QString fresh();
    QString freshPostgres();
    /// Stops the PostgreSQL server, which breaks every connection.
    void stop();
    void start();
    /// Suspends the server and all its processes. Its connections stay open, and get no answers until `thaw`.
    void freeze();
    void thaw();

private:
    void createCluster();
    void launch(QProcess& process, const QString& program, const QStringList& arguments) const;
    QString urlOf(const QString& name) const;

    Folder m_folder;
    QProcess m_server;
    std::vector<qint64> m_frozen;
    quint16 m_port = 0;
    int m_count = 0;
};

} // namespace fuseyard::test
