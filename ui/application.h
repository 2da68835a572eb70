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
    /// Such as `zh_CN`; empty for the system's. It is taken at the start.
    static QString language();
    static void setLanguage(const QString& code);

private:
    QTranslator qt_, english_, own_;
};

} // namespace reticle::ui
