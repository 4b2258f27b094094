#pragma once

#include <chrono>

using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Milliseconds = std::chrono::milliseconds;

using namespace std::chrono_literals;
