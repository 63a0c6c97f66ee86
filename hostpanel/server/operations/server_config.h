#pragma once

#include "hostpanel/server/config/config_file.h"
