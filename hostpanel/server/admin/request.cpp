#include "hostpanel/server/admin/request.h"

#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/hosting/match_server.h"
#include "hostpanel/server/hosting/state_service.h"

#include <QJsonDocument>

namespace fuseyard {

QString auditTextOf(const Properties& values) {
    QStringList parts;
    for (const auto& [key, value] : values)
        parts << key + ": " + value;
    return parts.join(", ");
}

Request::Request(const Services& services, CallerPtr caller, protocol::Call call, Deliver deliver)
    : m_services(&services), m_caller(std::move(caller)), m_call(std::move(call)), m_deliver(std::move(deliver)) {
    const QJsonDocument document = QJsonDocument::fromJson(m_call.arguments.isEmpty() ? "{}" : m_call.arguments);
    m_hasValidArguments = document.isObject();
    m_arguments = document.object();
}

QString Request::text(const char* key) const {
    const QJsonValue given = value(key);
    if (!given.isString() && !given.isDouble() && !given.isBool())
        refuseRequest(phrase("%1 needs the argument \"%2\"", m_call.command, key));
    return given.toVariant().toString();
}

qint64 Request::number(const char* key, qint64 minimum, qint64 maximum) const {
    const auto parsed = parseInteger(text(key));
    if (!parsed || *parsed < minimum || *parsed > maximum)
        refuseRequest(phrase("\"%1\" must be a whole number from %2 to %3", key, minimum, maximum));
    return *parsed;
}

qint64 Request::numberOr(const char* key, qint64 minimum, qint64 maximum, qint64 fallback) const {
    return has(key) ? number(key, minimum, maximum) : fallback;
}

QStringList Request::texts(const char* key) const {
    return value(key).isArray() ? value(key).toVariant().toStringList() : QStringList(text(key));
}

Properties Request::properties(const char* key) const {
    const QJsonObject given = value(key).toObject();
    Properties values;
    for (const QString& name : given.keys())
        values[name] = given[name].toVariant().toString();
    return values;
}

bool Request::flag(const char* key) const {
    const auto parsed = parseFlag(textOr(key, "false"));
    if (!parsed)
        refuseRequest(phrase("\"%1\" must be true or false", key));
    return *parsed;
}

Client* Request::player() const {
    for (const std::unique_ptr<Client>& client : server().clients().players())
        if (client->caller == m_caller && client->isConnected())
            return client.get();
    return nullptr;
}

std::optional<QByteArray> Request::receivePart(qint64 largest) const {
    const qint64 size = number("size", 1, largest);
    const qint64 offset = numberOr("offset", 0, size, 0);
    QByteArray& upload = m_caller->upload;
    if (offset == 0)
        upload.clear();
    if (offset != upload.size() || payload().size() > size - offset)
        refuseRequest(phrase("the parts of the map came out of order"));
    upload += payload();
    if (upload.size() == size)
        return std::exchange(upload, {});
    auditedAs(std::nullopt).answer();
    return std::nullopt;
}

PageQuery Request::page() const {
    constexpr int maxRows = 2000;
    constexpr int maxSearchLength = 200;
    // JSON holds larger numbers only approximately.
    constexpr qint64 maxId = qint64{1} << 53;
    PageQuery page;
    page.limit = static_cast<int>(numberOr("limit", 1, maxRows, page.limit));
    page.before = numberOr("before", 1, maxId, maxId);
    page.search = textOr("search").left(maxSearchLength);
    return page;
}

void Request::answer(const QJsonObject& result) const {
    answerWith([result] { return result; });
}

void Request::answerWith(const std::function<QJsonObject()>& describe, const QByteArray& payload) const {
    if (m_auditDetail) {
        const Request audited = auditedAs(std::nullopt);
        audit(*m_auditDetail, [audited, describe, payload] { audited.answerWith(describe, payload); });
        return;
    }
    deliver([id = m_call.id, describe, payload] {
        constexpr int frameOverhead = 64;
        const QByteArray result = QJsonDocument(describe()).toJson(QJsonDocument::Compact);
        if (result.size() + payload.size() >= protocol::largestServerFrame - frameOverhead)
            return protocol::Reply{id, phrase("the answer is too large: ask for less.")};
        return protocol::Reply{id, {}, result, payload};
    });
}

void Request::answerWithPart(const QByteArray& part, qint64 size) const {
    answerWith([size] { return QJsonObject{{"size", size}}; }, part);
}

void Request::refuse(const Diagnostic& why) const {
    // Players are not told where the host's files are.
    const Diagnostic told = m_caller->account.role >= Role::Moderator ? why : Diagnostic{why.cause};
    deliver([reply = protocol::Reply{m_call.id, told.toString()}] { return reply; });
}

void Request::runOrRefuse(const std::function<void()>& command) const {
    try {
        command();
    } catch (const DiagnosticError& error) {
        refuse(error.diagnostic);
    }
}

void Request::acknowledge(const Result<>& done) const {
    if (done)
        answer();
    else
        refuse(done.error());
}

std::function<void(const Result<QJsonObject>&)> Request::answering() const {
    return [request = *this](const Result<QJsonObject>& result) {
        if (result)
            request.answer(*result);
        else
            request.refuse(result.error());
    };
}

std::function<void(const Result<>&)> Request::acknowledging() const {
    return [request = *this](const Result<>& done) { request.acknowledge(done); };
}

void Request::answerWhenStored(const QJsonObject& result) const {
    server().refreshListing();
    m_services->state.sync([request = *this, result](const Result<>& stored) {
        if (stored) {
            request.answer(result);
            return;
        }
        const Diagnostic& error = stored.error();
        request.refuse(
            {error.cause, phrase("The change is in force, and the server keeps trying to store it"), error.file});
    });
}

void Request::writeAndAcknowledge(const std::function<void(AccountStore&)>& change) const {
    const auto write = [change](AccountStore& store) {
        change(store);
        return true;
    };
    accountService().write(
        write, [request = *this](const Result<bool>& written) { request.acknowledge(written.map([](bool) {})); });
}

Request Request::auditedAs(const std::optional<QString>& detail) const {
    Request copy = *this;
    copy.m_auditDetail = detail;
    return copy;
}

void Request::audit(const QString& detail, const std::function<void()>& then) const {
    constexpr int maxDetailLength = 500;
    const AuditEntry entry{m_caller->account.name, m_caller->address.toString(), m_call.command,
                           cleanText(detail, maxDetailLength)};
    const QString details = entry.detail.isEmpty() ? QString() : " (" + entry.detail + ')';
    m_services->log(phrase("The command \"%1\" was given by %2%3.", entry.command, entry.who, details), Topic::Server);
    accountService().addHistory(HistoryEntry::of(entry, server().time()), [then](const Result<>&) { then(); });
}

void Request::deliver(const std::function<protocol::Reply()>& makeReply) const {
    m_services->jsonWorker.run(makeReply, m_deliver);
}

} // namespace fuseyard
