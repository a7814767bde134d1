// A calmr design on calmr's default timings: each period lasts 1 s, and 1 s passes between periods.

#include "core/import/peers/calmr_text.h"
#include "core/import/peers/peer_design.h"
#include "core/import/tables/event_rows.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"

#include <numeric>

namespace cuebook {
namespace {

/// `A` for its variant `A_lo`.
QString stimulusOf(const QString& name) {
    return name.section(u'_', 0, 0);
}

class CalmrImport {
public:
    CalmrImport(CalmrText design) : m_design(std::move(design)) {
        for (const CalmrGroup& group : m_design.groups)
            for (const CalmrCell& cell : group.cells)
                for (const CalmrTrials& trials : cell.trials)
                    m_all.push_back(&trials);
        for (const CalmrTrials* trials : m_all)
            for (const QStringList& period : trials->periods)
                std::ranges::transform(period, std::back_inserter(m_names), stimulusOf);
        // calmr numbers them alphabetically, which matters to ANCCR.
        m_names.removeDuplicates();
        m_names.sort(Qt::CaseInsensitive);
    }

    PeerDesign run(const QStringList& outcomes) {
        addStimuli(outcomes.isEmpty() ? guessOutcomes() : requireOutcomes(outcomes));
        for (const QString& name : m_design.phases)
            m_phaseNames << (addPhase(m_protocol).name =
                                 freeName(name, [this](const QString& wanted) {
                                     return !wanted.isEmpty() &&
                                            m_phaseNames.contains(wanted, Qt::CaseInsensitive);
                                 }));
        for (const CalmrGroup& written : m_design.groups) {
            Group& group = addGroup(m_protocol);
            group.name = written.name;
            std::ranges::transform(written.cells, group.cells.begin(),
                                   std::bind_front(&CalmrImport::cellOf, this));
        }
        m_notes << Tr::tr("A calmr design holds no timings or parameters. Each period lasts 1 s, "
                          "with 1 s between periods and 30 s between trials.");
        if (!m_design.remarks.isEmpty())
            m_notes << fill(Tr::tr("Columns left out: %1."), m_design.remarks.join(u", "));
        return {{.protocol = m_protocol}, m_notes};
    }

private:
    QStringList requireOutcomes(const QStringList& wanted) const {
        QStringList outcomes;
        for (const QString& name : wanted) {
            const qsizetype index = m_names.contains(name)
                                        ? m_names.indexOf(name)
                                        : std::ranges::find_if(m_names, [&](const QString& each) {
                                              return sameName(each, name);
                                          }) - m_names.begin();
            if (index == m_names.size())
                throw InputError(fill(Tr::tr("there is no stimulus “%1”. The stimuli are %2."),
                                      name, m_names.mid(0, 30).join(u", ")));
            outcomes << m_names[index];
        }
        return outcomes;
    }

    /// calmr marks none. They are those with the usual names, or else those that only ever come
    /// last in a trial, after something else.
    QStringList guessOutcomes() {
        QStringList outcomes;
        std::ranges::copy_if(m_names, std::back_inserter(outcomes), [](const QString& name) {
            return isUsualOutcomeName(name) || name.startsWith(u"US");
        });
        if (!outcomes.isEmpty())
            return outcomes;
        QStringList others;
        for (const CalmrTrials* trials : m_all) {
            QStringList names;
            for (const QStringList& period : trials->periods)
                std::ranges::transform(period, std::back_inserter(names), stimulusOf);
            if (names.size() > 1 && (trials->periods.size() > 1 || names.back().size() > 1))
                outcomes << names.takeLast();
            else if (names.size() == 1 && !trials->probe)
                continue; // An outcome may come alone.
            others += names;
        }
        outcomes.removeDuplicates();
        outcomes.removeIf([&](const QString& name) { return others.contains(name); });
        m_notes << (outcomes.isEmpty()
                        ? Tr::tr("No stimulus looks like an outcome, so nothing is predicted. Name "
                                 "one as an outcome, or change its kind.")
                        : fill(Tr::tr("Taken as outcomes: %1. Name others as outcomes, or change "
                                      "their kind."),
                               outcomes.join(u", ")));
        return outcomes;
    }

    void addStimuli(const QStringList& outcomes) {
        m_outcomeCount = outcomes.size();
        for (const QString& name : m_names) {
            QString symbol = name;
            while (m_protocol.stimulusNamed(symbol))
                symbol += u'\'';
            if (symbol != name)
                m_notes << fill(Tr::tr("Names here do not differ by case alone, so %1 is %2."),
                                name, symbol);
            m_stimuli[name] =
                addStimulus(m_protocol,
                            outcomes.contains(name) ? StimulusKind::Outcome : StimulusKind::Cue,
                            symbol)
                    .id;
        }
    }

