#pragma once

#include "gamecore/games/platformer/classic_protocol/input_adapter.h"
#include "hostpanel/server/classic/classic_service.h"
#include "hostpanel/server/clients/adapter_channel.h"

#include <deque>

namespace fuseyard {

/// The connection of a client of the classic game. What the client sends becomes Fuseyard's messages. What the server
/// sends to it is dropped, and `present` shows it its match instead.
class ClassicChannel final : public AdapterChannel {
public:
    ClassicChannel(std::unique_ptr<Transport> transport, std::shared_ptr<ClassicService> service);
    ~ClassicChannel() override;
    Q_DISABLE_COPY_MOVE(ClassicChannel)

    std::optional<protocol::Message> next() override;
    void sendFrame(const QByteArray&) override {}

    PeerCapabilities capabilities() const override;
    void bind(const Peer& peer) override;
    void present(const Match* match) override;

private:
    void feed(QByteArrayView bytes) override { m_decoder.feed(bytes); }
    QByteArray encodeClose(const protocol::Close& why) const override;

    void sendClassic(const classic::wire::FromServer& message) { write(classic::wire::encode(message)); }
    void translate(const classic::wire::FromClient& message);
    void requestEntry(const protocol::Message& request, int character);
    void requestLeave();
    void presentMatch(const Match& match);
    void sendFinish();
    classic::wire::List matchList() const;

    std::shared_ptr<ClassicService> m_service;
    ClassicService::Id m_id;
    const Peer* m_peer = nullptr;
    classic::wire::Decoder<classic::wire::FromClient> m_decoder;
    std::deque<protocol::Message> m_translated; ///< The messages that `next` has yet to return.
    classic::InputAdapter m_inputAdapter;
    classic::wire::State m_lastState;
    ClassicService::Id m_mapId = 0; ///< It is set from the client's Entered until its Finish, and is 0 otherwise.
    std::int32_t m_stepsShown = 0;
    int m_listsRequested = 0;
    bool m_acceptSent = false;
    bool m_seated = false;   ///< It is in a match, or has asked to be in this tick.
    bool m_inputDue = false; ///< A tick has passed since `next` last made up an Input.
};

} // namespace fuseyard
