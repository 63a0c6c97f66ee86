#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/collaboration/shareable.h"
#include "gamecore/formats/native/native.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {
namespace {

/// Runs on the thread of the shared maps, and gets the id of the map that the request names. It may throw
/// DiagnosticError.
using SharedMapJob = std::function<QJsonObject(EditingHub&, const QString& id)>;

void answerFromHub(const Request& request, const std::function<QJsonObject(EditingHub&)>& job) {
    request.server().sharedMaps().run([job](EditingHub& hub) { return catchDiagnostic({}, [&] { return job(hub); }); },
                                      request.answering());
}

void answerAboutMap(const Request& request, const SharedMapJob& job) {
    answerFromHub(request, [job, name = request.text("map")](EditingHub& hub) {
        return job(hub, valueOrThrow(hub.store().idOf(name)));
    });
}

collab::Authorship authorshipOf(const Request& request) {
    // The server's own window has no account, and may say who sits at it.
    const QString& name = request.caller().account.name;
    return {request.caller().owner ? cleanName(request.textOr("by", name)) : name, request.server().time()};
}

/// An invite needs the server's address, which it has only while it listens.
Invite serverInviteOf(const Request& request) {
    if (!request.server().listening())
        refuseRequest(phrase("the server is not running"));
    return request.services().invite();
}

QString addInviteText(SharedMapStore& store, const QString& id, int role, qint64 time, Invite invite) {
    invite.mapSecret = valueOrThrow(store.addInvite(id, role, time));
    return invite.toString();
}

void shareMap(const Request& request) {
    const QString name = request.text("name");
    const Invite server = serverInviteOf(request);
    const std::optional<QByteArray> file = request.receivePart(limits::fileBytes);
    if (!file)
        return;
    answerFromHub(request, [name, server, bytes = *file, owner = authorshipOf(request)](EditingHub& hub) {
        Warnings ignored;
        const Map map = valueOrThrow(parseNative(bytes, ignored));
        valueOrThrow(collab::readSnapshot(collab::writeSnapshot(map)));
        SharedMapStore& store = hub.store();
        const QString id = valueOrThrow(store.add(name, map, owner));
        QJsonObject answer{{"name", store.all().at(id).name}};
        answer["owner_invite"] = addInviteText(store, id, collab::Owner, owner.time, server);
        answer["invite"] = addInviteText(store, id, collab::Editor, owner.time, server);
        answer["view_invite"] = addInviteText(store, id, collab::Viewer, owner.time, server);
        return answer;
    });
}

void querySharedMaps(const Request& request) {
    answerFromHub(request, [names = request.server().sharedMaps().namesByMap()](EditingHub& hub) {
        std::map<QString, QJsonObject> byName;
        for (const auto& [id, info] : hub.store().all())
            byName[info.name] = {
                {"name", info.name},
                {"owner", info.owner},
                {"shared_at", isoTimeText(info.sharedAt)},
                {"invites", countOf(info.invites)},
                {"designers", QJsonArray::fromStringList(names.contains(id) ? names.at(id) : QStringList())}};
        QJsonArray maps;
        for (const auto& [name, map] : byName)
            maps << map;
        return QJsonObject{{"shared", maps}};
    });
}

void inviteToMap(const Request& request) {
    const QString roleName = request.textOr("role", "edit");
    const auto role =
        static_cast<int>(std::ranges::find_if(collab::roleNames, [&](const char* each) { return roleName == each; }) -
                         collab::roleNames.begin());
    if (!hasIndex(collab::roleNames, role))
        refuseRequest(phrase("\"role\" must be view, edit or owner"));
    answerAboutMap(request, [role, server = serverInviteOf(request),
                             time = request.server().time()](EditingHub& hub, const QString& id) {
        const QString invite = addInviteText(hub.store(), id, role, time, server);
        return QJsonObject{{"invite", invite}, {"id", hub.store().all().at(id).invites.back().summary.id}};
    });
}

void queryMapInvites(const Request& request) {
    answerAboutMap(request, [](EditingHub& hub, const QString& id) {
        QJsonArray invites;
        for (const StoredInvite& stored : hub.store().all().at(id).invites) {
            const collab::InviteSummary& invite = stored.summary;
            invites << QJsonObject{{"id", invite.id},
                                   {"role", at(collab::roleNames, std::min<int>(invite.role, collab::Owner))},
                                   {"made_at", isoTimeText(invite.madeAt)},
                                   {"last_used_by", invite.lastUser}};
        }
        return QJsonObject{{"invites", invites}};
    });
}

void revokeMapInvite(const Request& request) {
    const auto invite = static_cast<int>(request.number("id", 1, std::numeric_limits<int>::max()));
    answerAboutMap(request, [invite](EditingHub& hub, const QString& id) {
        valueOrThrow(hub.store().revokeInvite(id, invite));
        return QJsonObject();
    });
}

void queryMapHistory(const Request& request) {
    const PageQuery page = request.page();
    const auto before = static_cast<int>(std::min<qint64>(page.before, std::numeric_limits<int>::max()));
    answerAboutMap(request, [before, limit = page.limit](EditingHub& hub, const QString& id) {
        QJsonArray history;
        for (const collab::Revision& revision : valueOrThrow(valueOrThrow(hub.load(id))->history(before, limit)))
            history << QJsonObject{{"id", revision.number},
                                   {"made_at", isoTimeText(revision.time)},
                                   {"who", revision.author},
                                   {"what", revision.label},
                                   {"changes", revision.summary}};
        return QJsonObject{{"history", history}};
    });
}

void answerWithRevision(const Request& request,
                        const std::function<Result<collab::SharedMap::Outcome>(collab::SharedMap&)>& change) {
    answerAboutMap(request, [change](EditingHub& hub, const QString& id) {
        collab::SharedMap& map = *valueOrThrow(hub.load(id));
        hub.publish(id, valueOrThrow(change(map)));
        return QJsonObject{{"revision", map.revision()}};
    });
}

void restoreSharedMap(const Request& request) {
    const auto revision = static_cast<int>(request.number("revision", 0, std::numeric_limits<int>::max()));
    answerWithRevision(request, [revision, author = authorshipOf(request)](collab::SharedMap& map) {
        return map.restore(revision, author);
    });
}

void takeBackEdits(const Request& request) {
    answerWithRevision(request, [name = request.text("name"), author = authorshipOf(request)](collab::SharedMap& map) {
        return map.takeBack(name, author);
    });
}

void unshareMap(const Request& request) {
    answerAboutMap(request, [](EditingHub& hub, const QString& id) {
        valueOrThrow(hub.store().remove(id));
        return QJsonObject();
    });
}

} // namespace

