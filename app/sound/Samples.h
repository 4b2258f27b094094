#pragma once

#include <vector>

/// Mono, from -1 to 1.
using Samples = std::vector<float>;

inline constexpr int sampleRate = 48'000;
