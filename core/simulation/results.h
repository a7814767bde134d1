#pragma once

#include "core/maze/maze.h"
#include "core/simulation/measures.h"
#include "core/simulation/provenance.h"
#include "core/simulation/variation.h"

#include <memory>

namespace cuebook {

using KeptRunId = Id<struct KeptRun>;

struct Column {
    std::string name;
    std::vector<double> values; ///< NaN where a measure does not exist.
};

/// Named columns of one length. Keys and measures are all numbers, so files and exports carry a
/// new rule's outputs with no new code. A mean over subjects has its standard error in `name_sem`.
class Table {
public:
    std::size_t rows() const { return m_columns.empty() ? 0 : m_columns[0].values.size(); }
    const std::vector<Column>& columns() const { return m_columns; }
    void add(std::string name, std::vector<double> values);
    /// Empty if there is no such column.
    std::span<const double> operator[](std::string_view name) const;
    /// The names of a measure's columns: one for each member, as in `prediction:food`, or else
    /// the one that is the measure itself, if there is that.
    std::vector<std::string> columnsOf(const std::string& measure) const;
    bool isRectangular() const;
    /// Whether the column exists, with every number from `low` up to but not `limit`.
    bool isWithin(std::string_view name, double low, double limit) const;
    /// These rows, in this order.
    Table select(const std::vector<std::size_t>& rows) const;

private:
    std::vector<Column> m_columns;
};

/// The measure itself or, for a dopamine readout that would equal the error and so has no column,
/// that error.
std::string columnFor(const Table& table, const std::string& measure);

/// One group's results. docs/file-format.md lists the columns.
struct GroupResults {
    QStringList labels; ///< Of trial types and cues, which the `label` columns point into.
    Table trials;
    Table steps; ///< Each row of `trials` says which rows here are its own.
    Table cues;

    struct NamedTable {
        const char* name;
        Table GroupResults::*table;
        Output::Per per;
    };
    static constexpr std::array<NamedTable, 3> tables{
        {{"trials", &GroupResults::trials, Output::Trial},
         {"steps", &GroupResults::steps, Output::Step},
         {"cues", &GroupResults::cues, Output::Cue}}};

    /// Whether every index in the key columns points at something, as in a file it might not.
    bool isConsistent(const Protocol& protocol) const;
};

/// A row of the trials table's keys.
struct TrialRow {
    int phase = 0;
    int label = 0;
    int trialType = 0;  ///< Its position in the protocol.
    int occurrence = 0; ///< Of its label within the phase, from 1.
    int position = 0;   ///< Through all sessions, from 1. Nominal where subjects' orders differ.
    bool sharedOrder = true;
    std::optional<bool> delivered; ///< Only where delivered and omitted outcomes are kept apart.
    std::size_t firstStep = 0;
    std::size_t steps = 0;
    Step origin = 0; ///< The step that is time 0.
    int session = 1; ///< Its number.
    int pool = 0;    ///< From 1: the session or block that its measures stand for, if they do.
};

/// Reads a trials table's keys without looking each column up again.
class TrialRows {
public:
    explicit TrialRows(const Table& trials);
    std::size_t size() const { return m_keys[Phase].size(); }
    TrialRow operator[](std::size_t row) const;
    /// The last row at or before this trial, where 0 means the last of all. There must be rows.
    std::size_t rowAt(int trial) const;

    static constexpr std::array<std::string_view, 10> keyNames{
        "phase", "label",     "trial_type", "occurrence", "position",
        "trial", "delivered", "first_step", "steps",      "origin"};
    /// Only where there are sessions, and where trials are pooled.
    static constexpr std::array<std::string_view, 2> optionalKeyNames{"session", "pool"};
    /// A table with the keys alone.
    static Table keysOf(const Table& trials);

private:
    /// Positions in `keyNames`.
    enum Key : std::uint8_t {
        Phase,
        Label,
        Type,
        Occurrence,
        Position,
        SharedPosition,
        Delivered,
        FirstStep,
        Steps,
        Origin
    };

