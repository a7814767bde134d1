#include "core/simulation/results.h"

#include "core/protocol/counterbalancing.h"

namespace cuebook {

void Table::add(std::string name, std::vector<double> values) {
    m_columns.push_back({std::move(name), std::move(values)});
}

std::span<const double> Table::operator[](std::string_view name) const {
    const auto found = std::ranges::find(m_columns, name, &Column::name);
    return found == m_columns.end() ? std::span<const double>() : found->values;
}

std::vector<std::string> Table::columnsOf(const std::string& measure) const {
    std::vector<std::string> names;
    for (const Column& column : m_columns)
        if (column.name.starts_with(measure + ':') &&
            (names.empty() || column.name != names.back() + "_sem"))
            names.push_back(column.name);
    if (names.empty() && std::ranges::count(m_columns, measure, &Column::name) > 0)
        names.push_back(measure);
    return names;
}

bool Table::isRectangular() const {
    return std::ranges::all_of(
        m_columns, [this](const Column& column) { return column.values.size() == rows(); });
}

bool Table::isWithin(std::string_view name, double low, double limit) const {
    return (*this)[name].size() == rows() &&
           std::ranges::all_of((*this)[name], [=](double x) { return x >= low && x < limit; });
}

Table Table::select(const std::vector<std::size_t>& rows) const {
    Table selected;
    for (const Column& column : m_columns) {
        std::vector<double> values(rows.size());
        std::ranges::transform(rows, values.begin(),
                               [&](std::size_t row) { return column.values[row]; });
        selected.add(column.name, std::move(values));
    }
    return selected;
}

std::string columnFor(const Table& table, const std::string& measure) {
    constexpr std::string_view readout = "dopamine";
    return measure.ends_with(readout) && table[measure].empty()
               ? measure.substr(0, measure.size() - readout.size()) + "error"
               : measure;
}

bool GroupResults::isConsistent(const Protocol& protocol) const {
    if (!trials.isRectangular() || !steps.isRectangular() || !cues.isRectangular())
        return false;
    const auto within = [](const Table& table, std::string_view name, double low, auto limit) {
        return table.isWithin(name, low, static_cast<double>(limit));
    };
    const auto has = [](const Table& table, std::initializer_list<std::string_view> names) {
        return std::ranges::all_of(names,
                                   [&](auto name) { return table[name].size() == table.rows(); });
    };
    const auto count = static_cast<double>(trials.rows());
    for (const Table* table : {&trials, &cues})
        if (!within(*table, "phase", 0, protocol.phases.size()) ||
            !within(*table, "label", 0, labels.size()) ||
            !within(*table, "position", 1, table == &cues ? 1e9 : count + 1))
            return false;
    for (const std::string_view name : TrialRows::optionalKeyNames)
        if (!trials[name].empty() && !within(trials, name, 0, 2e9))
            return false;
    if (!within(trials, "trial_type", 0, protocol.trialTypes.size()) ||
        !within(trials, "occurrence", 1, count + 1) || !within(trials, "origin", 0, 1e9) ||
        !within(trials, "first_step", 0, steps.rows() + 1) ||
        !within(trials, "steps", 0, steps.rows() + 1) ||
        !within(cues, "stimulus", -1, protocol.stimuli.size()) ||
        !has(trials, {"trial", "delivered", "prediction", "outcome", "cue_error", "outcome_error",
                      "response", "suppression", "onset_value", "n"}) ||
        !has(steps, {"value", "error", "response"}) ||
        !has(cues, {"presentation", "before", "after", "n"}))
        return false;
    const TrialRows rows(trials);
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows[i].firstStep + rows[i].steps > steps.rows())
            return false;
    return true;
}

Table TrialRows::keysOf(const Table& trials) {
    Table keys;
    for (const Column& column : trials.columns())
        if (std::ranges::count(keyNames, column.name) +
                std::ranges::count(optionalKeyNames, column.name) >
            0)
            keys.add(column.name, column.values);
    return keys;
}

TrialRows::TrialRows(const Table& trials) : m_sessions(trials["session"]), m_pools(trials["pool"]) {
    std::ranges::transform(keyNames, m_keys.begin(), [&](auto name) { return trials[name]; });
}

