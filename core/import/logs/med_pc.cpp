#include "core/import/logs/med_pc.h"

#include "core/base/limits.h"
#include "core/import/logs/med_pc_text.h"

namespace cuebook {

namespace {

using ImportSetting = UndecidedImport::Setting;

/// One way to take an array's numbers.
struct ArrayReading {
    MedPcLayout layout = MedPcLayout::Times;
    double codeStep = 0; ///< What the code is multiplied by, in CODE + time.

    QString description() const {
        if (layout == MedPcLayout::CodePlusTime)
            return fill(Tr::tr("a code × %1 plus a time"), codeStep);
        return layout == MedPcLayout::Times ? Tr::tr("times from the session's start")
                                            : Tr::tr("intervals from the event before");
    }
};

std::vector<ArrayReading> readingsFor(MedPcLayout layout, bool codesInside) {
    std::vector<ArrayReading> readings{{MedPcLayout::Times}, {MedPcLayout::Intervals}};
    // The largest step that leaves every value a code comes first: a smaller one only adds zeros.
    for (int power = 9; codesInside && power >= 3; --power)
        readings.push_back({MedPcLayout::CodePlusTime, std::pow(10.0, power)});
    std::erase_if(readings, [&](const ArrayReading& each) {
        return layout != MedPcLayout::AsFound && each.layout != layout;
    });
    return readings;
}

/// A thousand for TIME.CODE with three decimals, and more if any value has more.
double codeScaleOf(const std::vector<MedPcCell>& cells) {
    double scale = 1000;
    while (scale < 1e5 && std::ranges::any_of(cells, [&](const MedPcCell& cell) {
               return std::abs(std::remainder(cell.value * scale, 1)) > 0.01;
           }))
        scale *= 10;
    return scale;
}

class MedPcImport {
public:
    MedPcImport(const QString& text, const LogMapping& mapping)
        : m_mapping(mapping), m_sessions(medPcSessionsIn(text)), m_stripped(isStrippedMedPc(text)) {
        keepChosenSession();
        for (const auto* list : {&mapping.stimuli, &mapping.responses})
            for (const LoggedStimulus& each : *list)
                for (const QString& name : {each.start, each.end})
                    if (m_sessions[0].arrays.contains(name.toUpper()))
                        m_named << name.toUpper();
        m_byEvent = !m_named.isEmpty() || sameName(mapping.timeArray, everyArray);
        for (const MedPcSession& session : m_sessions)
            for (const QString& letter :
                 {mapping.timeArray,
                  mapping.codeArray.isEmpty() ? mapping.timeArray : mapping.codeArray})
                if (!m_byEvent && !session.arrays.contains(letter.toUpper()))
                    throw unknownArrays(session);
        if (mapping.tick <= 0)
            throw UndecidedImport(Tr::tr("say how long one tick of its times is, such as 0.01 s."),
                                  ImportSetting::Tick);
    }

    std::vector<SessionLog> read(Account& account) const {
        const ArrayReading reading = chosenReading();
        account.say(fill(m_byEvent ? Tr::tr("Each event has an array of %1, in ticks of %2 s.")
                                   : Tr::tr("The array holds %1, in ticks of %2 s."),
                         reading.description(), m_mapping.tick));
        std::vector<SessionLog> logs;
        for (const MedPcSession& session : m_sessions) {
            SessionLog& log = logs.emplace_back(
                SessionLog{.labels = {session.subject, session.start, session.start}});
            log.entries = eventsOf(session, reading);
            if (!session.length || log.entries.empty())
                continue;
            const double last = toSeconds(std::ranges::max(log.entries, {}, &LogEntry::time).time);
            if (last < *session.length / 5)
                account.say(fill(
                    Tr::tr("The events of %1 end after %2 s of a session of %3 s. Check the tick."),
                    session.subject, last, *session.length));
        }
        return logs;
    }

private:
    void keepChosenSession() {
        if (m_mapping.session > std::ssize(m_sessions)) {
            QStringList listed;
            for (const MedPcSession& session : m_sessions)
                listed << fill("%1 (%2, %3)", listed.size() + 1, session.subject, session.start);
            throw InputError(
                fill(Tr::tr("choose one of its sessions: %1."), listed.mid(0, 50).join(u"; ")));
        }
        if (m_mapping.session > 0)
            m_sessions = {m_sessions[m_mapping.session - 1]};
    }

