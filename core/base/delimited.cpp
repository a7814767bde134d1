#include "core/base/delimited.h"

#include "core/base/progress.h"

#include <QByteArrayList>
#include <QScopeGuard>
#include <csv.h>

namespace cuebook {

void parseRows(const QString& text, char separator, CellCallback onCell, RowCallback onRow,
               void* state, bool quoted) {
    QByteArray bytes = text.toUtf8();
    if (separator == ' ') {
        QByteArrayList lines = bytes.split('\n');
        for (QByteArray& line : lines)
            line = line.simplified();
        bytes = lines.join('\n');
    }
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const QScopeGuard release([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_quote(&parser, quoted ? '"' : 0);
    // By default it also skips tabs, which would swallow the empty cells of a TSV file.
    csv_set_space_func(
        &parser, separator == ' ' ? +[](unsigned char) { return 0; }
                                  : +[](unsigned char c) { return c == ' ' ? 1 : 0; });
    inPieces(bytes.size(), [&](qint64 from, qint64 count) {
        csv_parse(&parser, bytes.constData() + from, count, onCell, onRow, state);
    });
    csv_fini(&parser, onCell, onRow, state);
}

std::vector<TextRow> splitRows(const QString& text, char separator, bool quoted) {
    struct State {
        std::vector<TextRow> rows;
        TextRow row{1};
        int line = 1;
        /// Cells that were met lately, by the hash of their bytes. Most repeat, and can share
        /// memory.
        std::vector<std::pair<std::string, QString>> recent{512};
    } state;
    const auto onCell = [](void* bytes, std::size_t size, void* data) {
        auto& self = *static_cast<State*>(data);
        const std::string_view raw(static_cast<const char*>(bytes), size);
        auto& [known, cell] = self.recent[std::hash<std::string_view>()(raw) % self.recent.size()];
        if (known != raw) {
            known = raw;
            cell = QString::fromUtf8(raw.data(), std::ssize(raw)).trimmed();
        }
        self.line += static_cast<int>(std::ranges::count(raw, '\n'));
        self.row.cells << cell;
    };
    const auto onRow = [](int, void* data) {
        auto& self = *static_cast<State*>(data);
        self.rows.push_back(std::exchange(self.row, {++self.line}));
        self.row.cells.reserve(self.rows.back().cells.size());
    };
    state.rows.reserve(text.count(u'\n') + 1);
    parseRows(text, separator, onCell, onRow, &state, quoted);
    return std::move(state.rows);
}

} // namespace cuebook
