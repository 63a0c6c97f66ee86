#pragma once

#include "hostpanel/accounts/sql_connection.h"

#include <span>

namespace fuseyard {

/// Thrown when a statement fails. `attempt` turns it into a Result.
struct DatabaseError : std::exception {
    explicit DatabaseError(Diagnostic why) : diagnostic(std::move(why)) {}

    Diagnostic diagnostic;
};

/// Runs `work`, and returns its value or the DatabaseError that it threw.
template <class Work>
auto attempt(Work work) -> Result<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const DatabaseError& error) {
        return failure(error.diagnostic);
    }
}

struct SqlDialect;

/// A connection to SQLite or PostgreSQL for one thread, which reconnects when it is lost. Every function blocks, and
/// throws DatabaseError on failure.
///
/// Statements must keep to the SQL that both databases understand. `{id}` stands for the type of an auto-increment key,
/// and `?` may appear only as the placeholder of a value. All writing must be done in transactions, because any other
/// statement is repeated after a lost connection.
class Database {
public:
    using Rows = SqlConnection::Rows;
    /// How long a transaction may keep other writers waiting: for a few statements, or for work on whole tables.
    enum class Duration : std::uint8_t { Short, Long };

    /// `location` is a PostgreSQL URL or the path of an SQLite file. A missing file is created, readable only by its
    /// owner.
    explicit Database(const QString& location, SqlConnection::CancelCheck isCancelled = {});
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Sets how long a statement waits for another connection's lock.
    void setLockTimeout(qint64 milliseconds);

    Rows run(const QString& sql, const QVariantList& values = {});
    /// Returns the first value of the first row, or an invalid value if there is no row.
    QVariant valueOf(const QString& sql, const QVariantList& values = {});
    /// Does all of `work` or none of it. The changes are on the disk when this returns. Transactions cannot be nested.
    void transaction(const std::function<void()>& work, Duration duration = Duration::Short);
    /// Between `begin` and `commit`, all other writers wait.
    void begin(Duration duration = Duration::Long);
    void commit();
    /// Adds the rows of the table of the same name in `source`, with their keys. It must be called in a transaction.
    void copyTable(const QString& table, Database& source);

    /// Brings the schema up to date. Each step holds the statements that lead to one version, counted from 1. A
    /// database of a later version is refused.
    void migrate(std::span<const QStringList> steps);
    /// Makes a consistent copy of an SQLite file, even while others write to it.
    void copyTo(const QString& path) { run("VACUUM INTO ?", {path}); }

private:
    void connect();
    tl::expected<Rows, SqlError> execute(QString sql, const QVariantList& values);
    int version();
    [[noreturn]] void fail(const SqlError& error) const;
    [[noreturn]] void fail(const QString& cause, const QString& remedy = {}) const;

    QString m_location;
    const SqlDialect& m_dialect;
    SqlConnection::CancelCheck m_isCancelled;
    std::unique_ptr<SqlConnection> m_connection; ///< Null after connecting has failed.
    std::optional<Duration> m_transaction;       ///< It is set while a transaction is open.
};

} // namespace fuseyard
