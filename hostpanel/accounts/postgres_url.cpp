#include "hostpanel/accounts/postgres_url.h"

#include "hostpanel/accounts/libpq.h"

#include <QMap>
#include <QRegularExpression>

#include <memory>
#include <optional>

namespace fuseyard {
namespace {

using UrlOptions = QMap<QString, QString>;

/// Returns nothing if libpq cannot parse the URL. Its message is not used, because it may quote the password.
std::optional<UrlOptions> optionsOf(const QString& url) {
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
        libpq().conninfoParse(encodedPostgresUrl(url).constData(), nullptr), libpq().conninfoFree);
    if (!parsed)
        return std::nullopt;
    UrlOptions options;
    for (const PQconninfoOption* option = parsed.get(); option->keyword; ++option)
        if (option->val)
            options[option->keyword] = QString::fromUtf8(option->val);
    return options;
}

} // namespace

bool isPostgresUrl(const QString& location) {
    return location.startsWith("postgresql://", Qt::CaseInsensitive) ||
           location.startsWith("postgres://", Qt::CaseInsensitive);
}

bool isValidPostgresUrl(const QString& location) {
    if (!isPostgresUrl(location))
        return false;
    const auto options = optionsOf(location);
    if (!options)
        return false;
    // A bare / or @ in a password puts a part of it in the place of a port or a host, which messages would then show.
    static const QRegularExpression ports(R"(^[\d\s,+]*$)");
    static const QRegularExpression hostNameWithAt("(^|,)[^/@,][^,]*@");
    return options->value("port").contains(ports) && !options->value("host").contains(hostNameWithAt);
}

QByteArray encodedPostgresUrl(const QString& url) {
    Q_ASSERT(isPostgresUrl(url));
    const qsizetype colon = url.indexOf(u':');
    return (url.first(colon).toLower() + url.sliced(colon)).toUtf8();
}

QString redactedPostgresUrl(const QString& url) {
    const UrlOptions options = optionsOf(url).value_or(UrlOptions());
    const QString user = options.contains("user") ? options["user"] + u'@' : QString();
    const QString port = options.contains("port") ? u':' + options["port"] : QString();
    return "postgresql://" + user + options["host"] + port + u'/' + options["dbname"];
}

} // namespace fuseyard
