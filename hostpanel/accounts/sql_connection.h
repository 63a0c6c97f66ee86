#pragma once

#include "gamecore/base/diagnostic.h"

#include <QSqlRecord>
#include <QVariant>

#include <chrono>
#include <functional>

namespace fuseyard {

/// Why a statement, or connecting, failed.
struct SqlFault {
    enum Kind : std::uint8_t {
        Other,
        Locked, ///< By another connection.
        Lost,   ///< The connection has ended, and a new one may work.
    };

    Kind kind = Other;
    QString text;
};

/// An open connection to one kind of database, for one thread.
class SqlConnection {
public:
    using Rows = std::vector<QSqlRecord>;
    using Opened = tl::expected<std::unique_ptr<SqlConnection>, SqlFault>;
    /// Asked, on the connection's thread, while a database is slow to answer. True ends the wait.
    using GiveUp = std::function<bool()>;

    virtual ~SqlConnection() = default;

    /// Runs one statement, which has a `?` for each value. A database server that is silent for `limit` is hung up on.
    virtual tl::expected<Rows, SqlFault> execute(const QString& sql, const QVariantList& values,
                                                 std::chrono::milliseconds limit) = 0;
    /// Once it is not, every statement fails.
    virtual bool isOpen() const = 0;
};

} // namespace fuseyard
