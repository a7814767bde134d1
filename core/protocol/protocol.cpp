#include "core/protocol/protocol.h"

#include <QRegularExpression>

namespace cuebook {
namespace {

template <class Entity, class Test>
const Entity* firstThat(const std::vector<Entity>& entities, Test test) {
    const auto found = std::ranges::find_if(entities, test);
    return found == entities.end() ? nullptr : &*found;
}

} // namespace

std::int64_t Cell::trialsPerSession() const {
    std::int64_t count = 0;
    for (const Entry& entry : entries)
        count += entry.count;
    return count;
}

std::int64_t Group::trialCount() const {
    std::int64_t count = 0;
    for (const Cell& cell : cells)
        count += cell.trialCount();
    return count;
}

std::int64_t Group::trialCount(int subject) const {
    if (!isRecorded() || subject == 0)
        return trialCount();
    return subject <= std::ssize(recorded) ? recorded[subject - 1].trialCount() : 0;
}

std::int64_t RecordedSubject::trialCount() const {
    std::int64_t count = 0;
    for (const Session& session : sessions)
        count += std::ssize(session.record->trials());
    return count;
}

std::set<SessionRecord::Use> RecordedSubject::uses() const {
    std::set<SessionRecord::Use> all;
    for (const Session& session : sessions)
        all.insert(session.record->uses().begin(), session.record->uses().end());
    return all;
}

int Protocol::subjectsIn(int group) const {
    return groups[group].isRecorded() ? static_cast<int>(groups[group].recorded.size()) : subjects;
}

int Protocol::mostSubjects() const {
    int most = groups.empty() ? subjects : 1;
    for (int group = 0; group < std::ssize(groups); ++group)
        most = std::max(most, subjectsIn(group));
    return std::max(most, 1);
}

QString Protocol::subjectName(int group, int subject) const {
    const std::vector<RecordedSubject>& named = groups[group].recorded;
    return subject < std::ssize(named)
               ? named[subject].name
               : groups[group].subjectNames.value(subject, QString::number(subject + 1));
}

const Timing& Protocol::timingOf(const Event& event) const {
    return event.ownTiming ? *event.ownTiming : stimulus(event.stimulus).usual;
}

QString Protocol::groupName(int index) const {
    return groups[index].name.isEmpty() ? QString::number(index + 1) : groups[index].name;
}

QString Protocol::phaseName(int index) const {
    return phases[index].name.isEmpty() ? QString::number(index + 1) : phases[index].name;
}

QString Protocol::groupTitle(int index) const {
    return groups[index].name.isEmpty() ? fill(Tr::tr("Group %1"), index + 1) : groups[index].name;
}

QString Protocol::phaseTitle(int index) const {
    return phases[index].name.isEmpty() ? fill(Tr::tr("Phase %1"), index + 1) : phases[index].name;
}

const Stimulus* Protocol::stimulusNamed(const QString& symbol) const {
    return firstThat(stimuli, [&](const Stimulus& s) { return sameName(s.symbol, symbol); });
}

const TrialType* Protocol::trialTypeNamed(const QString& name) const {
    return firstThat(trialTypes, [&](const TrialType& type) { return sameName(type.name, name); });
}

const Stimulus* Protocol::firstOfKind(StimulusKind kind) const {
    return firstThat(stimuli, [&](const Stimulus& s) { return s.kind == kind; });
}

bool hasTrials(const Protocol& protocol) {
    return std::ranges::any_of(protocol.groups,
                               [](const Group& group) { return group.trialCount() > 0; });
}

bool hasRecordedSubjects(const Protocol& protocol) {
    return std::ranges::any_of(protocol.groups, &Group::isRecorded);
}

QString labelKey(const QString& label) {
    static const QRegularExpression padding(QStringLiteral(R"(^(sub-|ses-)?(0+(?=\d))?)"),
                                            QRegularExpression::CaseInsensitiveOption);
    return QString(label).remove(padding).toCaseFolded();
}

bool sameLabel(const QString& a, const QString& b) {
    return sameName(a, b) || labelKey(a) == labelKey(b);
}

std::optional<int> numberInLabel(const QString& name) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(?:\D*[^\d-]|\D+-)?([0-9]{1,6})(?:[.,]0+)?\D*$)"));
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QString kindName(StimulusKind kind) {
    const std::array names{Tr::tr("Cue"), Tr::tr("Outcome"), Tr::tr("Context"),
                           Tr::tr("Stimulation")};
    return names.at(static_cast<std::size_t>(kind));
}

QString orderName(Order order) {
    const std::array names{Tr::tr("Interleaved"), Tr::tr("As listed"), Tr::tr("Shuffled"),
                           Tr::tr("Shuffled in blocks")};
    return names.at(static_cast<std::size_t>(order));
}

QString shortName(const Stimulus& stimulus) {
    return stimulus.description.isEmpty() ? stimulus.symbol : stimulus.description;
}

QString fullName(const Stimulus& stimulus) {
    return stimulus.description.isEmpty() ? stimulus.symbol
                                          : fill("%1 (%2)", stimulus.symbol, stimulus.description);
}

} // namespace cuebook
