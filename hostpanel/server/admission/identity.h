#pragma once

#include "hostpanel/net/tls.h"
#include "hostpanel/server/operations/server_config.h"

namespace fuseyard {

/// The host's certificate where the config names one; else the server's own, which is made at its first start and
/// kept in `dataFolder`. Nothing when the config switches TLS off.
Result<std::optional<TlsContext>> identityOf(const ServerConfig& config, const QString& dataFolder);

} // namespace fuseyard
