#pragma once

#include "hostpanel/server/admin/backup.h"
#include "hostpanel/server/config/config_file.h"
