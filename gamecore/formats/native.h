#pragma once

// This header has moved.
#include "gamecore/formats/native/native.h"
