#include "core/base/table_sink.h"

#include "core/base/text.h"

#include <cmath>

namespace cuebook {
namespace {

class CsvSink final : public TableSink {
public:
    CsvSink(const ByteSink& write, char separator) : m_write(write), m_separator(separator) {}

    void text(const std::string& utf8) override {
        // Any usual separator is quoted, since the reader's spreadsheet may split on another.
        const bool quoted = std::ranges::any_of(utf8, [](char c) {
            return c == ',' || c == ';' || c == '"' || c == '\t' || c == '\n' || c == '\r';
        });
        if (quoted)
            m_buffer += '"';
        if (looksLikeFormula(utf8))
            m_buffer += '\'';
        for (const char c : utf8) {
            if (c == '"')
                m_buffer += c;
            m_buffer += c;
        }
        if (quoted)
            m_buffer += '"';
        m_buffer += m_separator;
    }

    void number(double value) override {
        if (!std::isnan(value))
            appendExact(m_buffer, value);
        m_buffer += m_separator;
    }

    void endRow() override {
        m_buffer.back() = '\n';
        if (m_buffer.size() >= 1 << 16)
            flush();
    }

    void flush() {
        m_write(m_buffer);
        m_buffer.clear();
    }

private:
    const ByteSink& m_write;
    char m_separator;
    std::string m_buffer;
};

} // namespace

bool looksLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string::npos &&
           std::string_view("=+-@").find(text[first]) != std::string::npos &&
           text.find_first_not_of("+-") != std::string::npos;
}

void writeCsv(const TableProducer& produce, const ByteSink& write, char separator) {
    CsvSink sink(write, separator);
    produce(sink);
    sink.flush();
}

void exportTable(const QString& path, const Sheet& sheet) {
    if (suffixOf(path) == u"xlsx")
        writeFile(path, makeXlsx({sheet}));
    else
        writeFile(path, [&](const ByteSink& write) { writeCsv(sheet.produce, write); });
}

} // namespace cuebook
