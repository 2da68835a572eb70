#pragma once

#include <QString>
#include <functional>

namespace reticle::ui {

/// A suggested action: a message, and a button that the user may accept it with.
struct Offer {
    QString message, button;
    std::function<void()> accept;
    QString otherButton; ///< For a second way, if there is one.
    std::function<void()> otherwise;
};

} // namespace reticle::ui
