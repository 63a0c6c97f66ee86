#pragma once

#include "gamecore/games/platformer/classic_protocol/impulses.h"
#include "hostpanel/net/channel.h"
#include "hostpanel/server/matches/match.h"

#include <set>

namespace fuseyard {

/// What the connections of one server's classic clients share. It must outlive them.
struct ClassicTerms {
    std::map<int, protocol::MapHash> maps; ///< By the ids that those clients know.
    bool cheats = false;
    std::set<classic::wire::Word> idsInUse;
    classic::wire::Word lastId = 0;
};

/// Makes a client of the classic game seem one of ours, so that every limit, ban and rule holds for it too.
/// What it sends becomes our messages. What it is sent is dropped: `follow` shows it its match instead.
class ClassicChannel final : public Channel {
public:
    ClassicChannel(NativeSocket socket, const std::shared_ptr<ClassicTerms>& terms,
                   const std::map<protocol::MatchId, Match>& matches);
    ~ClassicChannel() override;
    Q_DISABLE_COPY_MOVE(ClassicChannel)

    classic::wire::Word id() const { return m_id; }
    std::optional<protocol::Message> next() override;
    void sendFrame(const QByteArray&) override {}
    /// After each tick, from when it is let in. `match` is null while `peer` is in none.
    void follow(const Match* match, const Peer& peer);

private:
    void feed(QByteArrayView bytes) override { m_decoder.feed(bytes); }
    QByteArray farewell(const protocol::Close& why) const override;

    void say(const classic::wire::FromServer& message) { write(classic::wire::encode(message)); }
    void interpret(const classic::wire::FromClient& message);
    void askToEnter(const protocol::Message& request, int character);
    void finish();
    /// 0 for a match that a classic client cannot be in.
    classic::wire::Word mapIdOf(const Match& match) const;
    classic::wire::List list() const;

    std::shared_ptr<ClassicTerms> m_terms; ///< A channel that waits for the database can outlive its server.
    const std::map<protocol::MatchId, Match>& m_matches;
    classic::wire::Word m_id;
    classic::wire::Decoder<classic::wire::FromClient> m_decoder;
    std::deque<protocol::Message> m_said;
    classic::Impulses m_impulses;
    classic::wire::State m_shown;
    classic::wire::Word m_mapId = 0; ///< From its Entered until its Finish; else 0.
    std::int32_t m_stepsShown = 0;
    int m_listsOwed = 0;
    bool m_accepted = false;
    bool m_seated = false;
    bool m_tickDue = false;
};

} // namespace fuseyard
