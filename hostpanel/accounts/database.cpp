#include "hostpanel/accounts/database.h"

#include "hostpanel/accounts/sql_dialect.h"

namespace fuseyard {
namespace {

using namespace std::chrono_literals;

/// Returns how long one statement may take. That is longer than any writer waits for the lock.
std::chrono::milliseconds statementLimit(Database::Duration duration) {
    return duration == Database::Duration::Short ? 4s : 60s;
}

/// Returns how long a transaction may pause between two statements. A short one is ended before other writers stop
/// waiting for its lock.
std::chrono::milliseconds idleLimit(Database::Duration duration) {
    return duration == Database::Duration::Short ? 2s : 60s;
}

/// Qt would store a QString that was never set as NULL, and PostgreSQL allows no null character in a text.
QVariant storable(const QVariant& value) {
    if (value.typeId() != QMetaType::QString)
        return value;
    QString text = value.toString();
    if (text.isNull())
        return QString("");
    return text.replace(QChar::Null, QChar::ReplacementCharacter);
}

} // namespace

Database::Database(const QString& location, SqlConnection::CancelCheck isCancelled)
    : m_location(location), m_dialect(dialectOf(location)), m_isCancelled(std::move(isCancelled)) {
    connect();
}

void Database::connect() {
    m_connection.reset();
    SqlConnection::Opened opened = m_dialect.open(m_location, m_isCancelled);
    if (!opened)
        fail(opened.error());
    m_connection = *std::move(opened);
    for (const QString& setting : m_dialect.settings(statementLimit(Duration::Short))) {
        const auto done = execute(setting, {});
        if (!done) {
            m_connection.reset();
            fail(done.error());
        }
    }
}

void Database::fail(const QString& cause, const QString& remedy) const {
    throw DatabaseError({cause, remedy, m_dialect.redacted(m_location)});
}

void Database::fail(const SqlError& error) const {
    if (error.kind == SqlError::Locked)
        fail(phrase("the database is locked by another program"));
    const QString firstLine = error.text.section(u'\n', 0, 0).simplified();
    fail(phrase("the database cannot be used: %1", firstLine));
}

void Database::setLockTimeout(qint64 milliseconds) {
    // PostgreSQL takes 0 to mean no timeout at all.
    run(m_dialect.setLockTimeout.arg(std::max<qint64>(1, milliseconds)));
}

tl::expected<Database::Rows, SqlError> Database::execute(QString sql, const QVariantList& values) {
    Q_ASSERT(m_connection);
    // A healthy database server ends a slow statement by itself, and is given a little longer to report that.
    constexpr auto grace = 500ms;
    QVariantList storables;
    for (const QVariant& value : values)
        storables << storable(value);
    sql.replace("{id}", m_dialect.autoIncrementKey);
    return m_connection->execute(sql, storables, statementLimit(m_transaction.value_or(Duration::Short)) + grace);
}

Database::Rows Database::run(const QString& sql, const QVariantList& values) {
    // The rest of a transaction must not go to another connection than its beginning.
    if (!m_transaction && (!m_connection || !m_connection->isOpen()))
        connect();
    auto rows = execute(sql, values);
    // All writing is done in transactions, so any other statement can be repeated.
    if (!rows && !m_transaction && rows.error().kind == SqlError::Lost) {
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

void Database::begin(Duration duration) {
    Q_ASSERT(!m_transaction);
    for (const QString& statement : m_dialect.begin(statementLimit(duration), idleLimit(duration))) {
        run(statement);
        m_transaction = duration;
    }
}

void Database::commit() {
    Q_ASSERT(m_transaction);
    run("COMMIT");
    m_transaction.reset();
}

void Database::transaction(const std::function<void()>& work, Duration duration) {
    try {
        begin(duration);
        work();
        commit();
    } catch (const DatabaseError&) {
        if (m_transaction) {
            m_transaction.reset();
            // This fails harmlessly if the error has already rolled the transaction back.
            std::ignore = execute("ROLLBACK", {});
        }
        throw;
    }
}

void Database::copyTable(const QString& table, Database& source) {
    Q_ASSERT(m_transaction);
    const Rows rows = source.run("SELECT * FROM " + table);
    for (const QSqlRecord& row : rows) {
        QVariantList values;
        for (int column = 0; column < row.count(); ++column)
            values << (row.isNull(column) ? QVariant() : row.value(column));
        run("INSERT INTO " + table + " VALUES (" + QStringList(values.size(), "?").join(", ") + ')', values);
    }
    if (!rows.empty() && rows.front().contains("id") && !m_dialect.resetSequence.isEmpty())
        run(m_dialect.resetSequence.arg(table));
}

int Database::version() {
    if (!valueOf(m_dialect.findVersionTable).isValid())
        return 0;
    return valueOf("SELECT version FROM schema_version").toInt();
}

void Database::migrate(std::span<const QStringList> steps) {
    if (version() == std::ssize(steps))
        return;
    const auto upgrade = [&] {
        // The version is read again under the lock, because two programs may start on one database at once.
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
    };
    transaction(upgrade, Duration::Long);
}

} // namespace fuseyard
