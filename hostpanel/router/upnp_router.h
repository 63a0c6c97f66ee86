#pragma once

#include "hostpanel/router/router.h"

#include <memory>

namespace fuseyard {

/// Searches the local network for a UPnP Internet Gateway Device, for up to three seconds. Unless `from` is null, it
/// searches only the network of that address of this computer. Returns null if it finds none.
std::unique_ptr<Router> findUpnpRouter(const QHostAddress& from);

} // namespace fuseyard
