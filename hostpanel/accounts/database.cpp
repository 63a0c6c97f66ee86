#include "hostpanel/accounts/database.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace fuseyard {
namespace {

QString causeOf(const QSqlError& error) {
    constexpr int sqliteBusy = 5;
    if (error.nativeErrorCode().toInt() % 256 == sqliteBusy)
        return phrase("the database is locked by another program");
    return phrase("the database cannot be used: %1",
                  error.databaseText().isEmpty() ? error.driverText() : error.databaseText());
}

} // namespace

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path) : m_path(path), m_connection{QUuid::createUuid().toString()} {
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        fail(phrase("Qt's driver for SQLite is missing"), phrase("Install it; on Debian it is libqt6sql6-sqlite"));
    QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connection.name);
    connection.setDatabaseName(path);
    if (!connection.open())
        fail(causeOf(connection.lastError()));
    // With a write-ahead log, nobody who writes holds up those who read.
    for (const char* setting : {"journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"})
        run(QString("PRAGMA ") + setting);
}

void Database::fail(const QString& cause, const QString& remedy) const {
    throw DatabaseTrouble({cause, remedy, m_path});
}

void Database::setPatience(qint64 milliseconds) {
    run(QString("PRAGMA busy_timeout = %1").arg(std::max<qint64>(0, milliseconds)));
}

std::vector<QSqlRecord> Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(m_connection.name, false));
    query.setForwardOnly(true);
    if (!query.prepare(QString(sql).replace("{id}", "INTEGER PRIMARY KEY AUTOINCREMENT")))
        fail(causeOf(query.lastError()));
    // Qt would store a QString that was never set as NULL.
    for (const QVariant& value : values)
        query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? QString("") : value);
    std::vector<QSqlRecord> rows;
    for (query.exec(); query.isActive() && query.next();)
        rows.push_back(query.record());
    if (query.lastError().isValid())
        fail(causeOf(query.lastError()));
    return rows;
}

QVariant Database::valueOf(const QString& sql, const QVariantList& values) {
    const auto rows = run(sql, values);
    return rows.empty() ? QVariant() : rows.front().value(0);
}

void Database::transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const DatabaseTrouble&) {
        // This fails where the fault has rolled back by itself.
        std::ignore = attempt([this] { run("ROLLBACK"); });
        throw;
    }
}

int Database::version() {
    const bool known = valueOf("SELECT 1 FROM sqlite_master WHERE name = 'schema_version'").isValid();
    return known ? valueOf("SELECT version FROM schema_version").toInt() : 0;
}

void Database::migrate(std::span<const QStringList> steps) {
    if (version() == std::ssize(steps))
        return;
    transaction([&] {
        // Asked again under the lock: two programs may start on one folder at once.
        const int found = version();
        if (found < 0 || found > std::ssize(steps))
            fail(phrase("the database has version %1, and this program knows only up to %2", found, steps.size()),
                 phrase("Use a newer Fuseyard. The file was left as it is"));
        for (const QStringList& step : steps.subspan(static_cast<std::size_t>(found)))
            for (const QString& statement : step)
                run(statement);
        run("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)");
        run("DELETE FROM schema_version");
        run("INSERT INTO schema_version VALUES (?)", {static_cast<int>(steps.size())});
    });
}

} // namespace fuseyard
