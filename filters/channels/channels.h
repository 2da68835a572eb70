#pragma once

namespace reticle {

struct Expression;
struct Module;
struct Parameter;

/// The switch of a filter that reads a file, which says that this is no one image's partner.
Parameter sameForAllParameter();

/// The image without its alpha.
Expression coloursOf(const Expression& input);

/// `channel`, `merge`, `grey` and `file`.
Module channelsModule();

} // namespace reticle
