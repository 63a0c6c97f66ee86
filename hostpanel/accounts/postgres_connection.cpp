#include "hostpanel/accounts/postgres_connection.h"

#include "hostpanel/accounts/libpq.h"
#include "hostpanel/accounts/postgres_url.h"

#include <QDeadlineTimer>
#include <QSqlField>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <poll.h>
#endif

namespace fuseyard {
namespace {

using PostgresHandle = std::unique_ptr<PGconn, decltype(&PQfinish)>;
using PostgresResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

/// Waits up to a tenth of a second. Returns whether the socket can be read, or, with `writing`, read or written.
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

/// Replaces each `?` with PostgreSQL's kind of placeholder: $1, $2 and so on.
QByteArray withNumberedPlaceholders(const QString& sql) {
    const QStringList parts = sql.split(u'?');
    QString numbered = parts.front();
    for (qsizetype index = 1; index < parts.size(); ++index)
        numbered += u'$' + QString::number(index) + parts[index];
    return numbered.toUtf8();
}

QVariant valueAt(const PGresult* result, int row, int column) {
    // These are bigint, smallint, integer and numeric. The last one occurs only as a sum of the others.
    constexpr std::array<Oid, 4> wholeNumbers{20, 21, 23, 1700};
    if (libpq().getisnull(result, row, column) != 0)
        return {};
    const QString text = QString::fromUtf8(libpq().getvalue(result, row, column));
    if (std::ranges::count(wholeNumbers, libpq().ftype(result, column)) > 0)
        return text.toLongLong();
    return text;
}

SqlConnection::Rows rowsOf(const PGresult* result) {
    QSqlRecord columns;
    for (int column = 0; column < libpq().nfields(result); ++column)
        columns.append(QSqlField(QString::fromUtf8(libpq().fname(result, column))));
    SqlConnection::Rows rows;
    for (int row = 0; row < libpq().ntuples(result); ++row) {
        QSqlRecord& record = rows.emplace_back(columns);
        for (int column = 0; column < columns.count(); ++column)
            record.setValue(column, valueAt(result, row, column));
    }
    return rows;
}

/// A connection to PostgreSQL. It sends statements without blocking, so that it can stop waiting for their answers.
class PostgresConnection final : public SqlConnection {
public:
    PostgresConnection(PostgresHandle handle, CancelCheck isCancelled)
        : m_handle(std::move(handle)), m_isCancelled(std::move(isCancelled)) {}

    bool isOpen() const override { return libpq().status(m_handle.get()) == CONNECTION_OK; }

    tl::expected<Rows, SqlError> execute(const QString& sql, const QVariantList& values,
                                         std::chrono::milliseconds limit) override {
        if (!send(sql, values))
            return tl::unexpected(disconnect(SqlError::Lost, libpq().errorMessage(m_handle.get())));
        // All results must be fetched before the connection can be used again, but only the first one matters.
        PostgresResult first(nullptr, libpq().clear);
        while (true) {
            if (const std::optional<SqlError> error = awaitResult(limit))
                return tl::unexpected(*error);
            PostgresResult next(libpq().getResult(m_handle.get()), libpq().clear);
            if (!next)
                break;
            if (!first)
                first = std::move(next);
        }
        const ExecStatusType status = libpq().resultStatus(first.get());
        if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK)
            return tl::unexpected(errorIn(first.get()));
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
        return libpq().sendQueryParams(m_handle.get(), withNumberedPlaceholders(sql).constData(),
                                       static_cast<int>(parameters.size()), nullptr, parameters.data(), nullptr,
                                       nullptr, 0) != 0;
    }

    /// Waits until `PQgetResult` would not block, and returns the error if the wait fails.
    std::optional<SqlError> awaitResult(std::chrono::milliseconds limit) {
        QDeadlineTimer silence(limit);
        while (libpq().isBusy(m_handle.get()) != 0) {
            const int unsent = libpq().flush(m_handle.get());
            if (unsent >= 0 && !pollBriefly(libpq().socket(m_handle.get()), unsent > 0)) {
                if (silence.hasExpired() || (m_isCancelled && m_isCancelled()))
                    return disconnect(SqlError::Other, phrase("it does not answer"));
                continue;
            }
            if (unsent < 0 || libpq().consumeInput(m_handle.get()) == 0)
                return disconnect(SqlError::Lost, libpq().errorMessage(m_handle.get()));
            silence.setRemainingTime(limit);
        }
        return std::nullopt;
    }

    SqlError errorIn(const PGresult* result) {
        const char* message = libpq().resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
        const QString text = message ? message : libpq().errorMessage(m_handle.get());
        if (!isOpen())
            return disconnect(SqlError::Lost, text);
        constexpr auto lockNotAvailable = "55P03";
        const bool locked = qstrcmp(libpq().resultErrorField(result, PG_DIAG_SQLSTATE), lockNotAvailable) == 0;
        return {locked ? SqlError::Locked : SqlError::Other, text};
    }

    /// Closes the connection, and returns the error to report. The server rolls back what was not committed.
    SqlError disconnect(SqlError::Kind kind, const QString& text) {
        m_handle.reset();
        return {kind, text};
    }

    PostgresHandle m_handle; ///< Null after `disconnect`, which libpq treats as a bad connection.
    CancelCheck m_isCancelled;
};

} // namespace

SqlConnection::Opened openPostgres(const QString& url, const SqlConnection::CancelCheck& isCancelled) {
    if (isCancelled && isCancelled())
        return tl::unexpected(SqlError{SqlError::Other, phrase("it does not answer")});
    const QByteArray encoded = encodedPostgresUrl(url);
    // libpq expands the URL in the place of "dbname", and a later option overrides an earlier one. So the options
    // before it are defaults, and the one after it is forced.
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
    PostgresHandle handle(libpq().connectdbParams(keywords.data(), values.data(), 1), libpq().finish);
    if (libpq().status(handle.get()) != CONNECTION_OK || libpq().setnonblocking(handle.get(), 1) != 0)
        return tl::unexpected(SqlError{SqlError::Other, libpq().errorMessage(handle.get())});
    // libpq would print the server's notices into the log, whose lines may have to be JSON.
    libpq().setNoticeProcessor(handle.get(), [](void*, const char*) {}, nullptr);
    return std::make_unique<PostgresConnection>(std::move(handle), isCancelled);
}

} // namespace fuseyard
