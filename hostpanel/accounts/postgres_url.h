#pragma once

#include <QString>

/// The URLs of PostgreSQL databases. Only libpq parses them, so they mean what they do to `psql`.
namespace fuseyard {

/// Whether it begins as such a URL does.
bool isPostgresUrl(const QString& location);
/// Whether libpq can read it, and its hosts and ports could be such.
bool isSoundPostgresUrl(const QString& location);
/// As libpq takes it, which is with its scheme in small letters.
QByteArray encodedPostgresUrl(const QString& url);
/// Its user, hosts, ports and database, and none of its secrets.
QString shownPostgresUrl(const QString& url);

} // namespace fuseyard
