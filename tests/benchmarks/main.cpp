#include "core/base/translations.h"
#include "ui/shell/theme.h"

#include "tests/benchmarks/listed.h"
#include "ui/shell/language_setting.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CUEBOOK_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    benchmark::Initialize(&argc, argv);
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    cuebook::installTranslations(cuebook::preferredLanguage());
    cuebook::applySavedTheme();
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    cuebook::addRuleBenchmarks();
    cuebook::addExampleBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
