#pragma once

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/protocol/messages.h"
#include "hostpanel/accounts/store.h"
#include "hostpanel/server/admin/caller.h"

#include <span>

namespace fuseyard {

class Request;
class Server;

/// The one declaration of something that a server can be asked. The host panel, `fuseyard admin` and players' programs
/// all call these, and the server checks the role.
struct ServerCommand {
    enum Kind : std::uint8_t { Query, AuditEntry };

    const char* name;
    Role least;
    Kind kind; ///< A deed goes into the audit trail.
    /// The names of its arguments, in the order of the command line; one in brackets may be left out.
    const char* arguments;
    const char* help; ///< Null for one that only programs call.
    /// It answers the request once, now or later; or throws DiagnosticError before it has begun anything.
    void (*run)(const Request& request);
};

std::span<const ServerCommand> matchCommands();
std::span<const ServerCommand> moderationCommands();
std::span<const ServerCommand> historyCommands();
std::span<const ServerCommand> accountCommands();
std::span<const ServerCommand> libraryCommands();
std::span<const ServerCommand> upkeepCommands();
std::vector<ServerCommand> allServerCommands();
Result<ServerCommand> findServerCommand(const QString& name);

[[noreturn]] inline void refuseRequest(const QString& cause) {
    refuseLine(0, cause);
}

/// One call of a command. It is copied into whatever is to answer it later.
class Request {
public:
    using Deliver = std::function<void(const protocol::Reply&)>;

    Request(Server& server, CallerPtr caller, protocol::Call call, Deliver deliver);
    void carryOut();

    Server& server() const { return *m_server; }
    Caller& caller() const { return *m_caller; }
    const QByteArray& payload() const { return m_call.payload; }

    /// These throw DiagnosticError. A number or a flag may come as text, as it does from the command line.
    bool has(const char* key) const { return m_arguments.contains(QLatin1String(key)); }
    QString text(const char* key) const;
    QString textOr(const char* key, const QString& fallback = {}) const { return has(key) ? text(key) : fallback; }
    qint64 number(const char* key, qint64 least, qint64 most) const;
    qint64 numberOr(const char* key, qint64 least, qint64 most, qint64 fallback) const {
        return has(key) ? number(key, least, most) : fallback;
    }
    bool flag(const char* key) const;
    QJsonValue value(const char* key) const { return m_arguments[QLatin1String(key)]; }
    Page page() const;

    void answer(const QJsonObject& result = {}) const;
    /// `describe` runs on another thread.
    void answerWith(const std::function<QJsonObject()>& describe, const QByteArray& payload = {}) const;
    /// `size` is that of the whole file.
    void answerWithPart(const QByteArray& part, qint64 size) const;
    void refuse(const Diagnostic& why) const;
    /// Each answers with what it is given, or with its failure.
    std::function<void(const Result<QJsonObject>&)> answering() const;
    template <class T = void>
    std::function<void(const Result<T>&)> acknowledging() const {
        return [request = *this](const Result<T>& done) { done ? request.answer() : request.refuse(done.error()); };
    }

    /// A copy whose answer leaves another detail than its arguments in the audit trail; or, with nothing, no trace.
    Request auditedAs(const std::optional<QString>& detail) const;

private:
    void audit(const QString& detail, const std::function<void()>& then) const;
    void send(const std::function<protocol::Reply()>& make) const;

    Server* m_server;
    CallerPtr m_caller;
    protocol::Call m_call;
    Deliver m_deliver;
    QJsonObject m_arguments;
    std::optional<QString> m_detail;
};

} // namespace fuseyard
