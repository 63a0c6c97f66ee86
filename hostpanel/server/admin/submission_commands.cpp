#include "gamecore/protocol/map_names.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/server/admin/command.h"
#include "hostpanel/server/admin/map_descriptions.h"
#include "hostpanel/server/hosting/library_service.h"
#include "hostpanel/server/hosting/match_server.h"

namespace fuseyard {

namespace {

QString submittedNameOf(const Request& request) {
    const QString name = request.text("name").trimmed();
    if (name.isEmpty())
        refuseRequest(phrase("the map needs a name"));
    QString submitted = protocol::submittedMapName(request.caller().account.name, name);
    valueOrThrow(MapLibrary::checkUploadName(submitted));
    return submitted;
}

qint64 largestSubmission(const Request& request) {
    return qint64{request.server().config().submissionMebibytes} << 20;
}

/// Refuses early what `submit-map` would refuse after the whole upload, and lifts a player's limits on traffic for it.
void prepareSubmission(const Request& request) {
    constexpr int mostUploadsAtOnce = 16;
    MatchServer& server = request.server();
    const LibraryService& library = request.services().library;
    valueOrThrow(checkQuota(submittedNameOf(request), library.maps(), library.waiting(), server.config()));
    const qint64 size = request.number("size", 1, std::numeric_limits<int>::max());
    if (size > largestSubmission(request))
        refuseRequest(
            phrase("the map is larger than this server's limit of %1 MiB", server.config().submissionMebibytes));
    Client* player = request.player();
    if (!player)
        refuseRequest(phrase("only a player can submit a map"));
    if (const Ban* mute = player->muteIn(*request.accountService().snapshot(), server.time()))
        refuseRequest(mute->explanation());
    const auto uploads =
        std::ranges::count_if(server.clients().players(), [](const auto& each) { return each->isUploading(); });
    AddressLimits& address = *player->addressLimits;
    if (uploads >= mostUploadsAtOnce || (!address.exempt && !address.uploads.take(server.now())))
        refuseRequest(phrase("too many maps are being sent: try again in a minute"));
    player->allowUpload(size, server.now());
    request.answer();
}

void submitMap(const Request& request) {
    Client* player = request.player();
    if (!player || !player->isUploading())
        refuseRequest(phrase("a map must be announced with prepare-submission first"));
    const QString name = submittedNameOf(request);
    const MapAuthor author = valueOrThrow(MapAuthor::of(request.caller().account.id, request.textOr("author-key")));
    const std::optional<QByteArray> file = request.receivePart(largestSubmission(request));
    if (!file)
        return;
    player->endUpload();
    const ServerConfig config = request.server().config();
    request.services().library.changeSubmissions(
        [name, file, author, config](Submissions& submissions) {
            return submissions.submit(name, *file, author, config);
        },
        [request, name, waits = config.approvesMaps](const Result<>& stored) {
            request.answering()(stored.map([&] { return QJsonObject{{"name", name}, {"waiting", waits}}; }));
        });
}

void querySubmissions(const Request& request) {
    request.answerWith(
        [waiting = request.services().library.waiting()] { return QJsonObject{{"waiting", describeMaps(waiting)}}; });
}

/// Returns a callback that acknowledges the host's decision, and tells it to the map's author if they are online.
Completion tellingAuthor(const Request& request, const QString& name, const QString& decision) {
    return [request, name, decision](const Result<>& done) {
        if (Client* author = request.server().clients().findByName(protocol::authorOfMap(name)); author && done)
            author->send(protocol::Chat{.text = decision, .announcement = true});
        request.acknowledge(done);
    };
}

void approveMap(const Request& request) {
    const QString name = request.text("map");
    const protocol::MapHash hash = QByteArray::fromHex(request.textOr("hash").toLatin1());
    request.services().library.changeSubmissions(
        [name, hash](Submissions& submissions) { return submissions.approve(name, hash); },
        tellingAuthor(request, name, phrase("The host has approved your map %1.", name)));
}

void rejectMap(const Request& request) {
    const QString name = request.text("map");
    const QString reason = cleanText(request.textOr("reason"), protocol::longestChat);
    const QString decision = reason.isEmpty() ? phrase("The host has turned down your map %1.", name)
                                              : phrase("The host has turned down your map %1: %2", name, reason);
    request.services().library.changeSubmissions([name](Submissions& submissions) { return submissions.reject(name); },
                                                 tellingAuthor(request, name, decision));
}

} // namespace

std::span<const ServerCommand> submissionCommands() {
    using enum ServerCommand::Kind;
    static constexpr std::array commands{
        ServerCommand{"prepare-submission", Role::Guest, Query, "name size", nullptr, prepareSubmission},
        ServerCommand{"submit-map", Role::Guest, Action, "name", nullptr, submitMap},
        ServerCommand{"submissions", Role::Moderator, Query, "", "The players' maps that wait for approval",
                      querySubmissions},
        ServerCommand{"approve-map", Role::Administrator, Action, "map [hash]", "Offer a player's map that is waiting",
                      approveMap},
        ServerCommand{"reject-map", Role::Administrator, Action, "map [reason]",
                      "Delete a player's map that is waiting", rejectMap},
    };
    return commands;
}

} // namespace fuseyard
