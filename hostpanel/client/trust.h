#pragma once

#include "hostpanel/net/invite.h"

namespace fuseyard {

/// Whether a server that has answered is the one that a client expects.
enum class Trust : std::uint8_t {
    Trusted,
    NotInvited,  ///< It is not the server of the invite.
    ChangedSince ///< It fits the invite, but it is not the server of the last visit.
};

/// A server must have the key or the certificate of the invite and of `pinned`, where those are known. It need not if
/// an authority vouches for it under the invite's first host. No other host counts: pins and remembered logins belong
/// to the first, and anyone can write an invite that names their own host beside it.
Trust trustIn(const CertificateChain& shown, const Invite& invite, const Fingerprint& pinned);

} // namespace fuseyard
