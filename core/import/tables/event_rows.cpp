#include "core/import/tables/event_rows.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/import/tables/cells.h"
#include "core/import/tables/session_columns.h"

namespace cuebook {
namespace {

/// The stimulus kinds in their order, and then a sort of stimulation and a sort of outcome.
const QStringList& kindWords() {
    static const QStringList words{"cue",         "outcome",     "context",
                                   "stimulation", "replacement", "background"};
    return words;
}
constexpr int replacementWord = 4;
constexpr int backgroundWord = 5;

class EventRowReader {
public:
    EventRowReader(const QByteArray& bytes, const LogMapping& mapping)
        : m_table(bytes, {"trial", "stimulus", "onset"}, mapping.columns) {
        m_table.filter(mapping.filters);
        m_table.leaveOut(Tr::tr("they have no trial, stimulus or onset"),
                         [this](const TextRow& row) {
                             return std::ranges::all_of(
                                 std::array{m_trial, m_stimulus, m_onset}, [&](ColumnIndex column) {
                                     return saysMissing(DelimitedTable::text(row, column));
                                 });
                         });
        m_table.learnNumberStyle({m_onset, m_duration, m_end, m_magnitude, m_length, m_interval});
        requireSettledUnits(m_table, m_onset, m_duration ? m_duration : m_end, mapping.timeUnit);
        m_table.learnTimeUnits({m_onset, m_duration, m_end, m_length, m_interval},
                               mapping.timeUnit);
    }

    Account account() const { return m_table.account(); }

    std::vector<EventRow> rows() const {
        std::vector<EventRow> rows(m_table.rows().size());
        constexpr std::size_t perPart = 10'000;
        inParallel(static_cast<int>(rows.size() / perPart + 1), [&](std::size_t part) {
            for (std::size_t i = part * perPart; i < std::min(rows.size(), (part + 1) * perPart);
                 ++i)
                rows[i] = read(m_table.rows()[i]);
        });
        if (rows.empty())
            throw InputError(Tr::tr("there are no events below the header."));
        return rows;
    }

private:
    std::optional<Micros> time(const TextRow& row, ColumnIndex column) const {
        const auto micros = m_table.time(row, column);
        if (!micros)
            return std::nullopt;
        if (*micros < 0 || *micros > limits::seconds * oneSecond)
            throw m_table.errorAt(row, column,
                                  fill(Tr::tr("a time must be from 0 to %1 s, not %2."),
                                       limits::seconds, *micros / oneSecond));
        return std::llround(*micros);
    }

    void readKind(const TextRow& row, EventRow& event) const {
        const QString text = DelimitedTable::text(row, m_kind).toLower();
        if (text.isEmpty())
            return;
        const qsizetype word = kindWords().indexOf(text);
        if (word < 0)
            throw m_table.errorAt(
                row, m_kind, fill(Tr::tr("“%1” is not one of %2."), text, kindWords().join(u", ")));
        event.replacesError = word == replacementWord;
        event.background = word == backgroundWord;
        event.kind = event.replacesError ? StimulusKind::Stimulation
                     : event.background  ? StimulusKind::Outcome
                                         : static_cast<StimulusKind>(word);
    }

    std::optional<bool> flag(const TextRow& row, ColumnIndex column) const {
        if (!column)
            return std::nullopt;
        const QString text = DelimitedTable::text(row, column).toLower();
        if (const auto truth = truthIn(text))
            return truth;
        const auto number = m_table.number(row, column);
        if (number && *number != 0 && *number != 1)
            throw m_table.errorAt(row, column,
                                  fill(Tr::tr("write 1 for yes or 0 for no, not “%1”."), text));
        return number ? std::optional(*number == 1) : std::nullopt;
    }

    EventRow read(const TextRow& row) const {
        const auto text = [&](ColumnIndex column) {
            return !column ? QString() : DelimitedTable::text(row, column).simplified();
        };
        const auto trial = m_table.number(row, m_trial);
        if (!trial || *trial != std::trunc(*trial) || std::abs(*trial) > 1e15)
            throw m_table.errorAt(row, m_trial,
                                  Tr::tr("each row needs its trial's number, a whole number."));
        const auto onset = time(row, m_onset);
        if (text(m_stimulus).isEmpty() == onset.has_value())
            throw m_table.errorAt(row, onset ? m_stimulus : m_onset, Tr::tr("this cell is empty."));
        const double magnitude = m_table.number(row, m_magnitude).value_or(1);
        if (std::abs(magnitude) > limits::magnitude)
            throw m_table.errorAt(
                row, m_magnitude,
                fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
        EventRow event{row.line,
                       text(m_group),
                       text(m_phase),
                       text(m_trialType),
                       std::llround(*trial),
                       text(m_stimulus),
                       {},
                       onset.value_or(0),
                       time(row, m_duration).value_or(0),
                       magnitude,
                       time(row, m_length),
                       time(row, m_interval),
                       flag(row, m_probe),
                       flag(row, m_delivered).value_or(true),
                       m_table.number(row, m_largest)};
        if (const auto end = time(row, m_end); end && onset) {
            if (*end < *onset)
                throw m_table.errorAt(row, m_end, Tr::tr("the event ends before it starts."));
            event.duration = *end - *onset;
        }
        readKind(row, event);
        event.subject = m_whose.subjectOf(row);
        event.session = m_whose.sessionOf(row);
        return event;
    }

    DelimitedTable m_table;
    ColumnIndex m_group = m_table.column("group");
    ColumnIndex m_phase = m_table.column("phase");
    ColumnIndex m_trialType = m_table.column("trial_type");
    ColumnIndex m_trial = m_table.column("trial");
    ColumnIndex m_stimulus = m_table.column("stimulus");
    SessionColumns m_whose{m_table, m_stimulus};
    ColumnIndex m_kind = m_table.column("kind");
    ColumnIndex m_onset = m_table.column("onset");
    ColumnIndex m_duration = m_table.column("duration");
    ColumnIndex m_end = m_duration ? ColumnIndex() : m_table.column("end");
    ColumnIndex m_magnitude = m_table.column("magnitude");
    ColumnIndex m_length = m_table.column("trial_length");
    ColumnIndex m_interval = m_table.column("iti");
    ColumnIndex m_probe = m_table.column("probe");
    ColumnIndex m_delivered = m_table.column("delivered");
    ColumnIndex m_largest = m_table.column("largest_outcome");
};

} // namespace

QStringList eventColumns() {
    return {"trial",     "stimulus",  "onset",        "duration",     "end",
            "kind",      "magnitude", "trial_length", "iti",          "probe",
            "delivered", "group",     "phase",        "trial_type",   "subject",
            "session",   "run",       "reinforced",   "outcome_onset"};
}

QString kindWord(const Stimulus& stimulus, bool background) {
    const bool replaces = stimulus.kind == StimulusKind::Stimulation && stimulus.replacesError;
    return kindWords()[background ? backgroundWord
                       : replaces ? replacementWord
                                  : static_cast<int>(stimulus.kind)];
}

bool isUsualOutcomeName(const QString& name) {
    return sameName(name, u"US") || sameName(name, u"reward");
}

std::vector<EventRow> readEventRows(const QByteArray& bytes, const LogMapping& mapping,
                                    Account& account) {
    const EventRowReader reader(bytes, mapping);
    account.add(reader.account());
    return reader.rows();
}

} // namespace cuebook