std::span<const ServerCommand> sharedMapCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"shared-maps", Role::Moderator, Query, "",
                      "The maps that are being edited together, and who is in them", querySharedMaps},
        ServerCommand{"share-map", Role::Administrator, Action, "name",
                      "Share the map at that path for editing together, and print its invites", shareMap},
        ServerCommand{"invite-to-map", Role::Administrator, Action, "map [role]",
                      "Make an invite to a shared map: edit, view or owner", inviteToMap},
        ServerCommand{"map-invites", Role::Administrator, Query, "map", "The invites to a shared map", queryMapInvites},
        ServerCommand{"revoke-invite", Role::Administrator, Action, "map id",
                      "Revoke one, and send away those who came by it", revokeMapInvite},
        ServerCommand{"map-history", Role::Administrator, Query, "map", "Who changed what in a shared map",
                      queryMapHistory},
        ServerCommand{"restore-map", Role::Administrator, Action, "map revision",
                      "Bring a shared map back to an earlier revision", restoreSharedMap},
        ServerCommand{"take-back", Role::Administrator, Action, "map name",
                      "Take back one designer's edits of a shared map", takeBackEdits},
        ServerCommand{"unshare-map", Role::Administrator, Action, "map", "Delete a shared map, with its history",
                      unshareMap},
    };
    return commands;
}

} // namespace fuseyard
