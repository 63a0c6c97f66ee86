#pragma once

#include "gamecore/base/diagnostic.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QStringList>

namespace fuseyard {

/// All that is peculiar to one kind of database.
struct Engine {
    const char* driver;
    const char* debianPackage;
    void (*aim)(QSqlDatabase& connection, const QString& location);
    /// A location without its secrets, for messages.
    QString (*shown)(const QString& location);
    QStringList settings;
    /// Begins a transaction that no other writer runs beside.
    QStringList begin;
    QString patience; ///< With %1 for milliseconds.
    QString countingKey;
    /// Makes the key of the table %1 count on from the highest that it holds. Empty where it does so by itself.
    QString countOn;
    QString findsVersionTable;
    bool (*isLock)(const QSqlError& error);
    bool (*isLostConnection)(const QSqlError& error);
    /// Whether values are quoted into a statement by the driver, instead of being bound.
    bool quotesValues;
};

/// `location` is the URL of a PostgreSQL database, or else the path of an SQLite file.
const Engine& engineOf(const QString& location);
bool isPostgresUrl(const QString& location);

} // namespace fuseyard
