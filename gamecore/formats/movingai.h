#pragma once

// This header has moved.
#include "gamecore/formats/movingai/movingai.h"
