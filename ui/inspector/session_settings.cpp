// The fields that turn a design into what a laboratory runs: sessions, rests and counterbalancing.

#include "core/base/limits.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/inspector/pages.h"
#include "ui/inspector/quantity_fields.h"

namespace cuebook {

namespace {

/// A time as the notation writes it, such as "21 d". Empty is none.
Binding<QString> asTimeText(const Binding<std::optional<Micros>>& time) {
    return {[=](const Project& p) { return time.get(p) ? restText(*time.get(p)) : QString(); },
            [=](Project& p, const QString& text) {
                time.set(p, text.isEmpty() ? std::nullopt : std::optional(parseTime(text)));
            }};
}

void addCounterbalancedSet(Form& form, std::size_t index, const std::vector<StimulusId>& roles) {
    const auto set =
        itemOf(inside(theProtocol, &Protocol::counterbalancing), static_cast<int>(index));
    form.addField(
        form.choice({fill("scheme%1", index), fill(Tr::tr("Set %1"), index + 1)},
                    {Tr::tr("Latin square"), Tr::tr("Every order")},
                    asIndex(bound(set, &Counterbalancing::everyOrder), std::vector{false, true})));
    for (int i = 0; i < std::ssize(roles); ++i) {
        const auto rename = [=](Project& p, const QString& name) {
            const QString before = set(p).stimuli[i];
            if (name.isEmpty() ||
                (!sameName(name, before) && !physicalStimulusNamed(p.protocol, name).isEmpty()))
                throw InputError(Tr::tr("Each physical stimulus needs a name of its own."));
            for (Model& model : p.models)
                for (Override& each : model.overrides)
                    each.physical = each.physical == before ? name : each.physical;
            set(p).stimuli[i] = name;
        };
        form.addField(
            form.text({fill("physical%1.%2", index, i), fill(Tr::tr("Stimulus %1"), i + 1)},
                      {[=](const Project& p) { return set(p).stimuli[i]; }, rename}));
    }
}

} // namespace

void addSessionSettings(Form& form, GroupId group, PhaseId phase) {
    const auto cell = lensOf(group, phase);
    const bool used = form.depend([=](const Project& p) {
        return cell(p).sessions > 0 || cell(p).restBefore || cell(p).sessionLength;
    });
    form.addSection({"sessions", Tr::tr("Sessions and rests")}, used);
    const Binding<std::optional<double>> count{
        [=](const Project& p) {
            return cell(p).sessions > 0 ? std::optional<double>(cell(p).sessions) : std::nullopt;
        },
        [=](Project& p, const std::optional<double>& value) {
            cell(p).sessions = static_cast<int>(value.value_or(0));
        }};
    form.addField(form.number({"sessionCount", Tr::tr("Sessions"),
                               Tr::tr("Each has these trials, in an order of its own")},
                              count, {1, limits::sessions, 1, true}, Tr::tr("none")));
    form.addField(form.text({"sessionLength", Tr::tr("Each lasts"),
                             Tr::tr("Such as 50 min. The intervals are scaled to fit.")},
                            asTimeText(bound(cell, &Cell::sessionLength)), [=](const Project& p) {
                                return durationText(usualSessionLength(p.protocol, cell(p)));
                            }));
    form.addField(
        form.text({"restBefore", Tr::tr("Rest before"), Tr::tr("Such as 21 d or 90 min")},
                  asTimeText(bound(cell, &Cell::restBefore)), [=](const Project& p) {
                      const Micros rest = sessionsOfPhases(*find(
                          p.protocol.groups, group))[indexOf(p.protocol.phases, phase).value()]
                                              .rest;
                      return rest > 0 ? restText(rest) : Tr::tr("none");
                  }));
    if (form.depend([=](const Project& p) { return cell(p).sessions > 1; }))
        form.addField(form.text({"restBetween", Tr::tr("Rest between")},
                                asTimeText({[=](const Project& p) { return cell(p).restBetween; },
                                            [=](Project& p, const std::optional<Micros>& rest) {
                                                cell(p).restBetween = rest.value_or(oneDay);
                                            }})));
}

void addCueTiming(Form& form) {
    if (!form.depend([](const Project& p) {
            return p.protocol.firstOfKind(StimulusKind::Cue) && !hasRecordedSubjects(p.protocol);
        }))
        return;
    const Binding<double> duration{
        [](const Project& p) {
            const auto shared = sharedCueDuration(p.protocol);
            return shared ? toSeconds(*shared) : missing;
        },
        [](Project& p, double seconds) { setCueDurations(p.protocol, toMicros(seconds)); }};
    form.addField(form.number({"cueDuration", Tr::tr("All cues last"),
                               Tr::tr("What follows the cues moves with their end")},
                              duration, timeRange(form.project().protocol)));
}

void addCounterbalancing(Form& form) {
    const auto sets = form.depend([](const Project& p) {
        std::vector<std::vector<StimulusId>> roles;
        roles.reserve(p.protocol.counterbalancing.size());
        for (const Counterbalancing& set : p.protocol.counterbalancing)
            roles.push_back(set.roles);
        return roles;
    });
    const auto stimuli = form.depend([](const Project& p) { return pickStimulus(p, {}); });
    const auto kinds = form.depend([](const Project& p) {
        std::vector<StimulusKind> all;
        all.reserve(p.protocol.stimuli.size());
        for (const Stimulus& each : p.protocol.stimuli)
            all.push_back(each.kind);
        return hasRecordedSubjects(p.protocol) && p.protocol.counterbalancing.empty()
                   ? std::vector<StimulusKind>()
                   : all;
    });
    const auto hasLike = [&](StimulusKind kind) { return std::ranges::count(kinds, kind) > 1; };
    if (std::ranges::none_of(kinds, hasLike))
        return;
    form.addSection({"counterbalancing", Tr::tr("Counterbalancing")}, !sets.empty());
    form.addHint(
        Tr::tr("The roles in a set take its physical stimuli in turn, from subject to subject."));
    constexpr int mostListed = 24;
    for (int i = 0; i < std::min<int>(static_cast<int>(kinds.size()), mostListed); ++i) {
        const StimulusId role = stimuli.ids[i];
        const auto setOf = [role](const Project& p) {
            const Counterbalancing* set = counterbalancingOf(p.protocol, role);
            return set ? static_cast<int>(set - p.protocol.counterbalancing.data()) + 1 : 0;
        };
        if (!hasLike(kinds[i]) && setOf(form.project()) == 0)
            continue;
        // A tick joins the first set of its kind, which is all that most designs need.
        const auto tick = [role](Project& p, bool on) {
            const auto& all = p.protocol.counterbalancing;
            const auto like = std::ranges::find_if(all, [&](const Counterbalancing& set) {
                return p.protocol.stimulus(set.roles[0]).kind == p.protocol.stimulus(role).kind;
            });
            on ? counterbalance(p.protocol, role, like - all.begin())
               : stopCounterbalancing(p.protocol, role);
        };
        std::vector row{form.check(
            {fill("balance%1", form.project().protocol.stimulus(role).symbol), stimuli.labels[i]},
            {[=](const Project& p) { return setOf(p) > 0; }, tick})};
        if (const int own = setOf(form.project()); own > 0) {
            QStringList labels;
            while (labels.size() <= std::ssize(sets))
                labels << fill(Tr::tr("Set %1"), labels.size() + 1);
            row.push_back(form.choice({fill("set%1", i), Tr::tr("Set")}, labels,
                                      {[=](const Project& p) { return setOf(p) - 1; },
                                       [=, alone = sets[own - 1].size() == 1](Project& p, int set) {
                                           counterbalance(p.protocol, role,
                                                          set - (alone && set >= own ? 1 : 0));
                                       }}));
        }
        form.addRow(row);
    }
    for (std::size_t set = 0; set < sets.size(); ++set)
        addCounterbalancedSet(form, set, sets[set]);
    form.endSection();
}

} // namespace cuebook
