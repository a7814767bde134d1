#pragma once

#include "core/base/table_sink.h"

namespace cuebook {

/// Markdown that shows this text as it is, on one line.
QString escapeMarkdown(const QString& text);

/// The start of a table.
QString markdownTable(const TableProducer& produce);

} // namespace cuebook
