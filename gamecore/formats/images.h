#pragma once

// This header has moved.
#include "gamecore/formats/assets/images.h"
