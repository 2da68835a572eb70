#pragma once

#include <QString>
#include <functional>

namespace reticle::ui {

/// A suggested action: a message, and a button that the user may accept it with.
struct Offer {
    QString message, button;
    std::function<void()> accept;
};

} // namespace reticle::ui
