#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/server/config/server_config.h"

#include <span>

namespace fuseyard {

/// The one declaration of a key of config.yaml. The parser and the panel's form derive from it.
struct ConfigField {
    const char* key;
    const char* label;
    const char* help;
    std::variant<QString ServerConfig::*, int ServerConfig::*, bool ServerConfig::*, Properties ServerConfig::*> member;
    int minimum = 0;
    int maximum = 0;
    bool needsRestart = false;
    bool secret = false; ///< Its value never goes into a log or an error message.

    /// Returns its value as a host would type it.
    QString textIn(const ServerConfig& config) const;
};

std::span<const ConfigField> configFields();
/// Ignores the case of `key`.
Result<const ConfigField*> findConfigField(const QString& key);

} // namespace fuseyard
