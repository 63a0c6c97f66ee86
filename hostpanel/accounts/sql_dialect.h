#pragma once

#include "hostpanel/accounts/sql_connection.h"

#include <QStringList>

namespace fuseyard {

/// All that differs between SQLite and PostgreSQL.
struct SqlDialect {
    SqlConnection::Opened (*open)(const QString& location, const SqlConnection::CancelCheck& isCancelled);
    /// Returns a location without its secrets, for messages.
    QString (*redacted)(const QString& location);
    /// Returns the statements that set up a new connection, on which a statement may take `limit`.
    QStringList (*settings)(std::chrono::milliseconds limit);
    /// Returns the statements that begin a transaction which excludes all other writers. A database server ends it once
    /// a statement has taken `limit`, or its client has been silent for `idleLimit`.
    QStringList (*begin)(std::chrono::milliseconds limit, std::chrono::milliseconds idleLimit);
    /// The statement that limits the wait for a lock to %1 milliseconds.
    QString setLockTimeout;
    /// The column type that replaces `{id}`.
    QString autoIncrementKey;
    /// The statement that makes the keys of the table %1 continue from the highest in it. It is empty if the database
    /// does that by itself.
    QString resetSequence;
    /// A query that gives a row if the table `schema_version` exists.
    QString findVersionTable;
};

/// `location` is the URL of a PostgreSQL database, or else the path of an SQLite file.
const SqlDialect& dialectOf(const QString& location);

} // namespace fuseyard
