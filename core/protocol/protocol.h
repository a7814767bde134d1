#pragma once

#include "core/base/colour.h"
#include "core/protocol/quantity.h"
#include "core/protocol/session_record.h"

#include <optional>
#include <set>
#include <vector>

namespace cuebook {

enum class StimulusKind : std::uint8_t { Cue, Outcome, Context, Stimulation };
enum class Edge : std::uint8_t { Onset, Offset };

struct Timing {
    Quantity onset; ///< From the trial's start, or from the anchor if there is one.
    Quantity duration;
    EventId anchor; ///< Only in an event's own timing: a usual timing spans trial types.
    Edge anchorEdge = Edge::Onset;
    bool operator==(const Timing&) const = default;
};

struct Stimulus {
    StimulusId id;
    QString symbol;
    QString description;
    Rgb colour = 0;
    StimulusKind kind = StimulusKind::Cue;
    Timing usual;
    bool replacesError = false; ///< A stimulation adds to the error unless this is set.
    bool operator==(const Stimulus&) const = default;
};

struct Event {
    EventId id;
    StimulusId stimulus;
    std::optional<Timing> ownTiming; ///< Without it, the event follows the usual timing.
    Quantity magnitude = Quantity::fixed(1);
    double probability = 1;
    bool operator==(const Event&) const = default;
};

struct TrialType {
    TrialTypeId id;
    QString name;
    bool namedByUser = false; ///< Otherwise the name follows the events, in the notation.
    /// It describes recorded trials: their usual timing and its spread. Rules meet the real events.
    bool recorded = false;
    std::optional<Micros> ownLength;
    std::vector<Event> events;
    bool operator==(const TrialType&) const = default;
};

/// Some trials of one type, within a cell of the design.
struct Entry {
    TrialTypeId type;
    int count = 1;
    bool probe = false;
    bool operator==(const Entry&) const = default;
};

enum class Order : std::uint8_t { Interleaved, AsListed, Shuffled, ShuffledInBlocks };

/// Instant outcomes at a Poisson rate, whatever the cues.
struct Background {
    StimulusId outcome;
    double perSecond = 0.05;
    double magnitude = 1;
    bool duringTrials = false;
    bool operator==(const Background&) const = default;
};

/// What one group gets in one phase. With no entries, the group skips the phase. For a group of
/// recorded subjects, the entries only sum up their sessions.
struct Cell {
    std::vector<Entry> entries;
    Order order = Order::Interleaved;
    int blockSize = 0;  ///< 0: the smallest block that holds the types in proportion.
    int longestRun = 0; ///< Of one trial type in a shuffle. 0: no limit.
    Quantity interval = Quantity::fixed(10 * oneSecond);
    StimulusId context;
    Background background;
    /// How often its trials are given, each time as a session. 0: once, in no session of their own.
    int sessions = 0;
    Micros restBetween = oneDay;
    std::optional<Micros> restBefore;    ///< With one, the phase opens a session.
    std::optional<Micros> sessionLength; ///< The intervals are scaled to fit it.

