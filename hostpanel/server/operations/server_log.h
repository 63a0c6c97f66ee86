#pragma once

#include "hostpanel/server/telemetry/server_log.h"
