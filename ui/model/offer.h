#pragma once

#include <QString>
#include <functional>

namespace reticle::ui {

/// Something that the window will not do unasked.
struct Offer {
    QString message, button;
    std::function<void()> accept;
};

} // namespace reticle::ui
