#pragma once

#include "hostpanel/server/telemetry/meter.h"
