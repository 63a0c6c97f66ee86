#pragma once

// This header has moved.
#include "gamecore/formats/import/import_choices.h"
