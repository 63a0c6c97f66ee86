#pragma once

#include <QString>

/// The URLs of PostgreSQL databases. Only libpq parses them, so they mean what they do to `psql`.
namespace fuseyard {

/// Returns whether the text begins with one of PostgreSQL's schemes.
bool isPostgresUrl(const QString& location);
/// Returns whether libpq can parse the URL, and what it takes for hosts and ports look like them.
bool isValidPostgresUrl(const QString& location);
/// Returns the URL as libpq needs it: in UTF-8, with its scheme in lower case.
QByteArray encodedPostgresUrl(const QString& url);
/// Returns a URL with only the user, the hosts, the ports and the database, which is safe to show.
QString redactedPostgresUrl(const QString& url);

} // namespace fuseyard
