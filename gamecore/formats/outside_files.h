#pragma once

// This header has moved.
#include "gamecore/formats/assets/outside_files.h"
