#include "hostpanel/net/invite.h"

#include "gamecore/base/text.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace fuseyard {
namespace {

constexpr auto inviteCoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
constexpr auto inTheClear = "unencrypted";

} // namespace

QString fingerprintText(const Fingerprint& fingerprint) {
    return fingerprint.toBase64(inviteCoding);
}

Invite forOthers(Invite invite) {
    const QHostAddress bound(invite.address.host);
    if (bound != QHostAddress::Any && bound != QHostAddress::AnyIPv4 && bound != QHostAddress::AnyIPv6)
        return invite;
    const QList<QHostAddress> own = QNetworkInterface::allAddresses();
    const auto reachable = std::ranges::find_if(own, [](const QHostAddress& address) {
        return address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback() && !address.isLinkLocal();
    });
    invite.address.host = reachable != own.end() ? reachable->toString() : "127.0.0.1";
    return invite;
}

QString Invite::toString() const {
    const QString trust = encrypted ? fingerprintText(fingerprint) : inTheClear;
    return "fuseyard://" + address.toString() + '/' + (match > 0 ? QString::number(match) : QString()) +
           (trust.isEmpty() ? trust : '#' + trust);
}

Result<Invite> parseInvite(const QString& text) {
    static const QRegularExpression form(R"(fuseyard://([^\s/#<>"]+)(?:/(\d{0,9}))?(?:#([\w-]*))?)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto found = form.match(text);
    return parseAddress(found.hasMatch() ? found.captured(1) : text)
        .and_then([&](const Address& address) -> Result<Invite> {
            constexpr qsizetype fingerprintLetters = 43;
            const QString trust = found.captured(3);
            if (trust == inTheClear)
                return Invite{address, {}, found.captured(2).toInt(), false};
            if (found.hasCaptured(3) && trust.size() != fingerprintLetters)
                return failure(phrase("the invite is cut short or damaged"), phrase("Copy all of it again"));
            return Invite{address, QByteArray::fromBase64(trust.toLatin1(), inviteCoding), found.captured(2).toInt()};
        });
}

} // namespace fuseyard
