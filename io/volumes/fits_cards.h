#pragma once

#include "io/common/input_file.h"

namespace reticle::io {

/// Refuses the header at `offset` if a card that lays out its data makes no sense. cfitsio ends the program on some.
void checkFitsCards(const InputFile& file, Index offset);

} // namespace reticle::io
