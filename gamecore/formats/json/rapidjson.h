#pragma once

// RapidJSON 1.1 adds to the null pointer of its empty stack before comparing it, which would end every run under UBSan.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif

#include <rapidjson/error/en.h>
#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>

#ifdef __clang__
#pragma clang attribute pop
#endif
