#include "core/analysis/fit_setup.h"

namespace cuebook {

namespace {

constexpr int mostFolds = 5;

} // namespace

FitSetup::FitSetup(const Protocol& protocol, DataSet data) : m_data(std::move(data)) {
    const auto match = [&, apart = apartFor(m_data, protocol)](int subjects) {
        Protocol own = protocol;
        own.subjects = subjects;
        m_trials = trialsOf(std::move(own), apart);
        return m_matching.emplace(m_data, *m_trials).misnumbered();
    };
    // Enough subjects to show where orders differ, whatever the project simulates.
    constexpr int several = 30;
    // Applying a fit by subject adds simulated subjects, which says nothing about the real ones.
    const bool oneSchedule =
        protocol.subjects == 1 || std::ranges::any_of(protocol.groups, [](const Group& each) {
            return !each.subjectNames.isEmpty();
        });
    if (const int misnumbered = match(several); misnumbered > 0 && oneSchedule) {
        m_knowsSchedule = match(1) < misnumbered;
        if (!m_knowsSchedule)
            match(several);
    }
    findSubjects();
}

void FitSetup::findSubjects() {
    const Protocol& protocol = m_trials->inputs.protocol;
    const std::vector<Part> parts = m_trials->parts();
    const Matching& matched = matching();
    // With no names, the k-th value of each trial is taken to be the k-th subject's.
    const bool byRepeat = !m_data.timed && m_data.subjects == QStringList{QString()} &&
                          std::ranges::any_of(matched.points(), [](const Matching::Point& each) {
                              return each.first.number >= 0 && each.tally.count > 2;
                          });
    std::vector<int> repeats(byRepeat ? matched.points().size() : 0);
    std::map<std::pair<int, int>, Subject> found; // By group and subject.
    for (std::size_t i = 0; i < matched.pointOfEach().size(); ++i) {
        const int point = matched.pointOfEach()[i];
        if (point < 0)
            continue;
        const Part& part = parts[matched.points()[point].part];
        const int own = byRepeat ? repeats[point]++ : (*m_data.observations.all)[i].subject;
        const bool unnamed = !byRepeat && m_data.subjects[own].isEmpty();
        const auto [subject, added] = found.try_emplace({unnamed ? 0 : part.group, own});
        if (added)
            subject->second = {.name = byRepeat ? asText(own + 1) : m_data.subjects[own],
                               .group = part.group,
                               .recorded = part.subject};
        subject->second.observations.push_back(i);
    }
    std::map<QString, int> namesakes;
    for (const auto& [key, subject] : found)
        ++namesakes[subject.name];
    for (auto& [key, subject] : found) {
        subject.label = namesakes[subject.name] > 1
                            ? fill("%1: %2", protocol.groupName(subject.group), subject.name)
                            : subject.name;
        m_subjects.push_back(std::move(subject));
    }
}

FitRows FitSetup::rowsOf(std::optional<std::size_t> subject) const {
    const std::span<const Subject> chosen =
        subject ? std::span(m_subjects).subspan(*subject, 1) : std::span(m_subjects);
    FitRows rows{.independent = Independent::Subjects, .clusters = static_cast<int>(chosen.size())};
    rows.folds = std::min(rows.clusters, mostFolds);
    for (int index = 0; index < rows.clusters; ++index) {
        const std::vector<std::size_t>& own = chosen[index].observations;
        rows.observation.insert(rows.observation.end(), own.begin(), own.end());
        rows.cluster.resize(rows.size(), index);
        rows.fold.resize(rows.size(), index % rows.folds);
        rows.units << chosen[index].label;
    }
    rows.unit = rows.cluster;
    if (chosen.size() == 1) {
        arrangeAsSeries(rows);
        rows.subject = chosen[0].name;
        rows.group = m_trials->inputs.protocol.groups[chosen[0].group].id;
    }
    for (const std::size_t i : rows.observation)
        rows.points.push_back(matching().pointOfEach()[i]);
    rows.point = rows.points;
    std::ranges::sort(rows.points);
    rows.points.erase(std::ranges::unique(rows.points).begin(), rows.points.end());
    for (int& point : rows.point)
        point =
            static_cast<int>(std::ranges::lower_bound(rows.points, point) - rows.points.begin());
    return rows;
}

void FitSetup::arrangeAsSeries(FitRows& rows) const {
    const auto pointOf = [this](std::size_t i) -> const Matching::Point& {
        return matching().points()[matching().pointOfEach()[i]];
    };
    const auto timeOf = [&](std::size_t i) {
        const Matching::Point& point = pointOf(i);
        return std::tuple(point.part, matching().rowsOf(point)[0], point.selection,
                          point.steps.from);
    };
    if (!std::ranges::is_sorted(rows.observation, {}, timeOf))
        std::ranges::stable_sort(rows.observation, {}, timeOf);
    int trials = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        trials += row == 0 || pointOf(rows.observation[row]).selection !=
                                  pointOf(rows.observation[row - 1]).selection
                      ? 1
                      : 0;
        rows.cluster[row] = trials - 1;
    }
    // Whole trials are held out, and two say too little of each other. Their scores are summed
    // over stretches, since neighbouring trials are not independent.
    constexpr int mostStretches = 10;
    constexpr int enoughTrials = 10; // For their spread to say how far samples can be trusted.
    const int stretches = std::min(trials, mostStretches);
    rows.folds = trials > 2 ? std::min(trials, mostFolds) : 1;
    rows.independent =
        m_data.timed && trials >= enoughTrials ? Independent::Trials : Independent::Nothing;
    rows.clusters = m_data.timed ? trials : 1;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows.fold[row] = rows.cluster[row] % rows.folds;
        rows.unit[row] = static_cast<int>(std::int64_t{rows.cluster[row]} * stretches / trials);
        rows.cluster[row] = m_data.timed ? rows.cluster[row] : 0;
    }
    rows.units = QStringList(stretches, QString());
}

} // namespace cuebook
