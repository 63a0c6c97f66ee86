#include "tests/support/home_router.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace fuseyard::test {

bool isInHomeNetwork() {
    return qEnvironmentVariableIsSet("FUSEYARD_MINIUPNPD") && QFile::exists("/run/netns/router") &&
           QNetworkInterface::allInterfaces().size() == 2 &&
           QNetworkInterface::allAddresses().contains(QHostAddress("192.168.77.2"));
}

QString runOn(const QString& computer, const QStringList& command) {
    Q_ASSERT(isInHomeNetwork());
    QProcess process;
    process.start("ip", QStringList{"netns", "exec", computer} + command);
    if (!process.waitForFinished(60'000) || process.exitCode() != 0)
        throw std::runtime_error(process.readAllStandardError().toStdString());
    return process.readAll();
}

HomeRouter::HomeRouter(const Options& options) {
    Q_ASSERT(isInHomeNetwork());
    QStringList lines{"ext_ifname=wan",
                      "listening_ip=lan",
                      "uuid=11111111-1111-1111-1111-111111111111",
                      options.upnp ? "enable_upnp=yes" : "enable_upnp=no",
                      options.natPmp ? "enable_natpmp=yes" : "enable_natpmp=no",
                      "allow " + options.allowedPorts + " 192.168.77.0/24 1024-65535",
                      "deny 0-65535 0.0.0.0/0 0-65535"};
    if (!options.reportedAddress.isEmpty())
        lines.prepend("ext_ip=" + options.reportedAddress);
    const QString config = m_folder.write("miniupnpd.conf", lines.join(u'\n').toUtf8() + '\n');
    m_daemon.setProcessChannelMode(QProcess::MergedChannels);
    m_daemon.setStandardOutputFile(m_folder.write("log", {}));
    m_daemon.start("ip", {"netns", "exec", "router", qEnvironmentVariable("FUSEYARD_MINIUPNPD"), "-d", "-f", config,
                          "-P", m_folder.filePath("pid")});
    const auto isListening = [&] {
        const QString sockets = runOn("router", {"ss", "--udp", "--listening", "--numeric"});
        return (!options.upnp || sockets.contains(":1900 ")) && (!options.natPmp || sockets.contains(":5351 "));
    };
    if (!QTest::qWaitFor(isListening, 60'000))
        throw std::runtime_error(log().toStdString());
}

HomeRouter::~HomeRouter() {
    m_daemon.kill();
    m_daemon.waitForFinished();
    QProcess::execute("ip", {"netns", "exec", "router", "nft",
                             "flush chain inet filter miniupnpd; flush chain inet filter prerouting_miniupnpd"});
}

QStringList HomeRouter::forwarded() {
    // Versions of nft differ in how they print the protocol.
    static const QRegularExpression rule(R"((0x6|0x11|tcp|udp) (?:th )?dport (\d+) .*dnat ip to (\S+))");
    const QString chain = runOn("router", {"nft", "list chain inet filter prerouting_miniupnpd"});
    QStringList rules;
    for (const QRegularExpressionMatch& found : rule.globalMatch(chain)) {
        const bool isTcp = found.captured(1) == "0x6" || found.captured(1) == "tcp";
        rules << QString("%1 %2 %3").arg(isTcp ? "tcp" : "udp", found.captured(2), found.captured(3));
    }
    rules.sort();
    return rules;
}

} // namespace fuseyard::test
