#include "core/project/signal_cutting.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tally.h"
#include "core/protocol/schedule/plan.h"

#include <QHashFunctions>

namespace cuebook {

namespace {

/// One session's signal, and the keys of the observations that come of it.
struct Source {
    const Samples* samples = nullptr;
    const Session* session = nullptr;
    Observation keys;
};

class SessionCutter {
public:
    SessionCutter(const Source& source, const SignalCut& cut, Micros bin)
        : m_source(source), m_samples(*source.samples), m_cut(cut), m_bin(bin) {
        const SessionRecord& record = *source.session->record;
        if (cut.scale == SignalCut::Scale::ZBySession)
            m_sessionSd = sdOf(tallyOf(record.begin(), record.end()));
    }

    /// Returns how many values are missing.
    int addTo(std::vector<Observation>& observations, bool timed,
              const std::map<std::pair<TrialTypeId, bool>, int>& types) const {
        int lacking = 0;
        Observation each = m_source.keys;
        each.number = 0;
        for (const RecordedTrial& trial : m_source.session->record->trials()) {
            ++each.number;
            each.type = types.at({trial.type, trial.probe});
            const Scaling scaling = scalingOf(trial.start);
            const auto add = [&](Micros from, Micros to) {
                each.value =
                    (levelOf(trial.start + from, trial.start + to) - scaling.zero) / scaling.unit;
                if (std::abs(each.value) <= limits::magnitude)
                    observations.push_back(each);
                else
                    ++lacking;
            };
            if (!timed)
                add(m_cut.windowFrom, m_cut.windowTo);
            each.duration = timed ? m_bin : 0;
            for (each.time = 0; timed && each.time + m_bin <= trial.length; each.time += m_bin)
                add(each.time, each.time + m_bin);
        }
        return lacking;
    }

private:
    struct Scaling {
        double zero = 0;
        double unit = 1;
    };

    static double sdOf(const Tally& tally) {
        return tally.standardError() * std::sqrt(tally.count);
    }

    /// Of the samples or, for events, of their rates in bins.
    Tally tallyOf(Micros from, Micros to) const {
        Tally tally;
        for (Micros time = from; m_samples.values.empty() && time + m_bin <= to; time += m_bin)
            tally.add(levelOf(time, time + m_bin));
        for (const double value : valuesIn(from, to))
            if (!std::isnan(value))
                tally.add(value);
        return tally;
    }

    std::span<const double> valuesIn(Micros from, Micros to) const {
        if (m_samples.values.empty() || to <= from)
            return {};
        const std::size_t first = m_samples.firstFrom(from);
        return std::span(m_samples.values).subspan(first, m_samples.firstFrom(to) - first);
    }

    /// The mean of the samples or the events per second, from one time up to but not at another.
    double levelOf(Micros from, Micros to) const {
        if (m_samples.values.empty() && to > from)
            return static_cast<double>(m_samples.firstFrom(to) - m_samples.firstFrom(from)) /
                   toSeconds(to - from);
        double sum = 0;
        double count = 0;
        for (const double value : valuesIn(from, to)) {
            sum += std::isnan(value) ? 0 : value;
            count += std::isnan(value) ? 0 : 1;
        }
        return count > 0 ? sum / count : missing;
    }

    Scaling scalingOf(Micros start) const {
        using enum SignalCut::Scale;
        const Micros from = start + m_cut.baselineFrom;
        const Micros to = start + m_cut.baselineTo;
        if (m_cut.scale == AsRecorded)
            return {};
        return {levelOf(from, to), m_cut.scale == ZBySession    ? m_sessionSd
                                   : m_cut.scale == ZByBaseline ? sdOf(tallyOf(from, to))
                                                                : 1};
    }

