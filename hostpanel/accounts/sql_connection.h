#pragma once

#include "gamecore/base/diagnostic.h"

#include <QSqlRecord>
#include <QVariant>

#include <chrono>
#include <functional>

namespace fuseyard {

/// Why a statement, or connecting, failed.
struct SqlError {
    enum Kind : std::uint8_t {
        Other,
        Locked, ///< Another connection holds the lock.
        Lost,   ///< The connection has ended, and a new one may work.
    };

    Kind kind = Other;
    QString text;
};

/// An open connection to one kind of database, for one thread.
class SqlConnection {
public:
    using Rows = std::vector<QSqlRecord>;
    using Opened = tl::expected<std::unique_ptr<SqlConnection>, SqlError>;
    /// It is called on the connection's thread while a database is slow to answer. Returning true ends the wait.
    using CancelCheck = std::function<bool()>;

    virtual ~SqlConnection() = default;

    /// Runs one statement, which has a `?` for each value. If a database server is silent for `limit`, the connection
    /// is closed.
    virtual tl::expected<Rows, SqlError> execute(const QString& sql, const QVariantList& values,
                                                 std::chrono::milliseconds limit) = 0;
    /// Once this returns false, every statement fails.
    virtual bool isOpen() const = 0;
};

} // namespace fuseyard
