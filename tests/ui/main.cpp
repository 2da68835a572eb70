#include <QSettings>
#include <QTemporaryDir>

#include "tests/support/suite.h"
#include "ui/application.h"

int main(int argc, char** argv) {
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    for (const char* home : {"XDG_CACHE_HOME", "XDG_DATA_HOME"}) qputenv(home, settings.path().toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Xvfb has no other, and the OpenGL canvas is to be tested.
    qputenv("RETICLE_SOFTWARE_OPENGL", "1");
    QLocale::setDefault(QLocale::c());
    const reticle::ui::Application application(argc, argv);
    return reticle::test::runSuites(QCoreApplication::arguments()) == 0 ? 0 : 1;
}
