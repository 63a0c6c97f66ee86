#include "hostpanel/accounts/sqlite_connection.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace fuseyard {
namespace {

constexpr auto sqliteDriver = "QSQLITE";

SqlFault faultOf(const QSqlError& error) {
    constexpr int busy = 5;
    return {error.nativeErrorCode().toInt() % 256 == busy ? SqlFault::Locked : SqlFault::Other,
            error.databaseText().isEmpty() ? error.driverText() : error.databaseText()};
}

/// Holds one of Qt's named connections.
class SqliteConnection final : public SqlConnection {
public:
    SqliteConnection() { QSqlDatabase::addDatabase(sqliteDriver, m_name); }
    ~SqliteConnection() override { QSqlDatabase::removeDatabase(m_name); }
    Q_DISABLE_COPY_MOVE(SqliteConnection)

    QSqlDatabase handle() const { return QSqlDatabase::database(m_name, false); }
    bool isOpen() const override { return handle().isOpen(); }

    tl::expected<Rows, SqlFault> execute(const QString& sql, const QVariantList& values,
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
            return tl::unexpected(faultOf(query.lastError()));
        return rows;
    }

private:
    QString m_name = QUuid::createUuid().toString();
};

} // namespace

SqlConnection::Opened openSqlite(const QString& path) {
    if (!QSqlDatabase::isDriverAvailable(sqliteDriver))
        return tl::unexpected(
            SqlFault{SqlFault::Other, phrase("Qt's SQLite driver is missing; on Debian it is libqt6sql6-sqlite")});
    // This fails for a file that exists. Any other cause comes up again below.
    std::ignore = QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    auto connection = std::make_unique<SqliteConnection>();
    QSqlDatabase handle = connection->handle();
    handle.setDatabaseName(path);
    if (!handle.open())
        return tl::unexpected(faultOf(handle.lastError()));
    return connection;
}

} // namespace fuseyard
