#pragma once

#include <cstddef>
#include <cstdint>

/// The blocks in ImageJ's private tags.
namespace reticle::io {

constexpr std::uint32_t blocksMagic = 0x494a494a, labelsKind = 0x6c61626c, lutsKind = 0x6c757473; // IJIJ, labl, luts
constexpr std::uint32_t selectionKind = 0x726f6920, overlayKind = 0x6f766572;                     // roi, over
constexpr std::size_t lutBytes = 768;

} // namespace reticle::io
