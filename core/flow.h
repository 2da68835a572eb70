#pragma once

#include "core/operation.h"

namespace reticle {

/// How a node makes an image: it is one of the node's inputs, or an operation's result on other flows.
///
/// Each operation becomes a step of the plan, so a filter that is built from others is tiled and cached as they are.
struct Flow {
    ImageInfo image;
    size_t port = 0; ///< Which input it is, if there is no operation; of those that are wired alike, the first.
    std::shared_ptr<const Operation> operation;
    std::vector<Flow> inputs;
    /// Results are cached under it, so it must spell out all that they depend on besides the inputs.
    /// A node's last operation needs none: it is known by the node's parameters.
    std::string name;
    Values automatic; ///< What parameters that are Auto come to, where no pixel is needed to tell.
};

template <class Op, class... Arguments>
Flow flowOf(std::string name, std::vector<Flow> inputs, Arguments&&... arguments) {
    auto operation = std::make_shared<const Op>(std::forward<Arguments>(arguments)...);
    return {operation->output(), 0, operation, std::move(inputs), std::move(name)};
}

inline std::vector<ImageInfo> imagesOf(std::span<const Flow> flows) {
    std::vector<ImageInfo> images(flows.size());
    std::ranges::transform(flows, images.begin(), &Flow::image);
    return images;
}

} // namespace reticle
