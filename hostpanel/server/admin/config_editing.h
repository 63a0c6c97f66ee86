#pragma once

#include "hostpanel/server/config/config_editing.h"
