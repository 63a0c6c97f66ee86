#include "hostpanel/accounts/database.h"

#include "hostpanel/accounts/engine.h"

namespace fuseyard {
namespace {

using namespace std::chrono_literals;

/// For one statement. It is longer than any writer waits for the lock.
std::chrono::milliseconds statementLimit(Database::Length length) {
    return length == Database::Length::Short ? 4s : 60s;
}

/// Between two statements of a transaction. The short one is over before other writers stop waiting for the lock.
std::chrono::milliseconds idleLimit(Database::Length length) {
    return length == Database::Length::Short ? 2s : 60s;
}

/// Qt would store a QString that was never set as NULL, and PostgreSQL takes no zero in a text.
QVariant storable(const QVariant& value) {
    if (value.typeId() != QMetaType::QString)
        return value;
    return value.toString().isNull() ? QString("") : value.toString().replace(QChar::Null, QChar::ReplacementCharacter);
}

} // namespace

Database::Database(const QString& location, SqlConnection::GiveUp giveUp)
    : m_location(location), m_engine(engineOf(location)), m_giveUp(std::move(giveUp)) {
    connect();
}

void Database::connect() {
    m_connection.reset();
    SqlConnection::Opened opened = m_engine.open(m_location, m_giveUp);
    if (!opened)
        fail(opened.error());
    m_connection = *std::move(opened);
    for (const QString& setting : m_engine.settings(statementLimit(Length::Short))) {
        if (const auto done = execute(setting, {}); !done) {
            m_connection.reset();
            fail(done.error());
        }
    }
}

void Database::fail(const QString& cause, const QString& remedy) const {
    throw DatabaseTrouble({cause, remedy, m_engine.shown(m_location)});
}

void Database::fail(const SqlFault& fault) const {
    fail(fault.kind == SqlFault::Locked
             ? phrase("the database is locked by another program")
             : phrase("the database cannot be used: %1", fault.text.section(u'\n', 0, 0).simplified()));
}

void Database::setPatience(qint64 milliseconds) {
    // To PostgreSQL, 0 is for ever.
    run(m_engine.patience.arg(std::max<qint64>(1, milliseconds)));
}

tl::expected<Database::Rows, SqlFault> Database::execute(QString sql, const QVariantList& values) {
    Q_ASSERT(m_connection);
    // A server that works ends a statement by itself, and gets the time to say so.
    constexpr auto grace = 500ms;
    QVariantList storables;
    for (const QVariant& value : values)
        storables << storable(value);
    sql.replace("{id}", m_engine.countingKey);
    return m_connection->execute(sql, storables, statementLimit(m_transaction.value_or(Length::Short)) + grace);
}

Database::Rows Database::run(const QString& sql, const QVariantList& values) {
    // The rest of a transaction must not go to another connection than its beginning.
    if (!m_transaction && (!m_connection || !m_connection->isOpen()))
        connect();
    auto rows = execute(sql, values);
    // All writing is done in transactions, so any other statement can be repeated.
    if (!rows && !m_transaction && rows.error().kind == SqlFault::Lost) {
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

void Database::begin(Length length) {
    Q_ASSERT(!m_transaction);
    for (const QString& statement : m_engine.begin(statementLimit(length), idleLimit(length))) {
        run(statement);
        m_transaction = length;
    }
}

void Database::commit() {
    Q_ASSERT(m_transaction);
    run("COMMIT");
    m_transaction.reset();
}

void Database::transaction(const std::function<void()>& work, Length length) {
    try {
        begin(length);
        work();
        commit();
    } catch (const DatabaseTrouble&) {
        // This fails where the fault has rolled back by itself.
        if (std::exchange(m_transaction, std::nullopt))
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
    const auto upgrade = [&] {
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
    };
    transaction(upgrade, Length::Long);
}

} // namespace fuseyard
