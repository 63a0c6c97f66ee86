#pragma once

#include "hostpanel/router/router.h"

#include <memory>

namespace fuseyard {

/// Returns this computer's default gateway, to be asked by NAT-PMP (RFC 6886), or null if it has none. Whether the
/// gateway speaks that protocol shows only at the first request.
std::unique_ptr<Router> findNatPmpRouter();

} // namespace fuseyard
