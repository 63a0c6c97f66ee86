#include "hostpanel/router/forwarding.h"

#include "gamecore/base/text.h"
#include "hostpanel/net/address.h"

namespace fuseyard {
namespace {

QString portsText(const ForwardedPorts& ports) {
    if (ports.udp == 0)
        return phrase("TCP port %1", ports.tcp);
    return phrase("TCP port %1 and UDP port %2", ports.tcp, ports.udp);
}

QString forwardByHandText(const Forwarding& forwarding) {
    const QString inner =
        forwarding.innerAddress.isNull() ? phrase("this computer") : forwarding.innerAddress.toString();
    const QString outer =
        forwarding.outerAddress.isNull() ? phrase("the router's public address") : forwarding.outerAddress.toString();
    return phrase("Switch on UPnP or NAT-PMP in the router's settings, and start the server again. Or forward %1 to %2 "
                  "there, and put %3 into the invite in place of its first address.",
                  portsText(forwarding.ports), inner, outer);
}

QString openText(const Forwarding& forwarding) {
    const Address outer{forwarding.outerAddress.toString(), forwarding.outerPort};
    QStringList sentences{
        phrase("The router forwards %1 to this server, so the invite works from the internet.", outer.toString())};
    if (forwarding.outerPort != forwarding.ports.tcp)
        sentences << phrase("Port %1 was not free on the router.", forwarding.ports.tcp);
    if (forwarding.ports.udp != 0 && !forwarding.forwardsDatagrams)
        sentences << phrase("It does not forward UDP port %1, so players from the internet use TCP alone.",
                            forwarding.ports.udp);
    return sentences.join(u' ');
}

QString sharedAddressText(const Forwarding& forwarding) {
    const QHostAddress& outer = forwarding.outerAddress;
    const QString finding = outer.isNull() || outer == QHostAddress::AnyIPv4
                                ? phrase("The router has no public address.")
                                : phrase("The router's own address, %1, is not a public one.", outer.toString());
    return phrase("%1 Unless it is offline, your provider shares one address among its customers, or a second router "
                  "stands in front of it. So it cannot open a port to the internet. Let a friend host, rent a server, "
                  "or ask the provider for a public IPv4 address. If both routers are yours, forward %2 on both.",
                  finding, portsText(forwarding.ports));
}

} // namespace

QString Forwarding::description() const {
    switch (state) {
    case State::Off:
        break;
    case State::Asking:
        return phrase("Asking the router to forward %1...", portsText(ports));
    case State::Open:
        return openText(*this);
    case State::NotNeeded:
        return phrase("This computer has the public address %1, so no router needs to forward a port.",
                      outerAddress.toString());
    case State::NoRouter:
        return phrase("No router answered, so the server is not open to the internet. %1", forwardByHandText(*this));
    case State::Refused:
        return phrase("The router refused to forward the port, so the server is not open to the internet. %1",
                      forwardByHandText(*this));
    case State::PortTaken:
        return phrase("Port %1 is taken on the router, which gave no other one either, so the server is not open to "
                      "the internet. Start it on another port, or remove the old forwarding in the router's settings.",
                      ports.tcp);
    case State::SharedAddress:
        return sharedAddressText(*this);
    }
    return {};
}

} // namespace fuseyard