    UndecidedImport unknownArrays(const MedPcSession& session) const {
        QStringList listed;
        for (const auto& [name, cells] : session.arrays)
            listed << fill("%1 (%2)", name, cells.size());
        return {
            fill(Tr::tr("say which arrays hold the times and the codes. Its arrays, with their "
                        "lengths, are %1."),
                 listed.join(u", ")) +
                (m_stripped
                     ? u' ' + Tr::tr("It is a Med-PC file with no labels, one number to a line.")
                     : QString()),
            ImportSetting::Arrays};
    }

    /// In the array's order.
    struct Timed {
        int line = 0;
        QString name;
        double seconds = 0;
    };

    /// `name` is empty where the codes are in the values, or in `codes`.
    std::vector<Timed> decode(const std::vector<MedPcCell>& times,
                              const std::vector<MedPcCell>* codes, const QString& name,
                              const ArrayReading& reading) const {
        const bool packed = !codes && name.isEmpty();
        const double scale = packed ? codeScaleOf(times) : 0;
        std::vector<Timed> events;
        double clock = 0;
        for (std::size_t i = 0; i < times.size(); ++i) {
            double ticks = times[i].value;
            double code = codes && i < codes->size() ? (*codes)[i].value : 0;
            if ((ticks == 0 && code == 0) ||
                (i == 0 && ticks < 0)) // Padding, or a mark in the unused first place.
                continue;
            if (reading.codeStep > 0) {
                code = std::floor(ticks / reading.codeStep);
                ticks = code < 1 ? -1 : ticks - code * reading.codeStep;
            } else if (packed) {
                code = std::round((ticks - std::floor(ticks)) * scale);
                ticks = std::floor(ticks);
            }
            clock = reading.layout == MedPcLayout::Intervals && ticks >= 0 ? clock + ticks : ticks;
            events.push_back(
                {times[i].line, name.isEmpty() ? exactText(code) : name, clock * m_mapping.tick});
        }
        return events;
    }

    /// A list for each array that holds events.
    std::vector<std::vector<Timed>> listsOf(const MedPcSession& session,
                                            const ArrayReading& reading) const {
        std::vector<std::vector<Timed>> lists;
        for (const auto& [letter, cells] : session.arrays) {
            if (m_byEvent) {
                // Programs also keep counters and settings in arrays.
                if (auto list = decode(cells, nullptr, letter, reading);
                    m_named.contains(letter) || faultIn(list, session, true).isEmpty())
                    lists.push_back(std::move(list));
            } else if (sameName(letter, m_mapping.timeArray)) {
                const auto* codes = m_mapping.codeArray.isEmpty()
                                        ? nullptr
                                        : &session.arrays.at(m_mapping.codeArray.toUpper());
                if (codes && filledLength(*codes) != filledLength(cells) &&
                    codes->size() != cells.size())
                    throw InputError(fill(Tr::tr("it has %1 times in %2, but %3 codes in %4."),
                                          cells.size(), m_mapping.timeArray, codes->size(),
                                          m_mapping.codeArray));
                lists.push_back(decode(cells, codes, {}, reading));
            }
        }
        return lists;
    }

    static std::ptrdiff_t filledLength(const std::vector<MedPcCell>& cells) {
        return cells.rend() -
               std::ranges::find_if(cells.rbegin(), cells.rend(),
                                    [](const MedPcCell& cell) { return cell.value != 0; });
    }

