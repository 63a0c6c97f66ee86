#include "hostpanel/router/nat_pmp_router.h"

#include <QDeadlineTimer>
#include <QThread>
#include <natpmp.h>

#ifdef Q_OS_WIN
#include <ws2tcpip.h>
#endif

namespace fuseyard {
namespace {

RouterError natPmpErrorOf(int code) {
    const bool answered = code == NATPMP_ERR_NOTAUTHORIZED || code == NATPMP_ERR_OUTOFRESOURCES ||
                          code == NATPMP_ERR_NETWORKFAILURE || code == NATPMP_ERR_UNDEFINEDERROR;
    return answered ? RouterError::Refused : RouterError::NoAnswer;
}

/// One request to the default gateway. It has a socket of its own, so that no late answer to an earlier request can be
/// taken for its answer.
class NatPmpExchange {
public:
    NatPmpExchange() : m_code(initnatpmp(&m_state, /*forcegw=*/0, 0)) {}
    ~NatPmpExchange() {
        if (m_code != NATPMP_ERR_SOCKETERROR)
            closenatpmp(&m_state);
    }
    Q_DISABLE_COPY_MOVE(NatPmpExchange)

    /// Returns the address from which requests go out, or a null one if there is no gateway.
    QHostAddress source() const {
        sockaddr_in address{};
        socklen_t size = sizeof address;
        if (m_code != 0 || ::getsockname(m_state.s, reinterpret_cast<sockaddr*>(&address), &size) != 0)
            return {};
        return QHostAddress(ntohl(address.sin_addr.s_addr));
    }

    /// These two return the answer, or the library's error code.
    tl::expected<natpmpresp_t, int> askAddress() {
        return await(m_code != 0 ? m_code : sendpublicaddressrequest(&m_state));
    }
    tl::expected<natpmpresp_t, int> askMapping(const PortMapping& mapping) {
        if (m_code != 0)
            return tl::unexpected(m_code);
        const int protocol = mapping.protocol == PortMapping::Protocol::Tcp ? NATPMP_PROTOCOL_TCP : NATPMP_PROTOCOL_UDP;
        return await(sendnewportmappingrequest(&m_state, protocol, mapping.innerPort, mapping.outerPort,
                                               static_cast<std::uint32_t>(mapping.lease.count())));
    }

private:
    /// The library repeats the request at growing intervals, and would go on for two minutes.
    tl::expected<natpmpresp_t, int> await(int sendCode) {
        constexpr unsigned long pollMilliseconds = 10;
        const QDeadlineTimer deadline(std::chrono::seconds(2));
        natpmpresp_t answer{};
        int code = sendCode < 0 ? sendCode : NATPMP_TRYAGAIN;
        while (code == NATPMP_TRYAGAIN && !deadline.hasExpired()) {
            QThread::msleep(pollMilliseconds);
            code = readnatpmpresponseorretry(&m_state, &answer);
        }
        if (code != 0)
            return tl::unexpected(code);
        return answer;
    }

    natpmp_t m_state{};
    int m_code; ///< It is 0 if the socket is connected to the gateway.
};

/// The default gateway, asked by NAT-PMP.
class NatPmpRouter final : public Router {
public:
    QHostAddress innerAddress() const override { return NatPmpExchange().source(); }

    RouterResult<QHostAddress> outerAddress() override {
        const auto answer = NatPmpExchange().askAddress();
        if (answer)
            return QHostAddress(ntohl(answer->pnu.publicaddress.addr.s_addr));
        // This is how a router says that it has no public address.
        if (answer.error() == NATPMP_ERR_NETWORKFAILURE)
            return QHostAddress();
        return tl::unexpected(natPmpErrorOf(answer.error()));
    }

    RouterResult<PortMapping> add(const PortMapping& wanted) override {
        const auto answer = NatPmpExchange().askMapping(wanted);
        if (!answer)
            return tl::unexpected(natPmpErrorOf(answer.error()));
        PortMapping granted = wanted;
        granted.outerPort = answer->pnu.newportmapping.mappedpublicport;
        granted.lease = std::chrono::seconds(answer->pnu.newportmapping.lifetime);
        if (granted.outerPort == 0 || granted.lease.count() == 0)
            return tl::unexpected(RouterError::Refused);
        return granted;
    }

    /// A request with no outer port and no lease removes the mapping of its inner port.
    void remove(const PortMapping& mapping) override {
        NatPmpExchange().askMapping({.protocol = mapping.protocol, .innerPort = mapping.innerPort});
    }
};

} // namespace

std::unique_ptr<Router> findNatPmpRouter() {
    if (NatPmpExchange().source().isNull())
        return nullptr;
    return std::make_unique<NatPmpRouter>();
}

} // namespace fuseyard
