#pragma once

// This header has moved.
#include "gamecore/formats/assets/nearby_files.h"