    /// Why these cannot be a session's events, or nothing. Unless `strictly`, any times will do.
    static QString faultIn(const std::vector<Timed>& events, const MedPcSession& session,
                           bool strictly) {
        constexpr double disorder = 1; // Seconds by which a program's parts may write out of turn.
        double latest = 0;
        for (const Timed& event : events) {
            if (event.seconds < 0 || event.seconds > limits::seconds)
                return fill(Tr::tr("line %1: a time must be from 0 to %2 s, not %3."), event.line,
                            limits::seconds, event.seconds);
            if (strictly && session.length && event.seconds > 1.02 * *session.length + 5)
                return fill(Tr::tr("line %1: an event would come at %2 s, but the header says that "
                                   "the session lasted %3 s."),
                            event.line, roundedText(event.seconds), *session.length);
            if (strictly && event.seconds < latest - disorder)
                return fill(Tr::tr("line %1: the times would run backwards, from %2 s to %3 s."),
                            event.line, roundedText(latest), roundedText(event.seconds));
            latest = std::max(latest, event.seconds);
        }
        return {};
    }

    QString faultOf(const ArrayReading& reading, bool strictly) const {
        for (const MedPcSession& session : m_sessions)
            for (const std::vector<Timed>& list : listsOf(session, reading))
                if (QString fault = faultIn(list, session, strictly); !fault.isEmpty())
                    return fault;
        return {};
    }

    /// As intervals do, and as times with a stray value among them do not.
    bool oftenFalls() const {
        std::size_t falls = 0;
        std::size_t all = 0;
        for (const MedPcSession& session : m_sessions) {
            for (const std::vector<Timed>& list : listsOf(session, {})) {
                all += list.size();
                for (std::size_t i = 1; i < list.size(); ++i)
                    falls += list[i].seconds < list[i - 1].seconds ? 1 : 0;
            }
        }
        return falls > 1 && 5 * falls >= all;
    }

    /// Times as they stand if they fit the header, and otherwise the one other layout that does.
    ArrayReading chosenReading() const {
        const std::vector<ArrayReading> readings =
            readingsFor(m_mapping.layout, !m_byEvent && m_mapping.codeArray.isEmpty());
        if (readings.empty())
            throw UndecidedImport(Tr::tr("a code plus a time needs one array that holds both."),
                                  ImportSetting::Layout);
        const bool named = m_mapping.layout != MedPcLayout::AsFound;
        const QString fault = faultOf(readings[0], true);
        if (fault.isEmpty())
            return readings[0];
        const bool checkable = std::ranges::all_of(
            m_sessions, [](const MedPcSession& each) { return each.length.has_value(); });
        std::vector<ArrayReading> fitting;
        for (const ArrayReading& each : readings)
            if ((each.layout != MedPcLayout::Intervals || (checkable && oftenFalls())) &&
                (fitting.empty() || fitting.back().layout != each.layout) &&
                faultOf(each, true).isEmpty())
                fitting.push_back(each);
        if (fitting.size() == 1)
            return fitting[0];
        for (const ArrayReading& each : readings)
            if (named && faultOf(each, false).isEmpty())
                return each;
        throw UndecidedImport(fault + u' ' +
                                  Tr::tr("Check the tick, or say how the array is laid out."),
                              ImportSetting::Layout);
    }

    std::vector<LogEntry> eventsOf(const MedPcSession& session, const ArrayReading& reading) const {
        std::vector<LogEntry> entries;
        for (const std::vector<Timed>& list : listsOf(session, reading))
            for (const Timed& event : list)
                entries.push_back({event.line, event.name, toMicros(event.seconds)});
        return entries;
    }

    const LogMapping& m_mapping;
    std::vector<MedPcSession> m_sessions;
    bool m_stripped;
    QStringList m_named; ///< The arrays that the mapping names as events.
    bool m_byEvent = false;
};

} // namespace

std::vector<SessionLog> readMedPc(const QString& text, const LogMapping& mapping,
                                  Account& account) {
    return MedPcImport(text, mapping).read(account);
}

} // namespace cuebook
