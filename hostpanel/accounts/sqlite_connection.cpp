#include "hostpanel/accounts/sqlite_connection.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace fuseyard {
namespace {

constexpr auto sqliteDriver = "QSQLITE";

SqlError sqliteErrorOf(const QSqlError& error) {
    constexpr int sqliteBusy = 5;
    // The low byte of an extended result code is the primary one.
    const bool locked = error.nativeErrorCode().toInt() % 256 == sqliteBusy;
    const QString text = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return {locked ? SqlError::Locked : SqlError::Other, text};
}

/// A connection to an SQLite file. It owns one of Qt's named connections.
class SqliteConnection final : public SqlConnection {
public:
    SqliteConnection() { QSqlDatabase::addDatabase(sqliteDriver, m_name); }
    ~SqliteConnection() override { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(SqliteConnection)

    QSqlDatabase handle() const { return QSqlDatabase::database(m_name, false); }
    bool isOpen() const override { return handle().isOpen(); }

    tl::expected<Rows, SqlError> execute(const QString& sql, const QVariantList& values,
                                         std::chrono::milliseconds) override {
        QSqlQuery query(handle());
        query.setForwardOnly(true);
        if (query.prepare(sql)) {
            for (const QVariant& value : values)
                query.addBindValue(value);
            query.exec();
        }
        Rows rows;
        while (query.isActive() && query.next())
            rows.push_back(query.record());
        if (query.lastError().isValid())
            return tl::unexpected(sqliteErrorOf(query.lastError()));
        return rows;
    }

private:
    QString m_name = QUuid::createUuid().toString();
};

} // namespace

SqlConnection::Opened openSqlite(const QString& path) {
    if (!QSqlDatabase::isDriverAvailable(sqliteDriver))
        return tl::unexpected(
            SqlError{SqlError::Other, phrase("Qt's SQLite driver is missing; on Debian it is libqt6sql6-sqlite")});
    // This creates the file with strict permissions. It fails if the file exists, and any other cause of failure is
    // reported below.
    std::ignore = QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    auto connection = std::make_unique<SqliteConnection>();
    QSqlDatabase handle = connection->handle();
    handle.setDatabaseName(path);
    if (!handle.open())
        return tl::unexpected(sqliteErrorOf(handle.lastError()));
    return connection;
}

} // namespace fuseyard
