#include "core/project/trace_cutting.h"

#include "core/project/signal_cutting.h"

namespace cuebook {

namespace {

SessionId sessionNamed(const Protocol& protocol, const QString& subject, const QString& session) {
    std::vector<SessionId> found;
    for (const Group& group : protocol.groups)
        for (const RecordedSubject& own : group.recorded)
            for (const Session& each : own.sessions)
                if ((subject.isEmpty() || sameLabel(subject, own.name)) &&
                    (session.isEmpty() || sameLabel(session, each.name)))
                    found.push_back(each.id);
    if (found.empty())
        throw InputError(
            fill(Tr::tr("The logs have no session “%1” of subject “%2”."), session, subject));
    if (found.size() > 1)
        throw InputError(
            Tr::tr("This trace runs through a whole session, and the logs have several. Give it "
                   "the columns subject and session, or import it with the logs."));
    return found[0];
}

} // namespace

bool isContinuousTrace(const Project& project, const DataSet& data) {
    const std::vector<Observation>& all = *data.observations.all;
    Micros longest = 0;
    forEachSession(project.protocol, [&](const Session& session) {
        for (const SessionRecord::Count& trials : session.record->counts())
            longest = session.record->lead() ? std::max(longest, trials.longest) : longest;
    });
    return data.timed && longest > 0 && data.types.size() == 1 && data.types[0].name.isEmpty() &&
           std::ranges::all_of(all, [](const Observation& each) { return each.number < 0; }) &&
           2 * std::ranges::count_if(all, [&](const Observation& each) {
               return each.time > longest;
           }) > std::ssize(all);
}

DataSet cutByLogs(const Project& project, const DataSet& trace) {
    std::map<std::pair<int, int>, std::vector<Observation>> bySession;
    for (const Observation& each : *trace.observations.all)
        bySession[{each.subject, each.session}].push_back(each);
    Project own{.protocol = project.protocol, .mapping = project.mapping};
    for (auto& [keys, samples] : bySession) {
        std::ranges::stable_sort(samples, {}, &Observation::time);
        std::vector<double> times;
        std::vector<double> values;
        for (const Observation& each : samples) {
            times.push_back(static_cast<double>(each.time + trace.timeShift));
            values.push_back(each.value);
        }
        own.recordings.push_back(
            {{},
             sessionNamed(own.protocol, trace.subjects[keys.first], trace.sessions[keys.second]),
             trace.name,
             {std::make_shared<const Samples>(makeSamples(std::move(times), std::move(values)))}});
    }
    DataSet& cut = own.data.emplace_back(dataFromSignal(own, trace.name));
    cutSignals(own);
    cut.cut.reset();
    cut.label = trace.label;
    return std::move(cut);
}

} // namespace cuebook
