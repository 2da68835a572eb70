#pragma once

#include <QApplication>
#include <QTranslator>

namespace reticle::ui {

/// A QApplication with what the window depends on: shared OpenGL contexts, the translations and the theme.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

    static bool prefersDark();
    static void setDark(bool dark);

private:
    QTranslator qt_, english_, own_;
};

} // namespace reticle::ui
