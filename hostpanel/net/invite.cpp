#include "hostpanel/net/invite.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace fuseyard {
namespace {

constexpr auto inviteCoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// The length of 32 bytes in that coding.
constexpr qsizetype fingerprintTextLength = 43;
/// Stands in place of the fingerprint for a server without TLS.
constexpr auto unencryptedFragment = "unencrypted";

} // namespace

QString fingerprintText(const Fingerprint& fingerprint) {
    return fingerprint.toBase64(inviteCoding);
}

Invite withReachableAddress(Invite invite) {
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
    QString text = "fuseyard://" + address.toString() + '/';
    if (match > 0)
        text += QString::number(match);
    const QString fragment = encrypted ? fingerprintText(fingerprint) : unencryptedFragment;
    if (!fragment.isEmpty())
        text += '#' + fragment;
    return text;
}

Result<Invite> parseInvite(const QString& text) {
    static const QRegularExpression form(R"(fuseyard://([^\s/#<>"]+)(?:/(\d{0,9}))?(?:#([\w-]*))?)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto found = form.match(text);
    const Result<Address> address = parseAddress(found.hasMatch() ? found.captured(1) : text);
    if (!address)
        return failure(address.error());
    Invite invite{.address = *address, .match = found.captured(2).toInt()};
    const QString fragment = found.captured(3);
    if (fragment == unencryptedFragment) {
        invite.encrypted = false;
        return invite;
    }
    if (found.hasCaptured(3) && fragment.size() != fingerprintTextLength)
        return failure(phrase("the invite is cut short or damaged"), phrase("Copy all of it again"));
    invite.fingerprint = QByteArray::fromBase64(fragment.toLatin1(), inviteCoding);
    return invite;
}

} // namespace fuseyard
