#include "core/import/data/trial_numbers.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/import/tables/file_labels.h"

#include <QDate>
#include <QRegularExpression>
#include <numeric>
#include <set>

namespace cuebook {

namespace {

using Numbering = DataOptions::Numbering;
using Counting = DataSet::Counting;

/// The names' positions in order of time, if all are dates in this form.
std::optional<std::vector<int>> orderAsDates(const QStringList& names, bool dayFirst) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(\d\d?)[./-](\d\d?)[./-](\d\d|\d{4})$)"));
    std::map<QDate, int> dates;
    for (int i = 0; i < names.size(); ++i) {
        const QRegularExpressionMatch match = pattern.match(names[i]);
        const QDate date(2000 + match.captured(3).toInt() % 100,
                         match.captured(dayFirst ? 2 : 1).toInt(),
                         match.captured(dayFirst ? 1 : 2).toInt());
        if (!date.isValid() || !dates.try_emplace(date, i).second)
            return std::nullopt;
    }
    std::vector<int> order;
    std::ranges::transform(dates, std::back_inserter(order),
                           [](const auto& each) { return each.second; });
    return order;
}

/// Each name's place in time: by its number or date, or else as the names came.
std::vector<int> placesOf(const QStringList& names) {
    std::vector<int> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<int> places = order;
    const auto all = [&](const auto& holds) { return std::ranges::all_of(names, holds); };
    const auto dayFirst = orderAsDates(names, true);
    const auto monthFirst = orderAsDates(names, false);
    if (dayFirst && monthFirst && dayFirst != monthFirst && dayFirst != order &&
        monthFirst != order)
        throw InputError(fill(Tr::tr("the order of the sessions %1 depends on whether the day or "
                                     "the month comes first. Write them as in 2027-01-31."),
                              someOf(names, 4)));
    if (dayFirst || monthFirst)
        order = dayFirst && monthFirst != order ? *dayFirst : monthFirst.value_or(order);
    else if (all([](const QString& name) {
                 return name.size() >= 8 && name.left(4).toInt() > 1900;
             }) ||
             all([&](const QString& name) {
                 return numberInLabel(name) && lettersOf(name) == lettersOf(names[0]);
             }))
        std::ranges::stable_sort(order, {}, [&](int i) { return naturalKey(names[i]); });
    for (int place = 0; place < std::ssize(order); ++place)
        places[order[place]] = place;
    return places;
}

struct NumberSpan {
    int first = std::numeric_limits<int>::max();
    int last = 0;

    void include(int number) {
        first = std::min(first, number);
        last = std::max(last, number);
    }
};

class TrialNumbering {
public:
    TrialNumbering(std::vector<ListedTrial>& trials, const ListedNumbers& listed,
                   const DataOptions& options, Account& account)
        : m_trials(trials), m_listed(listed), m_options(options), m_account(account),
          m_sessionPlaces(placesOf(listed.sessions)), m_blockPlaces(placesOf(listed.blocks)) {}

    TrialNumbers run() {
        if (m_options.numbering == Numbering::Order) {
            rankByType();
        } else if (m_listed.role.isEmpty()) {
            numberSessions();
            return m_found;
        } else if (m_listed.role == u"block") {
            countFromOne();
            m_found.counting = Counting::Block;
        } else {
            countFromOne();
            m_found.counting =
                m_listed.role == u"occurrence" ? Counting::Occurrence : countingOfTrials();
            if (joinParts(&ListedTrial::block, m_listed.blocks, m_blockPlaces))
                m_account.say(Tr::tr("The numbers start again in each block, and are counted on."));
        }
        if (m_listed.designHasSessions)
            m_found.restartsInSessions = restartsIn(&ListedTrial::session, m_sessionPlaces);
        else if (joinParts(&ListedTrial::session, m_listed.sessions, m_sessionPlaces))
            m_account.say(fill(Tr::tr("The numbers start again in each session. The design has no "
                                      "sessions, so they are counted on through %1."),
                               someOf(sessionsInOrder())));
        const std::map<Counting, QString> meanings{
            {Counting::Trial, Tr::tr("The numbers count all of a subject's trials.")},
            {Counting::TrialInPhase, Tr::tr("The numbers count all trials within each phase.")},
            {Counting::Occurrence,
             Tr::tr("The numbers count the trials of each type within each phase.")},
            {Counting::Block, Tr::tr("The numbers count blocks of each type's trials.")}};
        m_account.say(meanings.at(m_found.counting));
        return m_found;
    }

private:
    using Key = int ListedTrial::*;

