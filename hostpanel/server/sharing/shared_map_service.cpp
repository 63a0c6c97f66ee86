#include "hostpanel/server/sharing/shared_map_service.h"

#include "hostpanel/accounts/names.h"

namespace fuseyard {
namespace {

void tell(Designer& designer, const QString& text) {
    designer.send(collab::encode(collab::Notice{text}));
}

bool isHeavy(const collab::Message& message) {
    return std::holds_alternative<collab::Restore>(message) || std::holds_alternative<collab::TakeBack>(message) ||
           std::holds_alternative<collab::FindBase>(message) || std::holds_alternative<collab::Playtest>(message);
}

} // namespace

SharedMapService::SharedMapService(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
                                   MatchTable& matches, Callbacks callbacks)
    : m_config(config), m_clock(clock), m_accountService(accountService), m_callbacks(std::move(callbacks)),
      m_playtests(matches) {}

void SharedMapService::open(const QString& dataFolder) {
    dropAll();
    const auto read = [dataFolder](EditingHub& hub) {
        hub.open(dataFolder);
        return QJsonObject();
    };
    run(read, [](const Result<QJsonObject>&) {});
}

void SharedMapService::setOpen(bool isOpen) {
    m_isOpen = isOpen;
    if (!isOpen)
        dropAll();
}

void SharedMapService::closeFiles() {
    dropAll();
    m_worker.await([] {});
}

void SharedMapService::dropAll() {
    for (const auto& [id, designer] : m_designers)
        m_departures.push_back(id);
    m_designers.clear();
    m_chats.clear();
    dispatch();
}

void SharedMapService::run(const Job& job, const std::function<void(const Result<QJsonObject>&)>& then) {
    const auto work = [this, job] {
        Result<QJsonObject> result = job(m_hub);
        return std::pair(std::move(result), m_hub.flush());
    };
    m_worker.run(work, [this, then](const std::pair<Result<QJsonObject>, EditingHub::Output>& done) {
        deliver(done.second);
        then(done.second.stored.and_then([&] { return done.first; }));
    });
}

void SharedMapService::advance() {
    const std::int64_t now = m_clock.now();
    for (auto& [id, designer] : m_designers) {
        if (const Ban* ban = banOf(Ban::Entry, designer))
            designer.channel().close(ban->explanation(), protocol::Banned);
        for (collab::Message& message : designer.read(now))
            take(id, designer, std::move(message));
    }
    releaseGone();
    dispatch();
    passOnPresence();
    m_playtests.advance(now);
    for (auto& [id, designer] : m_designers)
        designer.flush();
}

void SharedMapService::take(int id, Designer& designer, collab::Message message) {
    constexpr std::size_t mostWaiting = 32;
    constexpr qsizetype longestLevelId = 1000;
    const std::int64_t now = m_clock.now();
    if (const auto* join = std::get_if<collab::Join>(&message)) {
        takeJoin(id, designer, *join);
    } else if (!designer.join || designer.waiting.size() >= mostWaiting ||
               std::holds_alternative<collab::Departure>(message)) {
        designer.channel().close(phrase("a designer must join first, and then wait for the answers"), protocol::Limit);
    } else if (auto* presence = std::get_if<collab::Presence>(&message)) {
        designer.presence = std::move(*presence);
        designer.presence.designer = id;
        designer.presence.name = designer.name;
        designer.presence.role = designer.grant.role;
        designer.presence.level.truncate(longestLevelId);
        designer.hasMoved = true;
    } else if (const auto* line = std::get_if<collab::ChatLine>(&message)) {
        takeChat(designer, *line);
    } else if (const auto* playtest = std::get_if<collab::Playtest>(&message); playtest && playtest->ends) {
        if (designer.grant.role >= collab::Editor)
            m_playtests.end(designer.grant.map, playtest->match);
    } else if (std::holds_alternative<collab::Submit>(message) ||
               (isHeavy(message) ? designer.heavyRequests : designer.requests).take(now)) {
        designer.waiting.push_back(std::move(message));
    } else {
        tell(designer, phrase("The server refused, because that was one request too many. Wait a moment."));
    }
}

void SharedMapService::takeChat(Designer& designer, const collab::ChatLine& line) {
    constexpr std::size_t linesKept = 100;
    const collab::ChatLine said{cleanText(line.text, protocol::longestChat), designer.name};
    if (const Ban* mute = banOf(Ban::Chat, designer)) {
        tell(designer, phrase("The server refused: %1.", mute->explanation()));
    } else if (!designer.chat.take(m_clock.now())) {
        tell(designer, phrase("The server refused, because that was one line too many. Wait a moment."));
    } else if (!said.text.isEmpty() && designer.isPresent()) {
        std::deque<QByteArray>& chat = m_chats[designer.grant.map];
        chat.push_back(collab::encode(said));
        if (chat.size() > linesKept)
            chat.pop_front();
        designer.send(chat.back());
        sendToOthers(designer, said);
    }
}

void SharedMapService::passOnPresence() {
    for (auto& [id, designer] : m_designers)
        if (designer.isPresent() && std::exchange(designer.hasMoved, false))
            sendToOthers(designer, designer.presence);
}

void SharedMapService::sendToOthers(const Designer& sender, const collab::Message& message) {
    const QByteArray bytes = collab::encode(message);
    const auto* presence = std::get_if<collab::Presence>(&message);
    const bool isPassing = presence && !presence->stroke.empty();
    for (auto& [id, other] : m_designers)
        if (&other != &sender && other.isPresent() && other.grant.map == sender.grant.map &&
            !(isPassing && other.isBackedUp()))
            other.send(bytes);
}

void SharedMapService::releaseGone() {
    for (auto entry = m_designers.begin(); entry != m_designers.end();) {
        const auto& [id, designer] = *entry;
        if (!designer.isGone()) {
            ++entry;
            continue;
        }
        if (designer.isPresent()) {
            sendToOthers(designer, collab::Departure{id});
            m_callbacks.log(phrase("%1 left the shared map %2.", designer.name, designer.grant.mapName),
                            Topic::Players);
        }
        m_departures.push_back(id);
        entry = m_designers.erase(entry);
    }
}

/// Each designer gets one request into a batch, so none can crowd out the others.
void SharedMapService::dispatch() {
    if (m_isDispatching)
        return;
    std::vector<DesignerRequest> batch;
    for (const int id : std::exchange(m_departures, {}))
        batch.push_back({id, {}, {}, collab::Departure{id}});
    for (auto& [id, designer] : m_designers) {
        if (designer.waiting.empty())
            continue;
        if (std::holds_alternative<collab::Submit>(designer.waiting.front()) && !designer.edits.take(m_clock.now()))
            continue;
        batch.push_back({id, designer.grant, {designer.name, m_clock.time()}, std::move(designer.waiting.front())});
        designer.waiting.pop_front();
    }
    if (batch.empty())
        return;
    m_isDispatching = true;
    const auto handleAll = [batch = std::move(batch)](EditingHub& hub) {
        for (const DesignerRequest& request : batch)
            hub.handle(request);
        return QJsonObject();
    };
    run(handleAll, [this](const Result<QJsonObject>&) {
        m_isDispatching = false;
        dispatch();
    });
}

void SharedMapService::deliver(const EditingHub::Output& output) {
    for (const Diagnostic& trouble : output.troubles)
        m_callbacks.log(phrase("A shared map has trouble: %1", trouble.toString()), Topic::Trouble);
    for (const Delivery& delivery : output.deliveries) {
        const auto found = m_designers.find(delivery.designer);
        if (found == m_designers.end())
            continue;
        Designer& designer = found->second;
        if (!delivery.message.isEmpty())
            designer.send(delivery.message);
        if (delivery.kind == Delivery::Kind::Welcome)
            welcome(delivery.designer, designer);
        else if (delivery.kind == Delivery::Kind::Playtest)
            beginPlaytest(designer, delivery.map);
        else if (delivery.kind == Delivery::Kind::Revoked)
            designer.channel().close(phrase("your invite was revoked, or the map is no longer shared"),
                                     protocol::NotInvited);
        else if (delivery.kind == Delivery::Kind::Trouble)
            designer.channel().close(phrase("the server cannot read or store the map"), protocol::Database);
    }
    // The next tick would do this too, but later.
    for (auto& [id, designer] : m_designers)
        designer.flush();
}

void SharedMapService::welcome(int id, Designer& designer) {
    designer.isWelcomed = true;
    if (!designer.isPresent())
        return;
    designer.hasMoved = true;
    for (const auto& [otherId, other] : m_designers)
        if (otherId != id && other.isPresent() && other.grant.map == designer.grant.map)
            designer.send(collab::encode(other.presence));
    for (const QByteArray& line : m_chats[designer.grant.map])
        designer.send(line);
    m_callbacks.log(phrase("%1 joined the shared map %2 from %3.", designer.name, designer.grant.mapName,
                           designer.address.toString()),
                    Topic::Players);
}

void SharedMapService::beginPlaytest(Designer& starter, const HostedMapPtr& map) {
    const QString& sharedMap = starter.grant.map;
    const auto count = static_cast<int>(namesByMap()[sharedMap].size());
    const Result<const Match*> match = m_playtests.open(sharedMap, map, count, m_clock.now());
    if (!match) {
        tell(starter, phrase("The server refused: %1", match.error().toString()));
        return;
    }
    for (auto& [id, designer] : m_designers) {
        if (!designer.isPresent() || designer.grant.map != sharedMap)
            continue;
        const QByteArray ticket = m_callbacks.issueTicket({.account = {.name = designer.name}});
        designer.send(
            collab::encode(collab::Playtest{{}, starter.name, (*match)->id(), (*match)->options().password, ticket}));
    }
}

std::map<QString, QStringList> SharedMapService::namesByMap() const {
    std::map<QString, QStringList> names;
    for (const auto& [id, designer] : m_designers)
        if (designer.isPresent())
            names[designer.grant.map] << designer.name;
    return names;
}

int SharedMapService::guestCount() const {
    return static_cast<int>(std::ranges::count_if(m_designers, [](const auto& entry) {
        return entry.second.isPresent() && entry.second.grant.role != collab::Owner;
    }));
}

} // namespace fuseyard
