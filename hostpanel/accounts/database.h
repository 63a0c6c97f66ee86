#pragma once

#include "gamecore/base/diagnostic.h"

#include <QSqlRecord>
#include <QVariant>

#include <functional>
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

/// One connection, for one thread. All that is peculiar to SQLite is in here; the statements that it is given keep to
/// what PostgreSQL takes too, with `{id}` for the type of a key that counts up.
class Database {
public:
    /// Makes the file, for its owner's eyes only, if there is none.
    explicit Database(const QString& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// How long a statement waits for another connection's lock.
    void setPatience(qint64 milliseconds);

    std::vector<QSqlRecord> run(const QString& sql, const QVariantList& values = {});
    /// The first value of the first row; invalid when there is none.
    QVariant valueOf(const QString& sql, const QVariantList& values = {});
    /// All of `work` or none, and on the disk when it returns.
    void transaction(const std::function<void()>& work);

    /// Each step is the statements that lead to one version, from 1. Refuses a database of a later version.
    void migrate(std::span<const QStringList> steps);
    /// A whole copy, also while others write.
    void copyTo(const QString& path) { run("VACUUM INTO ?", {path}); }

private:
    struct Connection {
        ~Connection();
        QString name;
    };

    int version();
    [[noreturn]] void fail(const QString& cause, const QString& remedy = {}) const;

    QString m_path;
    Connection m_connection;
};

} // namespace fuseyard