    /// In Cuebook's notation where that can say it, and else with every stimulus spelled out.
    TrialSpelling spellingFor(const CalmrTrials& trials) const {
        TrialSpelling spelling{
            {}, trials.probe ? TrialSpelling::Ending::Probe : TrialSpelling::Ending::Minus};
        int outcomes = 0;
        bool endsInOutcome = false;
        for (const QStringList& period : trials.periods) {
            QStringList& symbols = spelling.periods.emplace_back();
            for (const QString& name : period) {
                const Stimulus& stimulus = m_protocol.stimulus(m_stimuli.at(stimulusOf(name)));
                symbols << (name == stimulusOf(name) ? stimulus.symbol : name);
                outcomes += stimulus.kind == StimulusKind::Outcome ? 1 : 0;
                endsInOutcome = stimulus.kind == StimulusKind::Outcome && period.size() == 1 &&
                                name == stimulusOf(name);
            }
            if (period.isEmpty())
                symbols << gapName();
        }
        if (endsInOutcome && outcomes == 1 && m_outcomeCount == 1 && !trials.probe) {
            spelling.periods.pop_back();
            spelling.ending = TrialSpelling::Ending::Plus;
        } else if (outcomes > 0 && !trials.probe) {
            spelling.ending = TrialSpelling::Ending::None;
        }
        return spelling;
    }

    static QString gapName() { return QStringLiteral("empty period"); }

    TrialTypeId typeOf(const CalmrTrials& trials) {
        const QString name = spellingFor(trials).text();
        TrialTypeId& id = m_types[name];
        if (id)
            return id;
        id = m_protocol.ids.next<TrialType>();
        TrialType& type =
            m_protocol.trialTypes.emplace_back(TrialType{id, freeTrialTypeName(m_protocol, name)});
        Micros onset = oneSecond;
        for (const QStringList& period : trials.periods) {
            const Timing timing{Quantity::fixed(static_cast<double>(onset)),
                                Quantity::fixed(oneSecond)};
            for (const QString& each : period) {
                addEvent(m_protocol, type, m_stimuli.at(stimulusOf(each)), timing);
                if (each != stimulusOf(each)) {
                    type.namedByUser = true;
                    m_notes << Tr::tr("Variants such as (A_lo) are one stimulus. Give each its "
                                      "intensity as the event's magnitude.");
                }
            }
            // A cue of size 0 keeps the periods round it apart, and has no other effect.
            if (period.isEmpty()) {
                const Stimulus* gap = m_protocol.stimulusNamed(gapName());
                addEvent(m_protocol, type,
                         gap ? gap->id : addStimulus(m_protocol, StimulusKind::Cue, gapName()).id,
                         timing)
                    .magnitude = Quantity::fixed(0);
            }
            onset += 2 * oneSecond;
        }
        if (onset > m_protocol.usualLength)
            type.ownLength = onset;
        return id;
    }

    /// calmr runs a phase in as many equal blocks as it can, each in the written order.
    Cell cellOf(const CalmrCell& written) {
        Cell cell{.interval = Quantity::fixed(30 * oneSecond)};
        int blocks = 0;
        std::int64_t total = 0;
        for (const CalmrTrials& trials : written.trials) {
            blocks = std::gcd(blocks, trials.count);
            total += trials.count;
            cell.entries.push_back({typeOf(trials), trials.count, trials.probe});
        }
        if (written.trials.size() < 2)
            return cell;
        if (written.shuffled) {
            cell.order = Order::ShuffledInBlocks;
            return cell;
        }
        // Entries of one count interleave in their listed order; otherwise each block is listed.
        const std::vector<Entry> whole = std::exchange(cell.entries, {});
        const bool listed = std::int64_t{blocks} * std::ssize(whole) < total / blocks;
        cell.order = listed ? Order::AsListed : Order::Interleaved;
        for (int block = 0; block < (listed ? blocks : 1); ++block)
            for (const Entry& entry : whole)
                cell.entries.insert(
                    cell.entries.end(), listed ? 1 : entry.count / blocks,
                    {entry.type, listed ? entry.count / blocks : blocks, entry.probe});
        return cell;
    }

    CalmrText m_design;
    std::vector<const CalmrTrials*> m_all;
    QStringList m_names;
    QStringList m_phaseNames;
    qsizetype m_outcomeCount = 0;
    Protocol m_protocol;
    std::map<QString, StimulusId> m_stimuli;
    std::map<QString, TrialTypeId> m_types;
    QStringList m_notes;
};

} // namespace

PeerDesign readCalmr(const QString& text, const QStringList& outcomes) {
    return CalmrImport(parseCalmr(text)).run(outcomes);
}

} // namespace cuebook
