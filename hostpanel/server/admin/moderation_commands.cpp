#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {
namespace {

/// Staff may act only on those whose role is below their own. The owner may act on anyone.
void checkRank(const Request& request, const Caller& subject) {
    const Caller& caller = request.caller();
    if (!caller.owner && (subject.owner || subject.account.role >= caller.account.role))
        refuseRequest(phrase("your role is not above that of %1", subject.account.name));
}

void kick(const Request& request) {
    Client* client = request.server().clients().findByName(request.text("name"));
    if (!client)
        refuseRequest(phrase("nobody called \"%1\" is online", excerpt(request.text("name"))));
    checkRank(request, *client->caller);
    const QString reason = cleanText(request.textOr("reason"), protocol::longestChat);
    client->dismiss({reason.isEmpty() ? phrase("you were kicked") : phrase("you were kicked (%1)", reason)});
    request.answer();
}

/// Returns an address range as it is stored, or the name of an account or of a guest who is online.
QString targetOf(const Request& request) {
    const QString wanted = request.text("target");
    if (const auto range = AddressRange::parse(wanted))
        return range->toString();
    const Account* account = request.accountService().snapshot()->find(wanted);
    const Client* client = request.server().clients().findByName(wanted);
    if (!account && !client)
        refuseRequest(
            phrase("no account, no online player and no address such as 192.0.2.0/24 matches \"%1\"", excerpt(wanted)));
    const Caller subject = account ? Caller{*account} : *client->caller;
    checkRank(request, subject);
    if (subject.account.role == Role::Administrator)
        refuseRequest(phrase("%1 is an administrator: change their role first", subject.account.name));
    return subject.account.name;
}

template <Ban::Kind Kind>
void addBan(const Request& request) {
    const UnixTime now = request.server().time();
    const qint64 seconds = valueOrThrow(parseDuration(request.textOr("for", "forever")));
    const Ban ban{.kind = Kind,
                  .target = targetOf(request),
                  .reason = cleanText(request.textOr("reason"), protocol::longestChat),
                  .by = request.caller().account.name,
                  .madeAt = now,
                  .endsAt = seconds == 0 ? 0 : now + seconds};
    request.writeAndAcknowledge([ban](AccountStore& store) { store.addBan(ban); });
}

template <Ban::Kind Kind>
void removeBan(const Request& request) {
    const QString wanted = request.text("target");
    const Ban* ban = request.accountService().snapshot()->findBan(Kind, wanted);
    if (!ban)
        refuseRequest(Kind == Ban::Entry ? phrase("there is no ban on \"%1\"", excerpt(wanted))
                                         : phrase("\"%1\" is not muted", excerpt(wanted)));
    if (const Account* account = request.accountService().snapshot()->find(ban->target))
        checkRank(request, {*account});
    request.writeAndAcknowledge([id = ban->id](AccountStore& store) { store.removeBan(id); });
}

void queryBans(const Request& request) {
    request.answerWith([accounts = request.accountService().snapshot(), now = request.server().time()] {
        QJsonArray bans;
        for (const Ban& ban : accounts->bans())
            if (ban.isActiveAt(now))
                bans << QJsonObject{{"id", ban.id},
                                    {"kind", banKindNames[ban.kind]},
                                    {"target", ban.target},
                                    {"reason", ban.reason},
                                    {"by", ban.by},
                                    {"made_at", isoTimeText(ban.madeAt)},
                                    {"ends_at", ban.endsAt != 0 ? QJsonValue(isoTimeText(ban.endsAt)) : QJsonValue()}};
        return QJsonObject{{"bans", bans}};
    });
}

void announce(const Request& request) {
    const QString text = cleanText(request.text("text"), protocol::longestChat);
    if (text.isEmpty())
        refuseRequest(phrase("the message is empty"));
    request.server().announce(text);
    request.answer();
}

} // namespace

std::span<const ServerCommand> moderationCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"kick", Role::Moderator, Action, "name [reason]", "End a player's connection", kick},
        ServerCommand{"ban", Role::Moderator, Action, "target [for] [reason]",
                      "Keep out a name, an address or a range, for a time such as 12h, 7d or forever",
                      addBan<Ban::Entry>},
        ServerCommand{"unban", Role::Moderator, Action, "target", "Lift a ban", removeBan<Ban::Entry>},
        ServerCommand{"mute", Role::Moderator, Action, "target [for] [reason]",
                      "Keep a name, an address or a range out of the chat", addBan<Ban::Chat>},
        ServerCommand{"unmute", Role::Moderator, Action, "target", "Lift a mute", removeBan<Ban::Chat>},
        ServerCommand{"bans", Role::Moderator, Query, "", "The bans and mutes in force", queryBans},
        ServerCommand{"announce", Role::Moderator, Action, "text", "Send a message to every player", announce},
    };
    return commands;
}

} // namespace fuseyard
