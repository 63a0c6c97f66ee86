#pragma once

#include "hostpanel/accounts/sql_connection.h"

#include <QStringList>

namespace fuseyard {

/// All that is peculiar to one kind of database.
struct Engine {
    SqlConnection::Opened (*open)(const QString& location, const SqlConnection::GiveUp& giveUp);
    /// A location without its secrets, for messages.
    QString (*shown)(const QString& location);
    /// The statements for a new connection, whose statements may each take `limit`.
    QStringList (*settings)(std::chrono::milliseconds limit);
    /// Begins a transaction that no other writer runs beside. A database server ends it after one statement has taken
    /// `limit`, or its client has been silent for `idleLimit`.
    QStringList (*begin)(std::chrono::milliseconds limit, std::chrono::milliseconds idleLimit);
    QString patience; ///< With %1 for milliseconds.
    QString countingKey;
    /// Makes the key of the table %1 count on from the highest that it holds. Empty where it does so by itself.
    QString countOn;
    QString findsVersionTable;
};

/// `location` is the URL of a PostgreSQL database, or else the path of an SQLite file.
const Engine& engineOf(const QString& location);

} // namespace fuseyard
