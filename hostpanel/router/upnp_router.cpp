#include "hostpanel/router/upnp_router.h"

#include <QNetworkInterface>
#include <QScopeGuard>
#include <QUrl>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

namespace fuseyard {
namespace {

/// The error codes of the service WANIPConnection that need handling of their own.
enum UpnpCode : int {
    ActionFailed = 501,
    ConflictInMappingEntry = 718,
    OnlyPermanentLeasesSupported = 725,
    ConflictWithOtherMechanisms = 729,
};

/// The library's own codes are negative, and the router's are positive.
RouterError upnpErrorOf(int code) {
    if (code == ConflictInMappingEntry || code == ConflictWithOtherMechanisms)
        return RouterError::PortTaken;
    return code == UPNPCOMMAND_HTTP_ERROR ? RouterError::NoAnswer : RouterError::Refused;
}

const char* upnpNameOf(PortMapping::Protocol protocol) {
    return protocol == PortMapping::Protocol::Tcp ? "TCP" : "UDP";
}

/// Any device may answer a search, with any URL. Only one that leads to a neighbour on the network is followed.
bool leadsToNeighbour(const char* url) {
    const QHostAddress host(QUrl(QString::fromUtf8(url)).host());
    if (host.isNull() || host.isLoopback() || host.isLinkLocal())
        return false;
    for (const QNetworkInterface& link : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& own : link.addressEntries())
            if (host.isInSubnet(own.ip(), own.prefixLength()))
                return true;
    return false;
}

/// A router that is asked through the connection service of a UPnP Internet Gateway Device.
class UpnpRouter final : public Router {
public:
    UpnpRouter(QByteArray controlUrl, QByteArray service, QByteArray innerAddress)
        : m_controlUrl(std::move(controlUrl)), m_service(std::move(service)), m_innerAddress(std::move(innerAddress)) {}

    QHostAddress innerAddress() const override { return QHostAddress(QString::fromLatin1(m_innerAddress)); }

    bool isConnected() const {
        std::array<char, 64> status{};
        std::array<char, 64> lastError{};
        unsigned int uptime = 0;
        UPNP_GetStatusInfo(m_controlUrl, m_service, status.data(), &uptime, lastError.data());
        return qstrcmp(status.data(), "Connected") == 0;
    }

    RouterResult<QHostAddress> outerAddress() override {
        std::array<char, 64> text{};
        const int code = UPNP_GetExternalIPAddress(m_controlUrl, m_service, text.data());
        // A router without a public address answers with an empty text, or says that the action failed.
        if (code != UPNPCOMMAND_SUCCESS && code != ActionFailed)
            return tl::unexpected(upnpErrorOf(code));
        return QHostAddress(QString::fromLatin1(text.data()));
    }

    RouterResult<PortMapping> add(const PortMapping& wanted) override {
        // A router would let this replace the mapping of another program on the same computer.
        const Owner owner = ownerOf(wanted);
        if (owner == Owner::Other)
            return tl::unexpected(RouterError::PortTaken);
        int code = request(wanted, wanted.lease);
        // Some routers take a renewal for a conflict.
        if (code == ConflictInMappingEntry && owner == Owner::Self) {
            remove(wanted);
            code = request(wanted, wanted.lease);
        }
        if (code == OnlyPermanentLeasesSupported)
            code = request(wanted, std::chrono::seconds(0));
        if (code != UPNPCOMMAND_SUCCESS)
            return tl::unexpected(upnpErrorOf(code));
        return wanted;
    }

    void remove(const PortMapping& mapping) override {
        // A router that has restarted may have given the port to someone else.
        if (ownerOf(mapping) != Owner::Other)
            UPNP_DeletePortMapping(m_controlUrl, m_service, QByteArray::number(mapping.outerPort),
                                   upnpNameOf(mapping.protocol), nullptr);
    }

private:
    enum class Owner : std::uint8_t { Unknown, Self, Other };

