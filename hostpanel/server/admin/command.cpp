#include "hostpanel/server/admin/command.h"

#include "hostpanel/accounts/names.h"
#include "hostpanel/server/server.h"

#include <QJsonDocument>

namespace fuseyard {
namespace {

QString detailOf(const ServerCommand& command, const QJsonObject& arguments) {
    QStringList parts;
    for (const QString& key : QString(command.arguments).remove(u'[').remove(u']').split(u' '))
        if (const QString value = arguments[key].toVariant().toString(); !value.isEmpty() && !key.endsWith("password"))
            parts << key + ": " + value;
    return parts.join(", ");
}

} // namespace

std::vector<ServerCommand> allServerCommands() {
    std::vector<ServerCommand> all;
    for (const auto group : {matchCommands(), moderationCommands(), historyCommands(), accountCommands(),
                             libraryCommands(), upkeepCommands()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

Result<ServerCommand> findServerCommand(const QString& name) {
    for (const ServerCommand& command : allServerCommands())
        if (name == QLatin1String(command.name))
            return command;
    return failure(phrase("there is no command \"%1\"", excerpt(name)));
}

Request::Request(Server& server, CallerPtr caller, protocol::Call call, Deliver deliver)
    : m_server(&server), m_caller(std::move(caller)), m_call(std::move(call)), m_deliver(std::move(deliver)) {}

void Request::carryOut() {
    const auto command = findServerCommand(m_call.command);
    const QJsonDocument document = QJsonDocument::fromJson(m_call.arguments.isEmpty() ? "{}" : m_call.arguments);
    if (!command)
        return refuse(command.error());
    if (!document.isObject())
        return refuse({phrase("the arguments are not a JSON object")});
    m_arguments = document.object();
    if (m_caller->account.role < command->least) {
        const Diagnostic why{phrase("that takes the role of %1", nameOf(command->least))};
        // Anyone could fill the trail with tries, so only those of the staff go into it.
        if (m_caller->account.role >= Role::Moderator && command->kind == ServerCommand::AuditEntry)
            return audit(phrase("refused: %1", why.cause), [request = *this, why] { request.refuse(why); });
        return refuse(why);
    }
    if (command->kind == ServerCommand::AuditEntry)
        m_detail = detailOf(*command, m_arguments);
    try {
        command->run(*this);
    } catch (const DiagnosticError& refusal) {
        refuse(refusal.diagnostic);
    }
}

QString Request::text(const char* key) const {
    const QJsonValue given = value(key);
    if (!given.isString() && !given.isDouble() && !given.isBool())
        refuseRequest(phrase("%1 needs the argument \"%2\"", m_call.command, key));
    return given.toVariant().toString();
}

qint64 Request::number(const char* key, qint64 least, qint64 most) const {
    const auto parsed = parseInteger(text(key));
    if (!parsed || *parsed < least || *parsed > most)
        refuseRequest(phrase("\"%1\" must be a whole number from %2 to %3", key, least, most));
    return *parsed;
}

bool Request::flag(const char* key) const {
    const auto parsed = parseFlag(textOr(key, "false"));
    if (!parsed)
        refuseRequest(phrase("\"%1\" must be true or false", key));
    return *parsed;
}

Page Request::page() const {
    constexpr qint64 largestId = qint64{1} << 53;
    return {static_cast<int>(numberOr("limit", 1, 2000, Page().limit)), numberOr("before", 1, largestId, largestId),
            textOr("search").left(200)};
}

Request Request::auditedAs(const std::optional<QString>& detail) const {
    Request copy = *this;
    copy.m_detail = detail;
    return copy;
}

void Request::audit(const QString& detail, const std::function<void()>& then) const {
    const fuseyard::AuditEntry deed{m_caller->account.name, m_caller->address.toString(), m_call.command,
                                    cleanText(detail, 500)};
    m_server->note(
        phrase("%1 did %2", deed.who, deed.detail.isEmpty() ? deed.command : deed.command + " (" + deed.detail + ')'),
        Topic::Server);
    m_server->registry().keep(HistoryEntry::of(deed, m_server->matches().time()), [then](const Result<>&) { then(); });
}

void Request::send(const std::function<protocol::Reply()>& make) const {
    m_server->clerk().run(make, m_deliver);
}

void Request::answer(const QJsonObject& result) const {
    answerWith([result] { return result; });
}

void Request::answerWith(const std::function<QJsonObject()>& describe, const QByteArray& payload) const {
    if (m_detail)
        return audit(*m_detail,
                     [request = auditedAs({}), describe, payload] { request.answerWith(describe, payload); });
    send([id = m_call.id, describe, payload] {
        const QByteArray result = QJsonDocument(describe()).toJson(QJsonDocument::Compact);
        return result.size() + payload.size() < protocol::largestServerFrame - 64
                   ? protocol::Reply{id, {}, result, payload}
                   : protocol::Reply{id, phrase("the answer is too large: ask for less.")};
    });
}

void Request::answerWithPart(const QByteArray& part, qint64 size) const {
    answerWith([size] { return QJsonObject{{"size", size}}; }, part);
}

void Request::refuse(const Diagnostic& why) const {
    // Players are not told where the host's files are.
    const QString error = (m_caller->account.role >= Role::Moderator ? why : Diagnostic{why.cause}).toString();
    send([reply = protocol::Reply{m_call.id, error}] { return reply; });
}

std::function<void(const Result<QJsonObject>&)> Request::answering() const {
    return [request = *this](const Result<QJsonObject>& result) {
        result ? request.answer(*result) : request.refuse(result.error());
    };
}

} // namespace fuseyard