    const Source& m_source;
    const Samples& m_samples;
    const SignalCut& m_cut;
    Micros m_bin;
    double m_sessionSd = 1;
};

int placeIn(QStringList& names, const QString& name) {
    if (!names.contains(name))
        names << name;
    return static_cast<int>(names.indexOf(name));
}

/// Gives the data set its names too.
std::vector<Source> sourcesOf(const Project& project, DataSet& data) {
    std::map<SessionId, const Samples*> samples;
    for (const Signal& signal : project.recordings)
        if (signal.name == data.cut->signal)
            samples[signal.session] = signal.samples.all.get();
    data.subjects.clear();
    data.sessions.clear();
    data.groups.clear();
    data.phases = {{}};
    data.types.clear();
    std::vector<Source> sources;
    for (const Group& group : project.protocol.groups) {
        const auto index = static_cast<int>(data.groups.size());
        data.groups.push_back({project.protocol.groupName(index), {group.id}});
        for (const RecordedSubject& subject : group.recorded)
            for (const Session& session : subject.sessions)
                if (const auto found = samples.find(session.id); found != samples.end())
                    sources.push_back({found->second,
                                       &session,
                                       {.subject = placeIn(data.subjects, subject.name),
                                        .group = index,
                                        .session = placeIn(data.sessions, session.name)}});
    }
    return sources;
}

void refresh(const Project& project, DataSet& data) {
    const SignalCut& cut = *data.cut;
    const Micros bin = std::max(cut.bin, project.protocol.dt);
    const std::vector<Source> sources = sourcesOf(project, data);
    std::size_t key = qHashMulti(1, static_cast<int>(cut.scale), cut.baselineFrom, cut.baselineTo,
                                 bin, cut.windowFrom, cut.windowTo, data.timed);
    double count = 0;
    std::map<std::pair<TrialTypeId, bool>, int> types;
    for (const Source& each : sources) {
        const SessionRecord& record = *each.session->record;
        key = qHashMulti(key, each.samples, record.digest(), each.keys.subject, each.keys.group,
                         each.keys.session);
        for (const SessionRecord::Count& trials : record.counts()) {
            count +=
                trials.trials *
                (data.timed ? static_cast<double>(trials.longest) / static_cast<double>(bin) : 1);
            types.try_emplace({trials.type, trials.probe});
        }
    }
    for (auto& [type, place] : types) {
        place = static_cast<int>(data.types.size());
        data.types.push_back(
            {labelOf(*find(project.protocol.trialTypes, type.first), type.second), {type.first}});
    }
    if (std::exchange(data.observations.cutKey, key) == key)
        return;
    if (count > limits::observations)
        throw InputError(
            fill(Tr::tr("%1 would have over %2 values, which is the limit. Use wider bins."),
                 data.name, limits::observations));
    std::vector<std::vector<Observation>> parts(sources.size());
    std::vector<int> lacking(sources.size());
    inParallel(static_cast<int>(sources.size()), [&](int i) {
        lacking[i] = SessionCutter(sources[i], cut, bin).addTo(parts[i], data.timed, types);
    });
    std::vector<Observation> all;
    all.reserve(static_cast<std::size_t>(count));
    data.missingValues = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        all.insert(all.end(), parts[i].begin(), parts[i].end());
        parts[i] = {};
        data.missingValues += lacking[i];
    }
    data.observations.all = std::make_shared<const std::vector<Observation>>(std::move(all));
}

} // namespace

QStringList signalNames(const Project& project) {
    QStringList names;
    for (const Signal& signal : project.recordings)
        placeIn(names, signal.name);
    return names;
}

DataSet dataFromSignal(const Project& project, const QString& name) {
    const Signal& first = *std::ranges::find(project.recordings, name, &Signal::name);
    const bool events = first.samples.all->values.empty();
    const Micros lead = project.mapping ? project.mapping->lead : 0;
    const Samples& samples = *first.samples.all;
    // A bin holds at least one sample, and is whole steps.
    const Micros dt = project.protocol.dt;
    const double spacing = events || samples.size() < 2
                               ? oneSecond / 2.0
                               : (samples.times.back() - samples.times.front()) /
                                     static_cast<double>(samples.size() - 1);
    const auto steps = static_cast<Step>(std::ceil(spacing / static_cast<double>(dt) - 1e-3));
    return {.name = name,
            .label = events ? fill(Tr::tr("%1 per second"), name) : name,
            .measure = events ? "response" : "dopamine",
            .timed = true,
            .cut = SignalCut{.signal = name,
                             .scale = events || lead == 0 ? SignalCut::Scale::AsRecorded
                                                          : SignalCut::Scale::LessBaseline,
                             .baselineTo = lead,
                             .bin = steps > 1 ? steps * dt : 0,
                             .windowFrom = lead,
                             .windowTo = lead + oneSecond}};
}

void cutSignals(Project& project) {
    for (DataSet& data : project.data)
        if (data.cut)
            refresh(project, data);
}

} // namespace cuebook
