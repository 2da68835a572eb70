#include "ui/application.h"

#include <QLibraryInfo>
#include <QSettings>
#include <clocale>

#include "ui/style/theme.h"

namespace reticle::ui {
namespace {

constexpr auto darkKey = "window/dark", languageKey = "window/language";

/// Sets what must be set before the QApplication is made, and passes its argument on.
int& prepared(int& argc) {
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    return argc;
}

} // namespace

Application::Application(int& argc, char** argv) : QApplication(prepared(argc), argv) {
    // QApplication has taken the user's locale, in which the file libraries would read 0.5 as 0.
    std::setlocale(LC_NUMERIC, "C");
    setOrganizationName("reticle");
    setApplicationName("reticle");
    setApplicationDisplayName("Reticle");
    setApplicationVersion(RETICLE_VERSION);
    setDesktopFileName("reticle");
    setWindowIcon(QIcon(":/reticle.svg"));

    // The English file holds the plural forms, for whatever another language leaves out.
    if (english_.load(":/translations/reticle_en")) installTranslator(&english_);
    if (own_.load(language().isEmpty() ? QLocale() : QLocale(language()), "reticle", "_", ":/translations")) {
        installTranslator(&own_);
        if (qt_.load("qtbase_" + own_.language(), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            installTranslator(&qt_);
    }
    Theme::apply(prefersDark());
}

bool Application::prefersDark() {
    return QSettings().value(darkKey, true).toBool();
}

void Application::setDark(bool dark) {
    QSettings().setValue(darkKey, dark);
    Theme::apply(dark);
}

QString Application::language() {
    return QSettings().value(languageKey).toString();
}

void Application::setLanguage(const QString& code) {
    QSettings().setValue(languageKey, code);
}

} // namespace reticle::ui
