#include "core/simulation/sweep.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/protocol/design/checks.h"
#include "core/simulation/lane_run.h"
#include "core/simulation/measures.h"
#include "core/simulation/simulate.h"

namespace cuebook {
namespace {

QString firstError(const Protocol& protocol) {
    const Problems problems = checkProtocol(protocol);
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    return error == problems.end() ? QString() : error->message;
}

bool changesProtocol(const Recording& recording) {
    return std::ranges::any_of(recording.varied,
                               [](const Variation& each) { return findQuantity(each.key); });
}

} // namespace

Sweep::Sweep(const RunInputs& inputs) : m_inputs(inputs) {
    const Protocol& protocol = inputs.protocol;
    for (int group = 0; group < std::ssize(protocol.groups); ++group)
        for (const TrialKind& kind : GroupPlan(protocol, group).kinds)
            if (m_rowNumbers.try_emplace({group, kind.phase, kind.label}, m_rows.size()).second)
                m_rows.push_back({group, kind.phase,
                                  static_cast<int>(kind.type - protocol.trialTypes.data()),
                                  kind.label});
    const bool lanes = canRunInLanes(inputs);
    for (const Variation& variation : inputs.recording.varied) {
        std::vector<double>& values = m_values.emplace_back();
        while (std::ssize(values) < variation.count)
            values.push_back(variation.valueAt(static_cast<int>(values.size())));
        m_inLanes.push_back(lanes &&
                            requireRule(inputs.model.rule).traits.laneKeys.contains(variation.key));
    }
}

std::int64_t Sweep::pointsIn(std::span<const Variation> variations) {
    double points = 1;
    for (const Variation& variation : variations)
        points *= variation.count;
    return static_cast<std::int64_t>(std::min(points, 1e18));
}

std::vector<double> Sweep::valuesAt(std::int64_t point) const {
    std::vector<double> values(m_values.size());
    for (std::size_t i = m_values.size(); i-- > 0; point /= std::ssize(m_values[i]))
        values[i] = m_values[i][point % std::ssize(m_values[i])];
    return values;
}

/// The same for all points that can share lanes.
std::int64_t Sweep::shapeOf(std::int64_t point) const {
    std::int64_t shape = 0;
    for (std::size_t i = m_values.size(); i-- > 0; point /= std::ssize(m_values[i]))
        shape =
            shape * std::ssize(m_values[i]) + (m_inLanes[i] ? 0 : point % std::ssize(m_values[i]));
    return shape;
}

RunInputs Sweep::inputsAt(std::int64_t point) const {
    const Recording& wanted = m_inputs.recording;
    RunInputs inputs(m_inputs.protocol, m_inputs.model,
                     {.steps = false,
                      .cues = false,
                      .subject = wanted.subject,
                      .returns = needReturns(wanted.measures),
                      .outputs = !std::ranges::all_of(wanted.measures, isUsualMeasure),
                      .summary = wanted.summary});
    applyVariations(wanted.varied, valuesAt(point), inputs.protocol, {&inputs.model, 1});
    return inputs;
}

Sweep::Block Sweep::run(std::int64_t first, std::int64_t count, Progress& progress) const {
    Block block{std::vector(count * m_rows.size() * m_inputs.recording.measures.size(), missing),
                std::vector<std::uint8_t>(count * m_rows.size())};
    std::map<std::int64_t, std::vector<std::int64_t>> byShape;
    for (std::int64_t point = first; point < first + count; ++point)
        byShape[shapeOf(point)].push_back(point);
    std::vector<Batch> batches;
    for (const auto& [shape, points] : byShape)
        for (std::size_t i = 0; i < points.size(); i += Lanes::count)
            batches.push_back(
                {std::span(points).subspan(i, std::min(Lanes::count, points.size() - i)), first,
                 block});
    inParallel(static_cast<int>(batches.size()), [&](int i) {
        const Batch& batch = batches[i];
        if (changesProtocol(m_inputs.recording) &&
            !firstError(inputsAt(batch.points[0]).protocol).isEmpty()) {
            for (std::size_t lane = 0; lane < batch.points.size(); ++lane)
                fail(batch, lane, -1);
        } else if (batch.points.size() == 1) {
            runAlone(batch, progress);
        } else {
            runInLanes(batch, progress);
        }
    });
    return block;
}

std::int64_t Sweep::placeOf(const Batch& batch, std::size_t lane, int group, int phase,
                            const QString& label) const {
    return (batch.points[lane] - batch.first) * std::ssize(m_rows) +
           m_rowNumbers.at({group, phase, label});
}

/// In one group, or with -1 in all.
void Sweep::fail(const Batch& batch, std::size_t lane, int group) const {
    const auto measures = m_inputs.recording.measures.size();
    for (const Row& row : m_rows) {
        if (group >= 0 && row.group != group)
            continue;
        const std::int64_t place = placeOf(batch, lane, row.group, row.phase, row.label);
        batch.block.failed[place] = 1;
        std::fill_n(batch.block.values.begin() + place * measures, measures, missing);
    }
}

void Sweep::runAlone(const Batch& batch, Progress& progress) const {
    const RunInputs inputs = inputsAt(batch.points[0]);
    const QStringList& measures = m_inputs.recording.measures;
    for (int group = 0; group < std::ssize(inputs.protocol.groups); ++group) {
        try {
            const GroupResults results =
                runPart(inputs, {group, inputs.recording.subject}, progress);
            const TrialRows trials(results.trials);
            std::map<std::pair<int, int>, std::size_t> last;
            for (std::size_t i = 0; i < trials.size(); ++i)
                last[{trials[i].phase, trials[i].label}] = i;
            for (qsizetype m = 0; m < measures.size(); ++m) {
                const auto column =
                    results.trials[columnFor(results.trials, measures[m].toStdString())];
                for (const auto& [key, row] : last)
                    batch.block
                        .values[placeOf(batch, 0, group, key.first, results.labels[key.second]) *
                                    measures.size() +
                                m] = column.empty() ? missing : column[row];
            }
        } catch (const ResultError&) {
            fail(batch, 0, group);
        }
    }
}

void Sweep::runInLanes(const Batch& batch, Progress& progress) const {
    std::vector<RunInputs> runs;
    runs.reserve(batch.points.size());
    for (const std::int64_t point : batch.points)
        runs.push_back(inputsAt(point));
    const QStringList& measures = m_inputs.recording.measures;
    for (int group = 0; group < std::ssize(m_inputs.protocol.groups); ++group) {
        const LaneResults results = runLanes(runs, group, measures, progress);
        for (std::size_t lane = 0; lane < runs.size(); ++lane) {
            for (const auto& [key, values] : results.lastTrials)
                std::ranges::copy(values.at(lane),
                                  batch.block.values.begin() +
                                      placeOf(batch, lane, group, key.first, key.second) *
                                          measures.size());
            if (results.diverged.at(lane))
                fail(batch, lane, group);
        }
    }
}

std::vector<GroupResults> Sweep::tabulate(Progress& progress) const {
    const Block block = run(0, points(), progress);
    const QStringList& measures = m_inputs.recording.measures;
    std::vector<GroupResults> groups(m_inputs.protocol.groups.size());
    std::vector<std::vector<std::vector<double>>> columns(
        groups.size(), std::vector<std::vector<double>>(5 + measures.size()));
    for (const Row& row : m_rows)
        if (!groups[row.group].labels.contains(row.label))
            groups[row.group].labels << row.label;
    for (std::size_t place = 0; place < block.failed.size(); ++place) {
        const Row& row = m_rows[place % m_rows.size()];
        auto column = columns[row.group].begin();
        for (const std::int64_t key : std::array<std::int64_t, 5>{
                 static_cast<std::int64_t>(place / m_rows.size()), row.phase,
                 groups[row.group].labels.indexOf(row.label), row.trialType, block.failed[place]})
            column++->push_back(static_cast<double>(key));
        for (qsizetype m = 0; m < measures.size(); ++m)
            column++->push_back(block.values[place * measures.size() + m]);
    }
    const QStringList names =
        QStringList{"point", "phase", "label", "trial_type", "diverged"} + measures;
    for (std::size_t group = 0; group < groups.size(); ++group)
        for (qsizetype i = 0; i < names.size(); ++i)
            groups[group].trials.add(names[i].toStdString(), std::move(columns[group][i]));
    return groups;
}

QString cornerFault(const RunInputs& inputs) {
    const std::vector<Variation>& varied = inputs.recording.varied;
    if (varied.size() > limits::sweptAtOnce)
        return fill(Tr::tr("a sweep can vary up to %1 things at once."), limits::sweptAtOnce);
    for (unsigned corner = 0; changesProtocol(inputs.recording) && corner < 1U << varied.size();
         ++corner) {
        std::vector<double> values;
        QStringList place;
        for (std::size_t i = 0; i < varied.size(); ++i) {
            values.push_back(varied[i].valueAt((corner >> i & 1U) == 0 ? 0 : varied[i].count - 1));
            place << fill("%1 = %2", variationKey(varied[i], inputs.protocol), values.back());
        }
        RunInputs one(inputs.protocol, inputs.model, {.steps = false, .cues = false});
        applyVariations(varied, values, one.protocol, {&one.model, 1});
        QString fault = firstError(one.protocol);
        if (fault = fault.isEmpty() ? workloadFault(workloadOf({one})) : fault; !fault.isEmpty())
            return fill(Tr::tr("at %1: %2"), place.join(u", "), fault);
    }
    return {};
}

bool fitsSweep(const GroupResults& group, const RunInputs& inputs) {
    const Table& table = group.trials;
    const auto points = static_cast<std::size_t>(Sweep::pointsIn(inputs.recording.varied));
    return table.isRectangular() && points > 0 && table.rows() % points == 0 &&
           table.isWithin("point", 0, points) &&
           table.isWithin("phase", 0, inputs.protocol.phases.size()) &&
           table.isWithin("label", 0, group.labels.size()) &&
           table.isWithin("trial_type", 0, inputs.protocol.trialTypes.size()) &&
           table.isWithin("diverged", 0, 2);
}

} // namespace cuebook
