#pragma once

#include "hostpanel/server/library/hosted_map.h"
#include "hostpanel/server/sharing/shared_map_store.h"

namespace fuseyard {

/// A message of a designer, with who they are.
struct DesignerRequest {
    int designer = 0;
    Grant grant;
    collab::Authorship author;
    collab::Message message;
};

/// Something for the server's loop to do for one designer.
struct Delivery {
    enum class Kind : std::uint8_t {
        Message,
        Welcome,  ///< With this message, the designer is in the map.
        Playtest, ///< The designer has asked for a match on `map`.
        Revoked,
        Trouble ///< The map cannot be read or stored, so the designer is to come back later.
    };

    int designer = 0;
    Kind kind = Kind::Message;
    QByteArray message = {};
    HostedMapPtr map = {};
};

/// Carries out what designers ask of their maps. It runs on a worker's thread, and knows no socket.
///
/// All its answers wait until `flush` has synced the journals, so that nobody hears of a revision that a crash could
/// take back, and many edits share one sync.
class EditingHub {
public:
    /// All that has come of the work since the last `flush`.
    struct Output {
        std::vector<Delivery> deliveries = {};
        Warnings troubles = {};
        Result<> stored = {};
    };

    SharedMapStore& store() { return m_store; }
    /// Forgets all designers, and reads the data folder again.
    void open(const QString& dataFolder);
    Result<collab::SharedMap*> load(const QString& map) { return m_store.load(map, m_output.troubles); }

    /// The first message of a designer must be Join, and the last one Departure.
    void handle(const DesignerRequest& request);
    /// Passes a revision on to all who are in the map. `author` is the designer whose edit it is, or 0.
    void publish(const QString& map, const collab::SharedMap::Outcome& outcome, int author = 0);
    /// Also sends away those whose invites were revoked, and frees the maps that nobody is in.
    Output flush();

private:
    /// A designer who is in a map.
    struct Member {
        Grant grant;
        QByteArray replica;
    };
    /// What each request is carried out with.
    struct Context {
        const DesignerRequest& request;
        collab::SharedMap& map;
    };

    Result<> carryOut(const Context& context, const collab::Join& join);
    Result<> carryOut(const Context& context, const collab::Submit& submit);
    Result<> carryOut(const Context& context, const collab::Note& note);
    Result<> carryOut(const Context& context, const collab::History& page);
    Result<> carryOut(const Context& context, const collab::Restore& restore);
    Result<> carryOut(const Context& context, const collab::TakeBack& takeBack);
    Result<> carryOut(const Context& context, const collab::NewInvite& invite);
    Result<> carryOut(const Context& context, const collab::Invites& invites);
    Result<> carryOut(const Context& context, const collab::Playtest& playtest);
    Result<> carryOut(const Context& context, const collab::FindBase& search);
    template <typename Other>
    Result<> carryOut(const Context&, const Other&) {
        return failure(phrase("a server does not accept that message"));
    }

    void publishOwnRevision(const Context& context, const collab::SharedMap::Outcome& outcome, const QString& news);
    void send(int designer, const collab::Message& message);
    void sendToAll(const QString& map, const collab::Message& message, int except = 0);
    /// Takes back all that the designers of a map were about to be told.
    void abandon(const QString& map);

    SharedMapStore m_store;
    std::map<int, Member> m_members;
    Output m_output;
};

} // namespace fuseyard
