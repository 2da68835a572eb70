#include <QCoreApplication>
#include <clocale>

#include "tests/support/suite.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    return reticle::test::runSuites(QCoreApplication::arguments()) == 0 ? 0 : 1;
}