    std::vector<std::reference_wrapper<ListedTrial>> numbered() const {
        std::vector<std::reference_wrapper<ListedTrial>> own;
        std::ranges::copy_if(m_trials, std::back_inserter(own),
                             [](const ListedTrial& each) { return each.number >= 0; });
        return own;
    }

    QStringList sessionsInOrder() const {
        QStringList names = m_listed.sessions;
        for (qsizetype i = 0; i < names.size(); ++i)
            names[m_sessionPlaces[i]] = m_listed.sessions[i];
        return names;
    }

    static ListedTrial without(ListedTrial trial, std::initializer_list<Key> keys) {
        for (const Key key : keys)
            trial.*key = 0;
        return trial;
    }

    bool varies(Key key) const {
        return std::ranges::any_of(
            m_trials, [&](const ListedTrial& each) { return each.*key != m_trials[0].*key; });
    }

    void countFromOne() {
        std::map<std::pair<int, int>, NumberSpan> subjects;
        for (const ListedTrial& each : numbered())
            subjects[{each.group, each.subject}].include(each.number);
        const auto fromZero = std::ranges::count_if(
            subjects, [](const auto& each) { return each.second.first == 0; });
        const std::optional<int> known = m_options.firstTrial ? m_options.firstTrial
                                         : m_listed.fromZero  ? std::optional(0)
                                                              : std::nullopt;
        if (!known && fromZero > 0 && (!m_listed.zeroIsTrial || fromZero < std::ssize(subjects)))
            throw UndecidedImport(
                Tr::tr("some rows are numbered 0. Say whether the first trial is 0 or 1."),
                UndecidedImport::Setting::FirstTrial);
        m_found.fromZero = !known && fromZero > 0;
        const int first = known.value_or(m_found.fromZero ? 0 : 1);
        for (ListedTrial& each : numbered())
            each.number = each.number < first ? ListedTrial::beforeFirst : each.number - first + 1;
        if (first != 1)
            m_account.say(
                fill(Tr::tr("The numbers count from %1 in the file, and from 1 here."), first));
    }

    /// Whether one subject has a number twice, with this key different and all but `ignored` alike.
    bool repeatsAcross(Key key, Key ignored) const {
        std::map<ListedTrial, int> seen;
        return varies(key) && std::ranges::any_of(numbered(), [&](const ListedTrial& each) {
                   return seen.try_emplace(without(each, {key, ignored}), each.*key)
                              .first->second != each.*key;
               });
    }

    /// Whether the numbers run from 1, where these keys are not told apart. They must have this
    /// `share` of all up to their highest, since a trial may have been dropped.
    bool runUnbroken(std::initializer_list<Key> ignored, double share = 1) const {
        std::map<ListedTrial, std::set<int>> runs;
        for (const ListedTrial& each : numbered())
            runs[without(without(each, ignored), {&ListedTrial::number})].insert(each.number);
        return std::ranges::all_of(runs, [share](const auto& each) {
            return share * *each.second.rbegin() <= static_cast<double>(each.second.size());
        });
    }

    Counting countingOfTrials() {
        const bool byType = repeatsAcross(&ListedTrial::type, &ListedTrial::type);
        if (m_options.numbering != Numbering::AsFound) {
            m_found.suited =
                m_options.numbering == Numbering::Type ? runUnbroken({}, 0.8) : !byType;
            return m_options.numbering == Numbering::Type    ? Counting::Occurrence
                   : m_options.numbering == Numbering::Phase ? Counting::TrialInPhase
                                                             : Counting::Trial;
        }
        if (byType) {
            restartEachPhase();
            return Counting::Occurrence;
        }
        if (repeatsAcross(&ListedTrial::phase, &ListedTrial::type))
            return runUnbroken({}) ? Counting::Occurrence : Counting::TrialInPhase;
        return Counting::Trial;
    }

