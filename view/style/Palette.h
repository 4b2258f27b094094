#pragma once

#include "view/style/Theme.h"

#include <QPalette>

// The colours around the board, by the roles that hold them.
namespace Role {
inline constexpr QPalette::ColorRole ground = QPalette::Window;
inline constexpr QPalette::ColorRole plate = QPalette::Base;
inline constexpr QPalette::ColorRole trough = QPalette::Dark;
inline constexpr QPalette::ColorRole text = QPalette::WindowText;
inline constexpr QPalette::ColorRole muted = QPalette::PlaceholderText;
/// For the focus, progress and words of praise.
inline constexpr QPalette::ColorRole accent = QPalette::BrightText;
inline constexpr QPalette::ColorRole gain = QPalette::Link;
} // namespace Role

/// Every text in it has a contrast of at least 4.5:1 with whatever it lies on.
QPalette paletteOf(const Theme &theme);
