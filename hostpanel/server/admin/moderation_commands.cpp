#include "hostpanel/accounts/names.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/server.h"

namespace fuseyard {
namespace {

void checkRank(const Request& request, const Caller& subject) {
    const Caller& caller = request.caller();
    if (!caller.owner && (subject.owner || subject.account.role >= caller.account.role))
        refuseRequest(phrase("your role is not above that of %1", subject.account.name));
}

void kick(const Request& request) {
    Client* client = request.server().matches().findPlayer(request.text("name"));
    if (!client)
        refuseRequest(phrase("nobody called \"%1\" is online", excerpt(request.text("name"))));
    checkRank(request, *client->caller);
    const QString reason = cleanText(request.textOr("reason"), protocol::longestChat);
    request.server().matches().dismiss(
        *client, {reason.isEmpty() ? phrase("you were kicked") : phrase("you were kicked (%1)", reason)});
    request.answer();
}

/// A range as it is stored; or the name of an account, or of a guest who is online.
QString targetOf(const Request& request) {
    const QString wanted = request.text("target");
    if (const auto range = AddressRange::parse(wanted))
        return range->toString();
    const Account* account = request.server().registry().roll()->find(wanted);
    const Client* client = request.server().matches().findPlayer(wanted);
    if (!account && !client)
        refuseRequest(
            phrase("\"%1\" is no account, nobody who is online, and no address such as 192.0.2.0/24", excerpt(wanted)));
    const Caller subject = account ? Caller{*account} : *client->caller;
    checkRank(request, subject);
    if (subject.account.role == Role::Administrator)
        refuseRequest(phrase("%1 is an administrator: change that first", subject.account.name));
    return subject.account.name;
}

template <Ban::Kind Kind>
void impose(const Request& request) {
    const Moment now = request.server().matches().time();
    const qint64 seconds = valueOrRefuse(parseDuration(request.textOr("for", "forever")));
    const Ban ban{0,
                  Kind,
                  targetOf(request),
                  cleanText(request.textOr("reason"), protocol::longestChat),
                  request.caller().account.name,
                  now,
                  seconds == 0 ? 0 : now + seconds};
    request.server().registry().write([ban](Store& store) { return store.addBan(ban), true; },
                                      request.acknowledging<bool>());
}

template <Ban::Kind Kind>
void lift(const Request& request) {
    const QString wanted = request.text("target");
    const auto range = AddressRange::parse(wanted);
    const auto& bans = request.server().registry().roll()->bans();
    const auto ban = std::ranges::find_if(bans, [&, looks = confusableSkeleton(wanted)](const Ban& each) {
        return each.kind == Kind &&
               (range ? each.target == range->toString() : confusableSkeleton(each.target) == looks);
    });
    if (ban == bans.end())
        refuseRequest(Kind == Ban::Entry ? phrase("there is no ban on \"%1\"", excerpt(wanted))
                                         : phrase("\"%1\" is not muted", excerpt(wanted)));
    if (const Account* account = request.server().registry().roll()->find(ban->target))
        checkRank(request, {*account});
    request.server().registry().write([id = ban->id](Store& store) { return store.removeBan(id), true; },
                                      request.acknowledging<bool>());
}

void tellBans(const Request& request) {
    request.answerWith([roll = request.server().registry().roll(), now = request.server().matches().time()] {
        QJsonArray bans;
        for (const Ban& ban : roll->bans())
            if (ban.holdsAt(now))
                bans << QJsonObject{{"id", ban.id},
                                    {"kind", banKindNames[ban.kind]},
                                    {"target", ban.target},
                                    {"reason", ban.reason},
                                    {"by", ban.by},
                                    {"made_at", momentText(ban.madeAt)},
                                    {"ends_at", ban.endsAt != 0 ? QJsonValue(momentText(ban.endsAt)) : QJsonValue()}};
        return QJsonObject{{"bans", bans}};
    });
}

void announce(const Request& request) {
    const QString text = cleanText(request.text("text"), protocol::longestChat);
    if (text.isEmpty())
        refuseRequest(phrase("there is nothing to say"));
    request.server().matches().announce(text);
    request.answer();
}

using enum ServerCommand::Kind;

constexpr std::array moderationTable{
    ServerCommand{"kick", Role::Moderator, AuditEntry, "name [reason]", "End a player's connection", kick},
    ServerCommand{"ban", Role::Moderator, AuditEntry, "target [for] [reason]",
                  "Keep out a name, an address or a range, for a time such as 12h, 7d or forever", impose<Ban::Entry>},
    ServerCommand{"unban", Role::Moderator, AuditEntry, "target", "Let it in again", lift<Ban::Entry>},
    ServerCommand{"mute", Role::Moderator, AuditEntry, "target [for] [reason]", "Keep it out of the chat",
                  impose<Ban::Chat>},
    ServerCommand{"unmute", Role::Moderator, AuditEntry, "target", "Let it chat again", lift<Ban::Chat>},
    ServerCommand{"bans", Role::Moderator, Query, "", "The bans and mutes in force", tellBans},
    ServerCommand{"announce", Role::Moderator, AuditEntry, "text", "Tell every player", announce},
};

} // namespace

std::span<const ServerCommand> moderationCommands() {
    return moderationTable;
}

} // namespace fuseyard
