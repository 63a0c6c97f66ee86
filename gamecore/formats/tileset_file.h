#pragma once

// This header has moved.
#include "gamecore/formats/native/tileset_file.h"
