#include "hostpanel/client/trust.h"

namespace fuseyard {

Trust trustIn(const CertificateChain& shown, const Invite& invite, const Fingerprint& pinned) {
    const Fingerprints own = shown.fingerprints();
    if (invite.encrypted && own.key.isEmpty())
        return Trust::NotInvited;
    const bool fitsInvite = !invite.hasFingerprint() || own.contains(invite.key) || own.contains(invite.fingerprint);
    const bool fitsPin = pinned.isEmpty() || own.contains(pinned);
    if ((fitsInvite && fitsPin) || shown.isCertifiedFor(invite.address.host))
        return Trust::Trusted;
    return fitsInvite ? Trust::ChangedSince : Trust::NotInvited;
}

} // namespace fuseyard