    int repeats() const { return std::max(sessions, 1); }
    std::int64_t trialsPerSession() const;
    std::int64_t trialCount() const { return trialsPerSession() * repeats(); }
    bool shuffled() const { return order == Order::Shuffled || order == Order::ShuffledInBlocks; }
    bool operator==(const Cell&) const = default;
};

struct Phase {
    PhaseId id;
    QString name; ///< Empty: known by its number.
    bool operator==(const Phase&) const = default;
};

struct Session {
    SessionId id;
    QString name;
    int number = 1;       ///< Subjects are averaged over their sessions of one number.
    QString date;         ///< In ISO 8601, with or without its time, if the log gave one.
    Micros rest = oneDay; ///< Before it.
    SharedRecord record;
    bool operator==(const Session&) const = default;
};

/// Two cues whose roles are the other way round for one subject.
struct Exchange {
    StimulusId first;
    StimulusId second;
    bool operator==(const Exchange&) const = default;
};

/// An animal or a person whose sessions come from logs or tables.
struct RecordedSubject {
    QString name;
    std::vector<Session> sessions;   ///< In order, with rising numbers. There is at least one.
    std::vector<Exchange> exchanges; ///< Made in its sessions, and to be made in any new ones.
    /// What its logs call it and its group, whatever it is called now.
    QString loggedName;
    QString loggedGroup;
    std::int64_t trialCount() const;
    std::set<SessionRecord::Use> uses() const;
    bool operator==(const RecordedSubject&) const = default;
};

/// Roles in the design that take physical stimuli in turn, across a group's planned subjects.
struct Counterbalancing {
    std::vector<StimulusId> roles;
    QStringList stimuli;     ///< A name for each role, as the first subject has them.
    bool everyOrder = false; ///< Otherwise a Latin square.
    bool operator==(const Counterbalancing&) const = default;
};

struct Group {
    GroupId id;
    QString name;            ///< Empty: known by its number.
    std::vector<Cell> cells; ///< One per phase.
    /// With none, its subjects are planned: drawn from the cells and the seed.
    std::vector<RecordedSubject> recorded;
    QStringList subjectNames; ///< Of its first simulated subjects, once each has a fit of its own.

    bool isRecorded() const { return !recorded.empty(); }
    /// Of a planned subject, or of the mean over recorded ones.
    std::int64_t trialCount() const;
    /// Subjects count from 1, and 0 is the mean.
    std::int64_t trialCount(int subject) const;
    bool operator==(const Group&) const = default;
};

struct Protocol {
    std::vector<Stimulus> stimuli;
    std::vector<TrialType> trialTypes;
    std::vector<Phase> phases;
    std::vector<Group> groups;
    Micros usualLength = 5 * oneSecond;
    Micros dt = referenceStep;
    int subjects = 1;                               ///< In each planned group.
    std::vector<Counterbalancing> counterbalancing; ///< Several sets are crossed.
    std::uint64_t seed = 1;
    /// The scale of responses, negative if aversive. None: from the outcomes in the design.
    std::optional<double> largestOutcome;
    IdCounter ids;

    const Stimulus& stimulus(StimulusId id) const { return *find(stimuli, id); }
    const Timing& timingOf(const Event& event) const;
    Micros lengthOf(const TrialType& type) const { return type.ownLength.value_or(usualLength); }
    /// The name, or else the number.
    QString groupName(int index) const;
    QString phaseName(int index) const;
    /// The name, or else "Group 2".
    QString groupTitle(int index) const;
    QString phaseTitle(int index) const;
    int subjectsIn(int group) const;
    int mostSubjects() const;
    /// Subjects count from 0. A planned one goes by its number.
    QString subjectName(int group, int subject) const;
    const Stimulus* stimulusNamed(const QString& symbol) const;
    const TrialType* trialTypeNamed(const QString& name) const;
    const Stimulus* firstOfKind(StimulusKind kind) const;

    bool operator==(const Protocol&) const = default;
};

bool hasTrials(const Protocol& protocol);
bool hasRecordedSubjects(const Protocol& protocol);

/// Calls `visit(session)` for each recorded session.
void forEachSession(auto& protocol, auto visit) {
    for (auto& group : protocol.groups)
        for (auto& subject : group.recorded)
            for (auto& session : subject.sessions)
                visit(session);
}

/// Whether two names are one subject's or one session's, as `sub-01` and `1` are.
bool sameLabel(const QString& a, const QString& b);
/// What such names have in common.
QString labelKey(const QString& label);
/// The one number in a name such as `3`, `Day 3` or `tone 03`.
std::optional<int> numberInLabel(const QString& name);

QString kindName(StimulusKind kind);
QString orderName(Order order);
/// The symbol and then the description: "A (tone)".
QString fullName(const Stimulus& stimulus);
/// The description, or else the symbol.
QString shortName(const Stimulus& stimulus);

} // namespace cuebook
