#include "core/base/translations.h"

#include "core/base/text.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace cuebook {
namespace {

// Positions in `languages`.
int interfaceLanguage = 0;
thread_local int threadLanguage = -1;

int languageInUse() {
    return threadLanguage < 0 ? interfaceLanguage : threadLanguage;
}

int positionOf(const QString& code) {
    return std::max(static_cast<int>(languages().indexOf(code)), 0);
}

/// All of Cuebook's catalogues, of which each thread reads the one for its language.
class Catalogues final : public QTranslator {
public:
    explicit Catalogues(QObject* parent) : QTranslator(parent) {
        for (const QString& code : languages())
            std::ignore =
                m_each.emplace_back(new QTranslator(this))->load(":/i18n/cuebook_" + code);
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* meaning,
                      int count) const override {
        const QString own = m_each[languageInUse()]->translate(context, source, meaning, count);
        // English plural forms come from a catalogue too.
        return own.isNull() ? m_each[0]->translate(context, source, meaning, count) : own;
    }

private:
    std::vector<QTranslator*> m_each;
};

} // namespace

const QStringList& languages() {
    static const QStringList codes = [] {
        QStringList found{"en"};
        for (const QFileInfo& catalogue : QDir(":/i18n").entryInfoList({}, QDir::Files, QDir::Name))
            found << catalogue.baseName().section(u'_', 1);
        found.removeDuplicates();
        return found;
    }();
    return codes;
}

QString languageName(const QString& code) {
    const InLanguage own(code);
    return Tr::tr("English", "the name of this catalogue's own language");
}

QString systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages())
        if (QString code = tag.section(u'-', 0, 0); languages().contains(code))
            return code;
    return languages().first();
}

void installTranslations(const QString& code) {
    interfaceLanguage = positionOf(code);
    QCoreApplication::installTranslator(new Catalogues(QCoreApplication::instance()));
    // Qt's buttons follow Cuebook's language, so that no dialog is in two.
    auto* ofQt = new QTranslator(QCoreApplication::instance());
    if (ofQt->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(ofQt);
}

QString currentLanguage() {
    return languages()[languageInUse()];
}

InLanguage::InLanguage(const QString& code)
    : m_outer(std::exchange(threadLanguage, positionOf(code))) {}

InLanguage::~InLanguage() {
    threadLanguage = m_outer;
}

} // namespace cuebook
