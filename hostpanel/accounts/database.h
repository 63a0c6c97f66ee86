#pragma once

#include "hostpanel/accounts/sql_connection.h"

#include <span>

namespace fuseyard {

/// Unwinds from a statement that failed. `attempt` turns it into a Result.
struct DatabaseTrouble : std::exception {
    explicit DatabaseTrouble(Diagnostic why) : diagnostic(std::move(why)) {}

    Diagnostic diagnostic;
};

template <class Work>
auto attempt(Work work) -> Result<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>)
            return work(), Result<>();
        else
            return work();
    } catch (const DatabaseTrouble& trouble) {
        return failure(trouble.diagnostic);
    }
}

struct Engine;

/// One connection, for one thread, which is made again when it is lost. The statements that it is given keep to what
/// both SQLite and PostgreSQL take, with `{id}` for the type of a key that counts up, and no `?` but for values.
class Database {
public:
    using Rows = SqlConnection::Rows;
    /// How long a transaction may keep other writers waiting: for a few statements, or for work on whole tables.
    enum class Length : std::uint8_t { Short, Long };

    /// A PostgreSQL URL, or the path of an SQLite file. That is made, for its owner's eyes only, if there is none.
    explicit Database(const QString& location, SqlConnection::GiveUp giveUp = {});
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// How long a statement waits for another connection's lock.
    void setPatience(qint64 milliseconds);

    Rows run(const QString& sql, const QVariantList& values = {});
    /// The first value of the first row; invalid when there is none.
    QVariant valueOf(const QString& sql, const QVariantList& values = {});
    /// All of `work` or none, and on the disk when it returns.
    void transaction(const std::function<void()>& work, Length length = Length::Short);
    /// Between these two, all other writers wait.
    void begin(Length length = Length::Long);
    void commit();
    /// Adds the rows of the table of that name in `source`, with their keys.
    void takeTable(const QString& table, Database& source);

    /// Each step is the statements that lead to one version, from 1. Refuses a database of a later version.
    void migrate(std::span<const QStringList> steps);
    /// A whole copy of an SQLite file, also while others write.
    void copyTo(const QString& path) { run("VACUUM INTO ?", {path}); }

private:
    void connect();
    tl::expected<Rows, SqlFault> execute(QString sql, const QVariantList& values);
    int version();
    [[noreturn]] void fail(const SqlFault& fault) const;
    [[noreturn]] void fail(const QString& cause, const QString& remedy = {}) const;

    QString m_location;
    const Engine& m_engine;
    SqlConnection::GiveUp m_giveUp;
    std::unique_ptr<SqlConnection> m_connection; ///< Null after connecting has failed.
    std::optional<Length> m_transaction;
};

} // namespace fuseyard
