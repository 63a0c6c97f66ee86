#pragma once

#include "hostpanel/server/admin/backup.h"
