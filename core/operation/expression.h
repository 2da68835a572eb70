#pragma once

#include <typeinfo>

#include "core/operation/operation.h"

namespace reticle {

/// How a node makes an image: it is one of the node's inputs, or an operation's result on other expressions.
///
/// Each operation becomes a step of the plan, so a filter that is built from others is tiled and cached as they are.
struct Expression {
    ImageInfo image;
    size_t port = 0; ///< Which input it is, if there is no operation; of those that are wired alike, the first.
    std::shared_ptr<const Operation> operation;
    std::vector<Expression> inputs;
    Key key;          ///< Of the operation's type and arguments. With the inputs' keys, results are cached under it.
    Values automatic; ///< What parameters that are Auto come to, where no pixel is needed to tell.
};

/// For a node's last operation, which the plan knows by the node's parameters.
inline Expression lastExpression(std::shared_ptr<const Operation> operation, std::vector<Expression> inputs) {
    return {operation->output(), 0, std::move(operation), std::move(inputs)};
}

/// The result of Op(arguments) on the inputs.
template <class Op, class... Arguments>
Expression expressionOf(std::vector<Expression> inputs, const Arguments&... arguments) {
    Expression expression = lastExpression(std::make_shared<const Op>(arguments...), std::move(inputs));
    expression.key = keyOf(typeid(Op).name(), arguments...);
    return expression;
}

inline std::vector<ImageInfo> imagesOf(std::span<const Expression> expressions) {
    std::vector<ImageInfo> images(expressions.size());
    std::ranges::transform(expressions, images.begin(), &Expression::image);
    return images;
}

} // namespace reticle
