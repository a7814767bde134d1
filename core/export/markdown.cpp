#include "core/export/markdown.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace cuebook {

namespace {

class MarkdownSink final : public TableSink {
public:
    void text(const std::string& utf8) override {
        add([&] { return QString::fromStdString(utf8); });
    }
    void number(double value) override {
        add([&] { return std::isnan(value) ? QString() : roundedText(value, 6); });
    }
    void endRow() override {
        if (m_rows <= mostRows)
            m_text += QStringLiteral("|\n");
        if (m_rows++ == 0)
            m_text += QStringLiteral("|---").repeated(m_cells) + QStringLiteral("|\n");
    }

    QString markdown() const {
        return m_rows <= mostRows + 1
                   ? m_text
                   : m_text + u'\n' +
                         fill(Tr::tr("The first %1 of %2 rows."), mostRows, m_rows - 1);
    }

private:
    static constexpr int mostRows = 200;

    template <class Cell>
    void add(Cell cell) {
        if (m_rows <= mostRows)
            m_text += fill("| %1 ", escapeMarkdown(cell()));
        m_cells += m_rows == 0 ? 1 : 0;
    }

    QString m_text;
    int m_cells = 0;
    std::int64_t m_rows = 0;
};

} // namespace

QString escapeMarkdown(const QString& text) {
    static const QRegularExpression punctuation(QStringLiteral(R"(([!-/:-@\[-`{-~]))"));
    return text.simplified().replace(punctuation, QStringLiteral("\\\\1"));
}

QString markdownTable(const TableProducer& produce) {
    MarkdownSink sink;
    produce(sink);
    return sink.markdown();
}

} // namespace cuebook
