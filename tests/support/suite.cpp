#include "tests/support/suite.h"

#include "core/base/files.h"
#include "core/base/translations.h"
#include "ui/shell/language_setting.h"
#include "ui/shell/theme.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <map>

namespace cuebook {
namespace {

std::map<QString, QObject* (*)()>& suites() {
    static std::map<QString, QObject* (*)()> all;
    return all;
}

} // namespace

bool registerSuite(const char* path, QObject* (*make)()) noexcept {
    suites()[QFileInfo(path).fileName().remove(QStringLiteral("_test.cpp"))] = make;
    return true;
}

QString errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return QStringLiteral("no error");
}

QString dataPath(const QString& name) {
    return QStringLiteral(CUEBOOK_SOURCE_DIR "/tests/data/") + name;
}

QByteArray contentsOf(const QString& path) {
    return readFile(path, 1'000'000'000);
}

} // namespace cuebook

int main(int argc, char** argv) {
    using namespace cuebook;
    const QTemporaryDir home; // The tests must not read or change the developer's own settings.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CUEBOOK_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qunsetenv("LANGUAGE");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("CuebookTests"));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QApplication::setDoubleClickInterval(60);
    installTranslations(preferredLanguage());
    applySavedTheme();

    QStringList arguments = QCoreApplication::arguments();
    const auto suite = suites().find(arguments.value(1));
    if (suite == suites().end()) {
        for (const auto& [name, make] : suites())
            qInfo("usage: cuebook_tests %s [FUNCTION]", qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> tests(suite->second());
    return QTest::qExec(tests.get(), arguments);
}
