#pragma once

namespace reticle {

struct Expression;
struct Filter;
struct ImageInfo;
struct Module;
struct Parameter;

/// The switch of a filter that reads a file, which says that this is no one image's partner.
Parameter sameForAllParameter();

/// The same samples under another description.
Expression describedAs(const Expression& input, const ImageInfo& image);

/// The image without its alpha.
Expression coloursOf(const Expression& input);

Filter fileFilter();

/// `channel`, `merge`, `grey` and `file`.
Module channelsModule();

} // namespace reticle