    std::array<std::span<const double>, keyNames.size()> m_keys;
    std::span<const double> m_sessions;
    std::span<const double> m_pools;
};

/// Which subjects get results of their own, in place of their group's mean.
enum class Apart : std::uint8_t { None, Recorded, All };

/// Some trials, by their numbers or by their sessions'. An end that is 0 is open.
struct TrialSpan {
    int first = 0;
    int last = 0;
    bool ofSessions = false;

    bool holds(int trial, int session) const {
        const int number = ofSessions ? session : trial;
        return number >= first && (last == 0 || number <= last);
    }
    bool operator==(const TrialSpan&) const = default;
};

/// What a run keeps, beyond the trials table.
struct Recording {
    bool steps = true;
    bool cues = true;
    bool splitByDelivery = false;  ///< Average delivered and omitted outcomes apart.
    StimulusId alignOn;            ///< Count time from this stimulus's onset.
    int subject = 0;               ///< This one alone, from 1. 0: the mean of all.
    bool returns = false;          ///< Each step's outcome, and the discounted outcome to come.
    std::vector<Variation> varied; ///< Makes it a Sweep, of the `measures`.
    KeptRunId kept;                ///< Whose inputs these are, if not the project's.
    bool compounds = false;        ///< The cues table has whole compounds in place of their cues.
    bool outputs = true;           ///< Whether to record the rule's own outputs.
    QStringList measures;
    /// Each trial's measures become those of all its label's trials in its phase. With none, a
    /// sweep reads the last.
    std::optional<TrialSummary> summary;
    bool bySession = false; ///< The summary is of each session.
    int blockSize = 0;      ///< Above 0, it is of this many trials of a label at a time.
    Apart apart = Apart::None;
    StimulusId splitByRole; ///< Average subjects apart by the physical stimulus in this role.
    /// With a summary: each trial's steps become the mean of its label's trials in this span.
    std::optional<TrialSpan> averaged;
    bool absentCues = false; ///< A trial-level rule's cues go on through the phases that lack them.
    bool withSlots = false;  ///< The trials table says where in a Record each row is. Never stored.
    bool operator==(const Recording&) const = default;
};

/// The subjects whose mean is one of `Results::groups`.
struct Part {
    int group = 0;
    int subject = 0;   ///< This one alone, from 1. 0: several.
    int stimulus = -1; ///< Those for whom the recording's `splitByRole` is this one of its set.
};

/// One for each group, unless the recording keeps subjects apart or splits them.
std::vector<Part> partsOf(const Protocol& protocol, const Recording& recording);
/// Their positions in the group.
std::vector<int> subjectsOf(const Protocol& protocol, const Recording& recording, const Part& part);

/// How many trials one run of the protocol counts as, for its progress.
std::int64_t trialsIn(const Protocol& protocol, const Recording& recording);

/// All that a result depends on, and so its key.
struct RunInputs {
    /// Strips what changes no number: colours, descriptions, the model's name.
    RunInputs(Protocol protocol, Model model, Recording recording);
    RunInputs(Maze maze, Model model);

    Protocol protocol;
    Model model;
    Recording recording;
    std::optional<Maze> maze; ///< In place of the protocol.
    bool operator==(const RunInputs&) const = default;
};

/// One model's results, which never change once made.
struct Results {
    RunInputs inputs;
    std::vector<GroupResults> groups; ///< One for each of `parts`. None if the run failed.
    QString failure;                  ///< Why, as a clause that follows the model's name.
    Provenance provenance;

    std::vector<Part> parts() const { return partsOf(inputs.protocol, inputs.recording); }
    /// Whether this version computed them, with its present rule and measures.
    bool isOfThisVersion() const { return provenance == currentProvenance(inputs.model.rule); }
};

using SharedResults = std::shared_ptr<const Results>;

/// Results that are at hand, for any inputs.
struct ResultSet {
    std::vector<SharedResults> all;
    SharedResults find(const RunInputs& inputs) const;
    SharedResults find(ModelId model, const Recording& recording) const;
};

} // namespace cuebook
