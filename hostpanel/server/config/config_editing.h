#pragma once

#include "hostpanel/server/config/config_parser.h"

namespace fuseyard {

/// Returns the text of a config.yaml with one key set, and every other line and comment as it was. `key` may also be a
/// game's setting such as "match.seconds", which an empty value removes. The value is not checked, so parse the result.
Result<QByteArray> withConfigValue(const QByteArray& text, const QString& key, const QString& value);
/// Sets several keys, as a form does. An error in one of the new values names its field instead of a line of the text.
Result<QByteArray> withConfigValues(const QByteArray& text, const Properties& values);

} // namespace fuseyard
