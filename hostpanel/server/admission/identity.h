#pragma once

#include "hostpanel/net/tls.h"
#include "hostpanel/server/config/server_config.h"

namespace fuseyard {

/// Loads the certificate that the config names. If it names none, this loads the server's own, which is made at its
/// first start and kept in `dataFolder`. Returns nothing if the config switches TLS off.
Result<std::optional<TlsContext>> loadServerIdentity(const ServerConfig& config, const QString& dataFolder);

} // namespace fuseyard
