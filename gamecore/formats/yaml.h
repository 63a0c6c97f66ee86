#pragma once

// This header has moved.
#include "gamecore/formats/yaml/yaml.h"
