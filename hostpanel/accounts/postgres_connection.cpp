#include "hostpanel/accounts/postgres_connection.h"

#include "hostpanel/accounts/postgres_url.h"

#include <QDeadlineTimer>
#include <QSqlField>
#include <libpq-fe.h>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <poll.h>
#endif

namespace fuseyard {
namespace {

using PostgresHandle = std::unique_ptr<PGconn, decltype(&PQfinish)>;
using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// True when the socket can be read, or written if that is wanted, within a tenth of a second.
bool pollBriefly(int socket, bool writing) {
    constexpr int milliseconds = 100;
    pollfd watched{};
    watched.fd = socket;
    watched.events = writing ? POLLIN | POLLOUT : POLLIN;
#ifdef Q_OS_WIN
    return ::WSAPoll(&watched, 1, milliseconds) > 0;
#else
    return ::poll(&watched, 1, milliseconds) > 0;
#endif
}

/// PostgreSQL's placeholders are $1, $2...
QByteArray withNumberedPlaceholders(const QString& sql) {
    const QStringList parts = sql.split(u'?');
    QString numbered = parts.front();
    for (qsizetype index = 1; index < parts.size(); ++index)
        numbered += u'$' + QString::number(index) + parts[index];
    return numbered.toUtf8();
}

QVariant valueAt(const PGresult* result, int row, int column) {
    // The types bigint, smallint, integer and numeric, of which the last comes only as a sum of the others.
    constexpr std::array<Oid, 4> wholeNumbers{20, 21, 23, 1700};
    if (PQgetisnull(result, row, column) != 0)
        return {};
    const QString text = QString::fromUtf8(PQgetvalue(result, row, column));
    if (std::ranges::count(wholeNumbers, PQftype(result, column)) > 0)
        return text.toLongLong();
    return text;
}

SqlConnection::Rows rowsOf(const PGresult* result) {
    QSqlRecord columns;
    for (int column = 0; column < PQnfields(result); ++column)
        columns.append(QSqlField(QString::fromUtf8(PQfname(result, column))));
    SqlConnection::Rows rows;
    for (int row = 0; row < PQntuples(result); ++row) {
        QSqlRecord& record = rows.emplace_back(columns);
        for (int column = 0; column < columns.count(); ++column)
            record.setValue(column, valueAt(result, row, column));
    }
    return rows;
}

/// Sends statements without blocking, so that it can stop waiting for their answers.
class PostgresConnection final : public SqlConnection {
public:
    PostgresConnection(PostgresHandle handle, GiveUp giveUp)
        : m_handle(std::move(handle)), m_giveUp(std::move(giveUp)) {}

    bool isOpen() const override { return PQstatus(m_handle.get()) == CONNECTION_OK; }

    tl::expected<Rows, SqlFault> execute(const QString& sql, const QVariantList& values,
                                         std::chrono::milliseconds limit) override {
        if (!send(sql, values))
            return tl::unexpected(hangUp(SqlFault::Lost, PQerrorMessage(m_handle.get())));
        PostgresResult first(nullptr, PQclear);
        while (true) {
            if (const std::optional<SqlFault> fault = awaitResult(limit))
                return tl::unexpected(*fault);
            PostgresResult next(PQgetResult(m_handle.get()), PQclear);
            if (!next)
                break;
            if (!first)
                first = std::move(next);
        }
        const ExecStatusType status = PQresultStatus(first.get());
        if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK)
            return tl::unexpected(faultIn(first.get()));
        return rowsOf(first.get());
    }

private:
    bool send(const QString& sql, const QVariantList& values) {
        QByteArrayList texts;
        std::vector<const char*> parameters;
        for (const QVariant& value : values) {
            texts << value.toString().toUtf8();
            parameters.push_back(value.isValid() ? texts.back().constData() : nullptr);
        }
        return PQsendQueryParams(m_handle.get(), withNumberedPlaceholders(sql).constData(),
                                 static_cast<int>(parameters.size()), nullptr, parameters.data(), nullptr, nullptr,
                                 0) != 0;
    }

    /// Nothing once `PQgetResult` would not block.
    std::optional<SqlFault> awaitResult(std::chrono::milliseconds limit) {
        QDeadlineTimer silence(limit);
        while (PQisBusy(m_handle.get()) != 0) {
            const int unsent = PQflush(m_handle.get());
            if (unsent >= 0 && !pollBriefly(PQsocket(m_handle.get()), unsent > 0)) {
                if (silence.hasExpired() || (m_giveUp && m_giveUp()))
                    return hangUp(SqlFault::Other, phrase("it does not answer"));
                continue;
            }
            if (unsent < 0 || PQconsumeInput(m_handle.get()) == 0)
                return hangUp(SqlFault::Lost, PQerrorMessage(m_handle.get()));
            silence.setRemainingTime(limit);
        }
        return std::nullopt;
    }

    SqlFault faultIn(const PGresult* result) {
        const char* said = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        const QString text = said ? said : PQerrorMessage(m_handle.get());
        if (!isOpen())
            return hangUp(SqlFault::Lost, text);
        const bool locked = qstrcmp(PQresultErrorField(result, PG_DIAG_SQLSTATE), "55P03") == 0;
        return {locked ? SqlFault::Locked : SqlFault::Other, text};
    }

    /// The server rolls back what was not committed.
    SqlFault hangUp(SqlFault::Kind kind, const QString& text) {
        m_handle.reset();
        return {kind, text};
    }

    PostgresHandle m_handle; ///< Null once it is hung up, which libpq takes for a bad connection.
    GiveUp m_giveUp;
};

} // namespace

SqlConnection::Opened openPostgres(const QString& url, const SqlConnection::GiveUp& giveUp) {
    if (giveUp && giveUp())
        return tl::unexpected(SqlFault{SqlFault::Other, phrase("it does not answer")});
    const QByteArray encoded = encodedPostgresUrl(url);
    // The URL is expanded in the place of "dbname", and of two options with one name the later counts.
    const std::vector<std::pair<const char*, const char*>> options{{"fallback_application_name", "fuseyard"},
                                                                   {"connect_timeout", "3"},
                                                                   {"keepalives_idle", "5"},
                                                                   {"keepalives_interval", "2"},
                                                                   {"dbname", encoded.constData()},
                                                                   {"client_encoding", "UTF8"},
                                                                   {nullptr, nullptr}};
    std::vector<const char*> keywords;
    std::vector<const char*> values;
    for (const auto& [keyword, value] : options) {
        keywords.push_back(keyword);
        values.push_back(value);
    }
    PostgresHandle handle(PQconnectdbParams(keywords.data(), values.data(), 1), PQfinish);
    if (PQstatus(handle.get()) != CONNECTION_OK || PQsetnonblocking(handle.get(), 1) != 0)
        return tl::unexpected(SqlFault{SqlFault::Other, PQerrorMessage(handle.get())});
    // libpq would print them into the log, whose lines may have to be JSON.
    PQsetNoticeProcessor(handle.get(), [](void*, const char*) {}, nullptr);
    return std::make_unique<PostgresConnection>(std::move(handle), giveUp);
}

} // namespace fuseyard
