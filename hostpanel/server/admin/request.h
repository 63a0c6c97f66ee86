#pragma once

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/map/map.h"
#include "gamecore/protocol/messages.h"
#include "hostpanel/accounts/account_store.h"
#include "hostpanel/server/admin/services.h"
#include "hostpanel/server/admission/caller.h"

namespace fuseyard {

class Client;

/// Fails the request whose command is running, by throwing DiagnosticError.
[[noreturn]] inline void refuseRequest(const QString& cause) {
    throwAtLine(0, cause);
}

/// Lists keys with their values, for the audit trail.
QString auditTextOf(const Properties& values);

/// One call of a command: its caller, its arguments, and the way to answer it. It is copied into whatever is to answer
/// it later, and must be answered or refused exactly once.
class Request {
public:
    using Deliver = std::function<void(const protocol::Reply&)>;

    Request(const Services& services, CallerPtr caller, protocol::Call call, Deliver deliver);

    const Services& services() const { return *m_services; }
    MatchServer& server() const { return m_services->server; }
    AccountService& accountService() const { return m_services->accountService; }
    Caller& caller() const { return *m_caller; }
    /// Returns the player who calls, or null for a console and for the server's own window.
    Client* player() const;
    const QString& command() const { return m_call.command; }
    const QByteArray& payload() const { return m_call.payload; }

    // The arguments. A missing or wrong one throws DiagnosticError. A number or a flag may come as text, as it does
    // from the command line.

    /// Returns false if the arguments are not a JSON object. They then count as empty.
    bool hasValidArguments() const { return m_hasValidArguments; }
    bool has(const char* key) const { return m_arguments.contains(QLatin1String(key)); }
    QJsonValue value(const char* key) const { return m_arguments[QLatin1String(key)]; }
    QString text(const char* key) const;
    QString textOr(const char* key, const QString& fallback = {}) const { return has(key) ? text(key) : fallback; }
    qint64 number(const char* key, qint64 minimum, qint64 maximum) const;
    qint64 numberOr(const char* key, qint64 minimum, qint64 maximum, qint64 fallback) const;
    /// Reads a list of texts. A single text counts as a list of one.
    QStringList texts(const char* key) const;
    /// Reads an object whose values are texts, numbers or flags. A missing one is empty.
    Properties properties(const char* key) const;
    /// A missing flag is false.
    bool flag(const char* key) const;
    /// Reads "size" and "offset", and adds the payload to the file that the caller is sending. Returns the file once it
    /// is whole. Until then it answers the request itself, without an entry in the audit trail.
    std::optional<QByteArray> receivePart(qint64 largest) const;
    /// Reads "limit", "before" and "search".
    PageQuery page() const;

    // The answer.

    void answer(const QJsonObject& result = {}) const;
    /// `describe` runs on another thread.
    void answerWith(const std::function<QJsonObject()>& describe, const QByteArray& payload = {}) const;
    /// `size` is that of the whole file.
    void answerWithPart(const QByteArray& part, qint64 size) const;
    void refuse(const Diagnostic& why) const;
    /// Runs a command, or the rest of one, and refuses with the DiagnosticError that it throws.
    void runOrRefuse(const std::function<void()>& command) const;
    /// Answers with nothing, or refuses with the failure.
    void acknowledge(const Result<>& done) const;
    /// Returns a callback that answers with its result, or refuses with its failure.
    std::function<void(const Result<QJsonObject>&)> answering() const;
    /// Returns a callback that does what `acknowledge` does.
    std::function<void(const Result<>&)> acknowledging() const;
    /// Answers once the host's matches and the tournament are on the disk.
    void answerWhenStored(const QJsonObject& result = {}) const;
    /// Changes the database, and then acknowledges.
    void writeAndAcknowledge(const std::function<void(AccountStore&)>& change) const;

    // The audit trail.

    /// Returns a copy whose answer first writes an entry with this detail. With nothing, it writes none.
    Request auditedAs(const std::optional<QString>& detail) const;
    /// Writes an entry, and then calls `then`.
    void audit(const QString& detail, const std::function<void()>& then) const;

private:
    void deliver(const std::function<protocol::Reply()>& makeReply) const;

    const Services* m_services;
    CallerPtr m_caller;
    protocol::Call m_call;
    Deliver m_deliver;
    QJsonObject m_arguments;
    bool m_hasValidArguments = false;
    std::optional<QString> m_auditDetail;
};

} // namespace fuseyard