    /// Returns whom the mapping's outer port is forwarded to now.
    Owner ownerOf(const PortMapping& mapping) const {
        std::array<char, 16> client{};
        std::array<char, 6> port{};
        const int code = UPNP_GetSpecificPortMappingEntry(
            m_controlUrl, m_service, QByteArray::number(mapping.outerPort), upnpNameOf(mapping.protocol), nullptr,
            client.data(), port.data(), nullptr, nullptr, nullptr);
        if (code != UPNPCOMMAND_SUCCESS)
            return Owner::Unknown;
        const bool isOwn = m_innerAddress == client.data() && QByteArray::number(mapping.innerPort) == port.data();
        return isOwn ? Owner::Self : Owner::Other;
    }

    int request(const PortMapping& mapping, std::chrono::seconds lease) const {
        return UPNP_AddPortMapping(m_controlUrl, m_service, QByteArray::number(mapping.outerPort),
                                   QByteArray::number(mapping.innerPort), m_innerAddress, "Fuseyard",
                                   upnpNameOf(mapping.protocol), nullptr, QByteArray::number(qint64{lease.count()}));
    }

    QByteArray m_controlUrl;
    QByteArray m_service;
    QByteArray m_innerAddress;
};

/// Returns a router for each connection service of a device. It may have one for IP and one for PPP.
std::vector<std::unique_ptr<UpnpRouter>> servicesOf(const char* descriptionUrl) {
    std::vector<std::unique_ptr<UpnpRouter>> routers;
    UPNPUrls urls{};
    IGDdatas device{};
    std::array<char, 64> innerAddress{};
    const auto freeUrls = qScopeGuard([&] { FreeUPNPUrls(&urls); });
    if (UPNP_GetIGDFromUrl(descriptionUrl, &urls, &device, innerAddress.data(), innerAddress.size()) != 1)
        return routers;
    for (const IGDdatas_service& service : {device.first, device.second}) {
        // The library makes the URLs of the first service only.
        device.first = service;
        FreeUPNPUrls(&urls);
        GetUPNPUrls(&urls, &device, descriptionUrl, 0);
        if (service.servicetype[0] != '\0' && leadsToNeighbour(urls.controlURL))
            routers.push_back(std::make_unique<UpnpRouter>(urls.controlURL, service.servicetype, innerAddress.data()));
    }
    return routers;
}

/// Returns the URLs of the descriptions of the gateways that answer within the time.
QByteArrayList searchGateways(const QHostAddress& from, int milliseconds) {
    constexpr unsigned char hops = 2;
    constexpr std::array<const char*, 3> types{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                               "urn:schemas-upnp-org:device:InternetGatewayDevice:2", nullptr};
    // An empty path keeps the library from asking a local daemon in place of the network.
    constexpr auto daemonSocket = "";
    const QByteArray source = from.toString().toLatin1();
    int error = 0;
    const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
        upnpDiscoverDevices(types.data(), milliseconds, from.isNull() ? nullptr : source.constData(), daemonSocket,
                            UPNP_LOCAL_PORT_ANY, /*ipv6=*/0, hops, &error, /*searchalltypes=*/1),
        freeUPNPDevlist);

    QByteArrayList descriptionUrls;
    for (const UPNPDev* device = devices.get(); device; device = device->pNext)
        if (leadsToNeighbour(device->descURL) && !descriptionUrls.contains(device->descURL))
            descriptionUrls << device->descURL;
    return descriptionUrls;
}

} // namespace

std::unique_ptr<Router> findUpnpRouter(const QHostAddress& from) {
    constexpr int maxDevices = 4;
    QByteArrayList descriptionUrls = searchGateways(from, 1000);
    // A search is a multicast, which wireless networks often lose.
    if (descriptionUrls.isEmpty())
        descriptionUrls = searchGateways(from, 2000);

    std::unique_ptr<Router> unconnected;
    for (const QByteArray& url : descriptionUrls.mid(0, maxDevices)) {
        for (std::unique_ptr<UpnpRouter>& router : servicesOf(url)) {
            if (router->isConnected())
                return std::move(router);
            if (!unconnected)
                unconnected = std::move(router);
        }
    }
    return unconnected;
}

} // namespace fuseyard