    /// A type's trials may be counted on through the phases, and occurrences are not.
    void restartEachPhase() {
        std::map<ListedTrial, std::map<int, NumberSpan>> phases;
        const auto scopeOf = [](const ListedTrial& each) {
            return without(each,
                           {&ListedTrial::subject, &ListedTrial::phase, &ListedTrial::number});
        };
        for (const ListedTrial& each : numbered())
            phases[scopeOf(each)][each.phase].include(each.number);
        for (ListedTrial& each : numbered()) {
            const std::map<int, NumberSpan>& own = phases[scopeOf(each)];
            const int before = own.at(each.phase).first - 1;
            if (before > 0 && std::ranges::any_of(own, [&](const auto& other) {
                    return other.second.last == before;
                }))
                each.number -= before;
        }
    }

    /// The trials that share one count, of one subject, through sessions or blocks.
    ListedTrial scopeOf(ListedTrial trial, Key part) const {
        trial = without(trial, {part, &ListedTrial::block, &ListedTrial::number});
        trial.phase = m_found.counting == Counting::Trial ? 0 : trial.phase;
        trial.type =
            m_found.counting == Counting::Trial || m_found.counting == Counting::TrialInPhase
                ? 0
                : trial.type;
        return trial;
    }

    using Parts = std::map<ListedTrial, std::map<int, NumberSpan>>; // By scope, and then by place.

    Parts partsOf(Key part, const std::vector<int>& places, bool bySubject) const {
        Parts parts;
        for (const ListedTrial& each : numbered())
            parts[scopeOf(bySubject ? each : without(each, {&ListedTrial::subject}), part)]
                 [places[each.*part]]
                     .include(each.number);
        return parts;
    }

    bool restartsIn(Key part, const std::vector<int>& places) const {
        return varies(part) &&
               std::ranges::any_of(partsOf(part, places, true), [](const auto& scope) {
                   return std::ranges::adjacent_find(scope.second,
                                                     [](const auto& a, const auto& b) {
                                                         return b.second.first <= a.second.first;
                                                     }) != scope.second.end();
               });
    }

    /// Where subjects share the sessions' names, one that missed a session still had its trials.
    bool isSharedBySubjects(Key part, const QStringList& names) const {
        std::map<int, int> owners;
        return std::ranges::all_of(names,
                                   [](const QString& name) {
                                       return std::ranges::count_if(
                                                  name, [](QChar c) { return c.isDigit(); }) < 6;
                                   }) &&
               std::ranges::any_of(m_trials, [&](const ListedTrial& each) {
                   return owners.try_emplace(each.*part, each.subject).first->second !=
                          each.subject;
               });
    }

    /// Counts on through the sessions or blocks, if the numbers start again in each.
    bool joinParts(Key part, const QStringList& names, const std::vector<int>& places) {
        if (!restartsIn(part, places))
            return false;
        const bool bySubject = !isSharedBySubjects(part, names);
        Parts parts = partsOf(part, places, bySubject);
        std::map<ListedTrial, std::map<int, int>> before;
        std::map<ListedTrial, int> totals;
        for (const auto& [scope, spans] : parts) {
            for (const auto& [place, span] : spans) {
                before[scope][place] = std::exchange(totals[scope], totals[scope] + span.last);
                if (totals[scope] > limits::trialsPerSubject)
                    throw InputError(
                        fill(Tr::tr("this is beyond the limit of %1."), limits::trialsPerSubject));
            }
        }
        m_found.lastTrials.clear();
        // Blocks within a design's own sessions cannot be held against its phases.
        for (const ListedTrial& each : m_listed.designHasSessions&& varies(&ListedTrial::session)
                                           ? std::span<ListedTrial>()
                                           : std::span(m_trials))
            if (const auto total = totals.extract(
                    scopeOf(bySubject ? each : without(each, {&ListedTrial::subject}), part)))
                m_found.lastTrials.emplace_back(each).number = total.mapped();
        for (ListedTrial& each : numbered())
            each.number += before[scopeOf(bySubject ? each : without(each, {&ListedTrial::subject}),
                                          part)][places[each.*part]];
        return true;
    }

