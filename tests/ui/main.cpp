#include <QSettings>
#include <QTemporaryDir>

#include "tests/support/suite.h"
#include "ui/application.h"

int main(int argc, char** argv) {
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::c());
    const reticle::ui::Application application(argc, argv);
    return reticle::test::runSuites(QCoreApplication::arguments()) == 0 ? 0 : 1;
}
