#pragma once

// This header has moved.
#include "gamecore/formats/text/text_encoding.h"
