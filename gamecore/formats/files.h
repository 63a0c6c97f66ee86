#pragma once

// This header has moved.
#include "gamecore/formats/storage/files.h"
