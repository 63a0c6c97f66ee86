#pragma once

#include "hostpanel/server/operations/server_config.h"

namespace fuseyard {

/// The text of a config.yaml with one key set, and every other line and comment as it was. `key` may also be a game's
/// setting such as "match.seconds", which an empty value takes out. The value is not checked: parse the result.
Result<QByteArray> withConfigValue(const QByteArray& text, const QString& key, const QString& value);

} // namespace fuseyard
