#include "hostpanel/net/invite.h"

#include <QRegularExpression>
#include <QUrl>

namespace fuseyard {
namespace {

constexpr auto inviteCoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// The length of 32 bytes in that coding.
constexpr qsizetype fingerprintTextLength = 43;
/// Stands in place of the fingerprint for a server without TLS.
constexpr auto unencryptedFragment = "unencrypted";

Diagnostic damagedInvite() {
    return {phrase("the invite is cut short or damaged"), phrase("Copy all of it again")};
}

Result<Fingerprint> parseFingerprint(const QString& text) {
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), inviteCoding | QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || text.size() != fingerprintTextLength)
        return failure(damagedInvite());
    return *decoded;
}

Result<QByteArray> parseMapSecret(const QString& text) {
    constexpr qsizetype secretBytes = 16;
    const auto decoded =
        QByteArray::fromBase64Encoding(text.toLatin1(), inviteCoding | QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || (*decoded).size() != secretBytes)
        return failure(damagedInvite());
    return *decoded;
}

/// A browser or a chat program may have percent-encoded the brackets of an IPv6 address.
Result<Address> parseAlternative(const QString& text) {
    static const QRegularExpression endsInPort(R"([^:]:\d+$)");
    const QString decoded = QUrl::fromPercentEncoding(text.toUtf8());
    const Result<Address> address = parseAddress(decoded);
    if (!address || !decoded.contains(endsInPort))
        return failure(damagedInvite());
    return *address;
}

/// Reads the parts of the form /NAME=VALUE. It skips unknown names, which leaves room for later versions.
Result<Invite> withParts(Invite invite, const QString& parts) {
    for (const QString& part : parts.split(u'/', Qt::SkipEmptyParts)) {
        const QString name = part.section(u'=', 0, 0);
        const QString value = part.section(u'=', 1);
        Result<> read;
        if (name == u"key" && invite.encrypted)
            read = parseFingerprint(value).map([&](const Fingerprint& key) { invite.key = key; });
        else if (name == u"also")
            read = parseAlternative(value).map([&](const Address& address) { invite.alternatives << address; });
        else if (name == u"map")
            read = parseMapSecret(value).map([&](const QByteArray& secret) { invite.mapSecret = secret; });
        if (!read)
            return failure(read.error());
    }
    if (invite.addresses().size() > Invite::maxAddresses)
        return failure(phrase("the invite has more than %1 addresses", Invite::maxAddresses),
                       phrase("Ask the host for a new one"));
    return invite;
}

} // namespace

QString fingerprintText(const Fingerprint& fingerprint) {
    return fingerprint.toBase64(inviteCoding);
}

void Invite::prepend(const Address& first) {
    alternatives = addresses();
    alternatives.removeAll(first);
    address = first;
}

void Invite::setFingerprints(const Fingerprints& fingerprints) {
    fingerprint = fingerprints.certificate;
    key = fingerprints.key;
}

QString Invite::toString() const {
    QString text = "fuseyard://" + address.toString() + '/';
    if (match > 0)
        text += QString::number(match);
    QString fragment = encrypted ? fingerprintText(fingerprint) : unencryptedFragment;
    if (encrypted && !key.isEmpty())
        fragment += "/key=" + fingerprintText(key);
    for (const Address& alternative : alternatives)
        fragment += "/also=" + alternative.toString();
    if (!mapSecret.isEmpty())
        fragment += "/map=" + mapSecret.toBase64(inviteCoding);
    if (!fragment.isEmpty())
        text += '#' + fragment;
    return text;
}

Result<Invite> parseInvite(const QString& text) {
    // A part ends in a letter or a digit, or as Base64 may, so the full stop of a sentence is not taken for its end.
    static const QRegularExpression form(R"(fuseyard://([^\s/#<>"]+)(?:/(\d{0,9}))?)"
                                         R"((?:#([\w-]*)((?:/[a-z]+=(?:[\w.:%\[\]-]*[\w-])?)*))?)",
                                         QRegularExpression::CaseInsensitiveOption);
    const auto found = form.match(text);
    const Result<Address> address = parseAddress(found.hasMatch() ? found.captured(1) : text);
    if (!address)
        return failure(address.error());
    Invite invite{.address = *address, .match = found.captured(2).toInt()};
    if (!found.hasCaptured(3))
        return invite;
    const QString fingerprint = found.captured(3);
    const QString parts = found.captured(4);
    invite.encrypted = fingerprint != unencryptedFragment;
    const bool hasOnlyParts = fingerprint.isEmpty() && !parts.isEmpty();
    if (!invite.encrypted || hasOnlyParts)
        return withParts(invite, parts);
    return parseFingerprint(fingerprint).and_then([&](const Fingerprint& certificate) {
        invite.fingerprint = certificate;
        return withParts(invite, parts);
    });
}

} // namespace fuseyard
