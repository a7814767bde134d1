#pragma once

#include <QStringList>

#include <mutex>
#include <optional>
#include <vector>

namespace cuebook {

/// The codes of the built-in catalogues. English comes first.
const QStringList& languages();
/// As its own speakers write it.
QString languageName(const QString& code);

/// The first of the system's languages that has a catalogue.
QString systemLanguage();

/// Puts the interface and the messages into this language. Call it once, at the start.
void installTranslations(const QString& code);

/// The language in which `Tr::tr` answers on this thread.
QString currentLanguage();

/// While it lives, this thread writes in another language than the interface's, as what goes into
/// a file must. A code with no catalogue gives English.
class InLanguage {
public:
    explicit InLanguage(const QString& code = QStringLiteral("en"));
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage();

private:
    int m_outer;
};

/// A table that holds translated text, made once for each language that asks for it.
template <class Make>
const auto& perLanguage(Make make) {
    static std::vector<std::pair<std::once_flag, std::optional<decltype(make())>>> tables(
        languages().size());
    auto& table = tables[languages().indexOf(currentLanguage())];
    std::call_once(table.first, [&] { table.second = make(); });
    return *table.second;
}

} // namespace cuebook
