#pragma once

#include <typeinfo>

#include "core/operation/operation.h"

namespace reticle {

struct Drawing;
struct Model;

/// How a node makes an image: it is one of the node's inputs, or an operation's result on other expressions.
///
/// Each operation becomes a step of the plan, so a filter that is built from others is tiled and cached as they are.
struct Expression {
    ImageInfo image;
    size_t port = 0; ///< With no operation, the index of the node's input; the first, if several are wired alike.
    std::shared_ptr<const Operation> operation;
    std::vector<Expression> inputs;
    Key key;          ///< A hash of the operation's type and arguments. With the inputs' keys, it makes the cache key.
    Values automatic; ///< Values of Auto parameters that are known without reading pixels.
    /// Of a node's input that makes a table, that table with no rows.
    std::shared_ptr<const Table> columns;
    /// Of a node's input, the regions or the painted labels that it consists of, if it comes straight from those.
    std::shared_ptr<const Drawing> drawnFrom;
    /// The first input brings along the node's own, if its filter takes any.
    std::shared_ptr<const Drawing> drawing;
    /// Likewise the model that the node names, if any.
    std::shared_ptr<const Model> model;
    bool isBlank = false; ///< It is known to be 0 everywhere, as labels are before the first stroke.
};

/// An expression with no key, for a node's last operation: the plan derives its key from the node's parameters.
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