    /// The numbers say only which of a type's trials came first.
    void rankByType() {
        const bool fromZero = std::ranges::count(m_trials, 0, &ListedTrial::number) > 0;
        for (ListedTrial& each : numbered())
            each.number += fromZero ? 1 : 0;
        m_found.suited = runUnbroken({&ListedTrial::type}) ||
                         runUnbroken({&ListedTrial::type, &ListedTrial::phase}) ||
                         runUnbroken({&ListedTrial::type, &ListedTrial::phase,
                                      &ListedTrial::session, &ListedTrial::block});
        m_found.counting = m_listed.hasNames ? Counting::Occurrence : Counting::Trial;
        const auto scopeOf = [](const ListedTrial& each) {
            return without(each, {&ListedTrial::block, &ListedTrial::number});
        };
        std::map<ListedTrial, std::map<std::pair<int, int>, int>> ranks;
        for (const ListedTrial& each : numbered())
            ranks[scopeOf(each)][{m_blockPlaces[each.block], each.number}] = 0;
        for (auto& [scope, own] : ranks)
            for (int next = 0; auto& [place, rank] : own)
                rank = ++next;
        for (ListedTrial& each : numbered())
            each.number = ranks[scopeOf(each)][{m_blockPlaces[each.block], each.number}];
        m_account.say(Tr::tr("Each type's rows are numbered in their order."));
    }

    /// Values with no number are of a whole session or, in a design that has none, of a block.
    void numberSessions() {
        std::map<ListedTrial, std::set<int>> sessions; // Their places, for each subject and phase.
        const bool bySubject = !isSharedBySubjects(&ListedTrial::session, m_listed.sessions);
        const auto scopeOf = [&](const ListedTrial& each) {
            return ListedTrial{bySubject ? each.subject : 0, each.group, each.phase};
        };
        for (const ListedTrial& each : m_trials)
            sessions[scopeOf(each)].insert(m_sessionPlaces[each.session]);
        const bool several =
            std::ranges::any_of(sessions, [](const auto& each) { return each.second.size() > 1; });
        m_found.restartsInSessions = several && m_listed.designHasSessions;
        if (!several || m_listed.designHasSessions) {
            m_account.say(several ? Tr::tr("No column numbers the trials, so each value is set "
                                           "beside the mean of its session.")
                                  : Tr::tr("No column numbers the trials, so each value is set "
                                           "beside the mean of its trials."));
            return;
        }
        const bool asNamed = !varies(&ListedTrial::phase) &&
                             std::ranges::all_of(m_listed.sessions, [](const QString& name) {
                                 return numberInLabel(name) > 0;
                             });
        for (ListedTrial& each : m_trials) {
            const std::set<int>& own = sessions[scopeOf(each)];
            each.number = asNamed ? numberInLabel(m_listed.sessions[each.session]).value_or(0)
                                  : static_cast<int>(std::distance(
                                        own.begin(), own.find(m_sessionPlaces[each.session]))) +
                                        1;
        }
        m_found.counting = Counting::Block;
        m_account.say(Tr::tr(
            "The design has no sessions, so each session of the data is a block of trials."));
    }

    std::vector<ListedTrial>& m_trials;
    const ListedNumbers& m_listed;
    const DataOptions& m_options;
    Account& m_account;
    std::vector<int> m_sessionPlaces;
    std::vector<int> m_blockPlaces;
    TrialNumbers m_found;
};

} // namespace

QString lettersOf(QString label) {
    label.removeIf([](QChar each) { return !each.isLetter(); });
    return label.toLower();
}

TrialNumbers numberTrials(std::vector<ListedTrial>& trials, const ListedNumbers& listed,
                          const DataOptions& options, Account& account) {
    return TrialNumbering(trials, listed, options, account).run();
}

} // namespace cuebook
