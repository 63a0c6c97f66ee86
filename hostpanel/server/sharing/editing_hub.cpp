#include "hostpanel/server/sharing/editing_hub.h"

#include "gamecore/base/indexing.h"
#include "gamecore/collaboration/shareable.h"
#include "hostpanel/accounts/names.h"

namespace fuseyard {
namespace {

Result<> requireRole(const DesignerRequest& request, collab::Role role) {
    if (request.grant.role >= role)
        return {};
    return failure(role == collab::Owner ? phrase("only the map's owner may do that")
                                         : phrase("your invite only lets you look"));
}

void noteUse(collab::InviteSummary& invite, const QString& user) {
    constexpr std::size_t mostRemembered = 8;
    std::vector<QString>& earlier = invite.earlierUsers;
    if (!invite.lastUser.isEmpty())
        earlier.insert(earlier.begin(), invite.lastUser);
    std::erase(earlier, user);
    earlier.resize(std::min(earlier.size(), mostRemembered));
    invite.lastUser = user;
}

Result<> pinOrRemove(SharedMapInfo& info, collab::Note note, const QString& author) {
    constexpr qint64 farthest = 200'000'000;
    constexpr qsizetype longestLevelId = 1000;
    if (note.id != 0) {
        std::erase_if(info.notes, [&](const collab::Note& each) { return each.id == note.id; });
        return {};
    }
    note.text = cleanText(note.text, collab::longestNote);
    const bool hasPlace = std::max(note.x, note.y) <= farthest && std::min(note.x, note.y) >= -farthest &&
                          note.level.size() <= longestLevelId;
    if (note.text.isEmpty() || !hasPlace)
        return failure(phrase("a note needs a text and a place"));
    if (countOf(info.notes) >= collab::mostNotes)
        return failure(phrase("a map has at most %1 notes", collab::mostNotes));
    ++info.lastId;
    note.id = info.lastId;
    note.author = author;
    info.notes.push_back(note);
    return {};
}

} // namespace

void EditingHub::open(const QString& dataFolder) {
    m_members.clear();
    m_output = {.troubles = m_store.open(dataFolder)};
}

void EditingHub::handle(const DesignerRequest& request) {
    if (std::holds_alternative<collab::Departure>(request.message)) {
        m_members.erase(request.designer);
        return;
    }
    if (!m_store.isValid(request.grant)) {
        m_output.deliveries.push_back({request.designer, Delivery::Kind::Revoked});
        return;
    }
    if (!m_members.contains(request.designer) && !std::holds_alternative<collab::Join>(request.message))
        return;
    const Result<collab::SharedMap*> map = load(request.grant.map);
    if (!map) {
        m_output.troubles.push_back(map.error());
        m_output.deliveries.push_back({request.designer, Delivery::Kind::Trouble});
        return;
    }
    const Context context{request, **map};
    const Result<> done =
        std::visit([&](const auto& message) { return this->carryOut(context, message); }, request.message);
    if (done)
        return;
    // Designers are not told where the host's files are.
    const Diagnostic& error = done.error();
    if (!error.file.isEmpty())
        m_output.troubles.push_back(error);
    const Diagnostic told = error.file.isEmpty() ? error : Diagnostic{phrase("the server has trouble with its disk")};
    send(request.designer, collab::Notice{phrase("The server refused: %1", told.toString())});
}

Result<> EditingHub::carryOut(const Context& context, const collab::Join& join) {
    const DesignerRequest& request = context.request;
    const Grant& grant = request.grant;
    m_members[request.designer] = {grant, join.replica};
    const auto isThisInvite = [&](const StoredInvite& invite) { return invite.summary.id == grant.invite; };
    const auto noteUser = [&](SharedMapInfo& info) -> Result<> {
        noteUse(std::ranges::find_if(info.invites, isThisInvite)->summary, request.author.name);
        return {};
    };
    if (std::ranges::find_if(m_store.all().at(grant.map).invites, isThisInvite)->summary.lastUser !=
        request.author.name)
        if (const Result<> noted = m_store.change(grant.map, noteUser); !noted)
            m_output.troubles.push_back(noted.error());

    const SharedMapInfo& info = m_store.all().at(grant.map);
    collab::Welcome welcome = context.map.welcome(join);
    welcome.role = grant.role;
    welcome.name = info.name;
    welcome.id = grant.map.toUtf8();
    welcome.author = request.author.name;
    m_output.deliveries.push_back({request.designer, Delivery::Kind::Welcome, collab::encode(welcome)});
    send(request.designer, collab::Notes{info.notes});
    return {};
}

Result<> EditingHub::carryOut(const Context& context, const collab::Submit& submit) {
    const DesignerRequest& request = context.request;
    if (const Result<> allowed = requireRole(request, collab::Editor); !allowed) {
        const QString why = phrase("The server refused it: %1", allowed.error().toString());
        send(request.designer, collab::Receipt{.sequence = submit.sequence, .losses = {why}, .refused = true});
        return {};
    }
    collab::Submit cleaned = submit;
    cleaned.label = cleanText(submit.label, collab::longestLabel);
    const auto outcome = context.map.submit(m_members.at(request.designer).replica, cleaned, request.author);
    publish(request.grant.map, outcome, request.designer);
    send(request.designer, outcome.receipt);
    if (!outcome.removedLevels.isEmpty()) {
        const QString news =
            phrase("%1 has removed a level: %2. The map's owner can restore it from the shared history.",
                   request.author.name, outcome.removedLevels.join(", "));
        sendToAll(request.grant.map, collab::Notice{news}, request.designer);
    }
    return {};
}

Result<> EditingHub::carryOut(const Context& context, const collab::Note& note) {
    const DesignerRequest& request = context.request;
    const QString& map = request.grant.map;
    const auto edit = [&](SharedMapInfo& info) { return pinOrRemove(info, note, request.author.name); };
    return requireRole(request, collab::Editor).and_then([&] { return m_store.change(map, edit); }).map([&] {
        sendToAll(map, collab::Notes{m_store.all().at(map).notes});
    });
}

Result<> EditingHub::carryOut(const Context& context, const collab::History& page) {
    return context.map.history(page.before, collab::historyPage).map([&](const std::vector<collab::Revision>& list) {
        send(context.request.designer, collab::History{page.before, list});
    });
}

Result<> EditingHub::carryOut(const Context& context, const collab::Restore& restore) {
    return requireRole(context.request, collab::Owner)
        .and_then([&] { return context.map.restore(restore.revision, context.request.author); })
        .map([&](const collab::SharedMap::Outcome& outcome) {
            publishOwnRevision(context, outcome,
                               phrase("%1 has restored revision %2.", context.request.author.name, restore.revision));
        });
}

Result<> EditingHub::carryOut(const Context& context, const collab::TakeBack& takeBack) {
    return requireRole(context.request, collab::Owner)
        .and_then([&] { return context.map.takeBack(takeBack.author, context.request.author); })
        .map([&](const collab::SharedMap::Outcome& outcome) {
            publishOwnRevision(
                context, outcome,
                phrase("%1 has taken back the edits of %2.", context.request.author.name, excerpt(takeBack.author)));
        });
}

Result<> EditingHub::carryOut(const Context& context, const collab::NewInvite& invite) {
    const DesignerRequest& request = context.request;
    if (!hasIndex(collab::roleNames, invite.role))
        return failure(phrase("there is no such kind of invite"));
    return requireRole(request, collab::Owner)
        .and_then([&] { return m_store.addInvite(request.grant.map, invite.role, request.author.time); })
        .map([&](const QByteArray& secret) { send(request.designer, collab::NewInvite{invite.role, secret}); });
}

Result<> EditingHub::carryOut(const Context& context, const collab::Invites& invites) {
    const Grant& grant = context.request.grant;
    if (invites.revoke == grant.invite)
        return failure(phrase("you are here by that invite"), phrase("Revoke it with \"fuseyard admin\""));
    return requireRole(context.request, collab::Owner)
        .and_then([&] { return invites.revoke == 0 ? Result<>() : m_store.revokeInvite(grant.map, invites.revoke); })
        .map([&] {
            collab::Invites answer;
            for (const StoredInvite& invite : m_store.all().at(grant.map).invites)
                answer.invites.push_back(invite.summary);
            send(context.request.designer, answer);
        });
}

Result<> EditingHub::carryOut(const Context& context, const collab::Playtest& playtest) {
    const DesignerRequest& request = context.request;
    const Map& map = context.map.map();
    const PlayOptions options{.settings = {{"match.countdown-ticks", "0"}},
                              .level = map.findLevel(playtest.level).value_or(-1)};
    return requireRole(request, collab::Editor)
        .and_then([&] { return makeHostedMap(m_store.all().at(request.grant.map).name, map, options); })
        .map([&](const HostedMapPtr& hosted) {
            m_output.deliveries.push_back({request.designer, Delivery::Kind::Playtest, {}, hosted});
        });
}

Result<> EditingHub::carryOut(const Context& context, const collab::FindBase& search) {
    return collab::readSnapshot(search.snapshot)
        .and_then([&](const Map& map) { return context.map.closestTo(map); })
        .map([&](const Map& base) { send(context.request.designer, collab::FindBase{collab::writeSnapshot(base)}); });
}

void EditingHub::publish(const QString& map, const collab::SharedMap::Outcome& outcome, int author) {
    if (!outcome.update)
        return;
    collab::Update update = *outcome.update;
    sendToAll(map, update, author);
    update.sequence = outcome.receipt.sequence;
    if (author != 0)
        send(author, update);
}

void EditingHub::publishOwnRevision(const Context& context, const collab::SharedMap::Outcome& outcome,
                                    const QString& news) {
    publish(context.request.grant.map, outcome);
    if (outcome.update)
        sendToAll(context.request.grant.map, collab::Notice{news}, context.request.designer);
    if (outcome.sparedEdits > 0)
        send(context.request.designer, collab::Notice{phrase("Edits that stay in whole or in part, because others have "
                                                             "since changed or restored the same things: %1.",
                                                             outcome.sparedEdits)});
    else if (!outcome.update)
        send(context.request.designer, collab::Notice{phrase("That leaves the map as it is.")});
}

void EditingHub::send(int designer, const collab::Message& message) {
    m_output.deliveries.push_back({designer, Delivery::Kind::Message, collab::encode(message)});
}

void EditingHub::sendToAll(const QString& map, const collab::Message& message, int except) {
    const QByteArray bytes = collab::encode(message);
    for (const auto& [designer, member] : m_members)
        if (member.grant.map == map && designer != except)
            m_output.deliveries.push_back({designer, Delivery::Kind::Message, bytes});
}

void EditingHub::abandon(const QString& map) {
    std::erase_if(m_members, [&](const auto& entry) {
        const int designer = entry.first;
        if (entry.second.grant.map != map)
            return false;
        std::erase_if(m_output.deliveries, [&](const Delivery& delivery) { return delivery.designer == designer; });
        m_output.deliveries.push_back({designer, Delivery::Kind::Trouble});
        return true;
    });
}

EditingHub::Output EditingHub::flush() {
    for (auto& [id, map] : m_store.loaded()) {
        if (const Result<> synced = map.sync(); !synced) {
            m_output.troubles.push_back(synced.error());
            m_output.stored = synced;
            abandon(id);
        }
    }
    std::erase_if(m_members, [&](const auto& entry) {
        if (m_store.isValid(entry.second.grant))
            return false;
        m_output.deliveries.push_back({entry.first, Delivery::Kind::Revoked});
        return true;
    });
    std::erase_if(m_store.loaded(), [&](const auto& loaded) {
        return std::ranges::none_of(m_members,
                                    [&](const auto& entry) { return entry.second.grant.map == loaded.first; });
    });
    return std::exchange(m_output, {});
}

} // namespace fuseyard