TrialRow TrialRows::operator[](std::size_t row) const {
    const auto whole = [&](std::size_t key) { return static_cast<int>(m_keys[key][row]); };
    const auto count = [&](std::size_t key) { return static_cast<std::size_t>(m_keys[key][row]); };
    const double delivered = m_keys[Delivered][row];
    return {.phase = whole(Phase),
            .label = whole(Label),
            .trialType = whole(Type),
            .occurrence = whole(Occurrence),
            .position = whole(Position),
            .sharedOrder = !std::isnan(m_keys[SharedPosition][row]),
            .delivered = std::isnan(delivered) ? std::nullopt : std::optional(delivered != 0),
            .firstStep = count(FirstStep),
            .steps = count(Steps),
            .origin = whole(Origin),
            .session = m_sessions.empty() ? 1 : static_cast<int>(m_sessions[row]),
            .pool = m_pools.empty() ? 0 : static_cast<int>(m_pools[row])};
}

std::size_t TrialRows::rowAt(int trial) const {
    const std::span<const double> positions = m_keys[Position];
    if (trial <= 0)
        return size() - 1;
    return std::max<std::ptrdiff_t>(
        std::ranges::upper_bound(positions, trial) - positions.begin() - 1, 0);
}

std::vector<Part> partsOf(const Protocol& protocol, const Recording& recording) {
    const Counterbalancing* set = counterbalancingOf(protocol, recording.splitByRole);
    std::vector<Part> parts;
    for (int group = 0; group < std::ssize(protocol.groups); ++group) {
        const bool recorded = protocol.groups[group].isRecorded();
        if (recording.subject == 0 && recording.apart >= (recorded ? Apart::Recorded : Apart::All))
            for (int subject = 1; subject <= protocol.subjectsIn(group); ++subject)
                parts.push_back({group, subject});
        else if (recording.subject == 0 && set && !recorded)
            for (int stimulus = 0; stimulus < set->stimuli.size(); ++stimulus)
                parts.push_back({group, 0, stimulus});
        else
            parts.push_back({group, recording.subject});
    }
    return parts;
}

std::vector<int> subjectsOf(const Protocol& protocol, const Recording& recording,
                            const Part& part) {
    if (part.subject > 0)
        return {part.subject - 1};
    std::vector<int> subjects;
    for (int subject = 0; subject < protocol.subjectsIn(part.group); ++subject)
        if (part.stimulus < 0 ||
            stimulusTakenBy(protocol, recording.splitByRole, subject) == part.stimulus)
            subjects.push_back(subject);
    return subjects;
}

std::int64_t trialsIn(const Protocol& protocol, const Recording& recording) {
    std::int64_t trials = 0;
    for (const Group& group : protocol.groups) {
        if (recording.subject > 0 || !group.isRecorded())
            trials += group.trialCount(recording.subject) *
                      (recording.subject > 0 ? 1 : protocol.subjects);
        for (const RecordedSubject& subject : group.recorded)
            trials += recording.subject > 0 ? 0 : subject.trialCount();
    }
    return trials;
}

RunInputs::RunInputs(Protocol protocol, Model model, Recording recording)
    : protocol(std::move(protocol)), model(std::move(model)), recording(std::move(recording)) {
    for (Stimulus& stimulus : this->protocol.stimuli) {
        stimulus.colour = 0;
        stimulus.description.clear();
    }
    this->model.name.clear();
    this->model.enabled = true;
    // A sweep need not run again when the value that it sweeps is changed.
    for (const Variation& variation : this->recording.varied)
        if (this->model.values.contains(variation.key))
            setNumber(this->model, variation.key, variation.stimulus, variation.from);
}

RunInputs::RunInputs(Maze maze, Model model) : RunInputs({}, std::move(model), {}) {
    maze.models.clear();
    this->maze = std::move(maze);
}

SharedResults ResultSet::find(const RunInputs& inputs) const {
    const auto found =
        std::ranges::find_if(all, [&](auto& each) { return each->inputs == inputs; });
    return found == all.end() ? nullptr : *found;
}

SharedResults ResultSet::find(ModelId model, const Recording& recording) const {
    const auto found = std::ranges::find_if(all, [&](const SharedResults& each) {
        return each->inputs.model.id == model && each->inputs.recording == recording;
    });
    return found == all.end() ? nullptr : *found;
}

} // namespace cuebook
