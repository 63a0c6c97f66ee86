#include "hostpanel/accounts/database.h"

#include "hostpanel/accounts/engine.h"

#include <QSqlDriver>
#include <QSqlField>
#include <QSqlQuery>
#include <QUuid>

namespace fuseyard {
namespace {

/// Qt would store a QString that was never set as NULL, and PostgreSQL takes no zero in a text.
QVariant storable(const QVariant& value) {
    if (value.typeId() != QMetaType::QString)
        return value;
    return value.toString().isNull() ? QString("") : value.toString().replace(QChar::Null, QChar::ReplacementCharacter);
}

QString withValues(const QString& sql, const QVariantList& values, const QSqlDriver& driver) {
    const QStringList parts = sql.split(u'?');
    QString whole = parts.front();
    for (qsizetype index = 1; index < parts.size(); ++index) {
        const QVariant value = storable(values.value(index - 1));
        QSqlField field({}, value.metaType());
        field.setValue(value);
        whole += driver.formatValue(field) + parts[index];
    }
    return whole;
}

} // namespace

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& location)
    : m_location(location), m_engine(engineOf(location)), m_connection{QUuid::createUuid().toString()} {
    if (!QSqlDatabase::isDriverAvailable(m_engine.driver))
        fail(phrase("Qt's driver %1 is missing", m_engine.driver),
             phrase("Install it; on Debian it is %1", m_engine.debianPackage));
    QSqlDatabase connection = QSqlDatabase::addDatabase(m_engine.driver, m_connection.name);
    m_engine.aim(connection, location);
    connect();
}

void Database::connect() {
    QSqlDatabase connection = QSqlDatabase::database(m_connection.name, false);
    connection.close();
    if (!connection.open())
        fail(connection.lastError());
    for (const QString& setting : m_engine.settings)
        if (const auto done = execute(setting, {}); !done)
            fail(done.error());
}

void Database::fail(const QString& cause, const QString& remedy) const {
    throw DatabaseTrouble({cause, remedy, m_engine.shown(m_location)});
}

void Database::fail(const QSqlError& error) const {
    const QString said = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    fail(m_engine.isLock(error) ? phrase("the database is locked by another program")
                                : phrase("the database cannot be used: %1", said.section(u'\n', 0, 0).simplified()));
}

void Database::setPatience(qint64 milliseconds) {
    // To PostgreSQL, 0 is for ever.
    run(m_engine.patience.arg(std::max<qint64>(1, milliseconds)));
}

tl::expected<Database::Rows, QSqlError> Database::execute(QString sql, const QVariantList& values) const {
    QSqlQuery query(QSqlDatabase::database(m_connection.name, false));
    sql.replace("{id}", m_engine.countingKey);
    if (m_engine.quotesValues) {
        query.exec(withValues(sql, values, *query.driver()));
    } else if (query.setForwardOnly(true); query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(storable(value));
        query.exec();
    }
    Rows rows;
    while (query.isActive() && query.next())
        rows.push_back(query.record());
    if (query.lastError().isValid())
        return tl::unexpected(query.lastError());
    return rows;
}

Database::Rows Database::run(const QString& sql, const QVariantList& values) {
    if (!QSqlDatabase::database(m_connection.name, false).isOpen())
        connect();
    auto rows = execute(sql, values);
    // All writing is done in transactions, so any other statement can be repeated.
    if (!rows && !m_inTransaction && m_engine.isLostConnection(rows.error())) {
        connect();
        rows = execute(sql, values);
    }
    if (!rows)
        fail(rows.error());
    return *std::move(rows);
}

QVariant Database::valueOf(const QString& sql, const QVariantList& values) {
    const auto rows = run(sql, values);
    return rows.empty() ? QVariant() : rows.front().value(0);
}

void Database::begin() {
    for (const QString& statement : m_engine.begin) {
        run(statement);
        m_inTransaction = true;
    }
}

void Database::commit() {
    run("COMMIT");
    m_inTransaction = false;
}

void Database::transaction(const std::function<void()>& work) {
    try {
        begin();
        work();
        commit();
    } catch (const DatabaseTrouble&) {
        // This fails where the fault has rolled back by itself.
        if (std::exchange(m_inTransaction, false))
            std::ignore = execute("ROLLBACK", {});
        throw;
    }
}

void Database::takeTable(const QString& table, Database& source) {
    const Rows rows = source.run("SELECT * FROM " + table);
    for (const QSqlRecord& row : rows) {
        QVariantList values;
        for (int column = 0; column < row.count(); ++column)
            values << (row.isNull(column) ? QVariant() : row.value(column));
        run("INSERT INTO " + table + " VALUES (" + QStringList(values.size(), "?").join(", ") + ')', values);
    }
    if (!rows.empty() && rows.front().contains("id") && !m_engine.countOn.isEmpty())
        run(m_engine.countOn.arg(table));
}

int Database::version() {
    return valueOf(m_engine.findsVersionTable).isValid() ? valueOf("SELECT version FROM schema_version").toInt() : 0;
}

void Database::migrate(std::span<const QStringList> steps) {
    if (version() == std::ssize(steps))
        return;
    transaction([&] {
        // Asked again under the lock: two programs may start on one database at once.
        const int found = version();
        if (found < 0 || found > std::ssize(steps))
            fail(phrase("the database has version %1, and this program knows only up to %2", found, steps.size()),
                 phrase("Use a newer Fuseyard. The database was left as it is"));
        for (const QStringList& step : steps.subspan(static_cast<std::size_t>(found)))
            for (const QString& statement : step)
                run(statement);
        run("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)");
        run("DELETE FROM schema_version");
        run("INSERT INTO schema_version VALUES (?)", {static_cast<int>(steps.size())});
    });
}

} // namespace fuseyard
