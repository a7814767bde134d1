// The pages for the experiment, a stimulus, a trial type and its events.

#include "ui/inspector/pages.h"

#include "core/base/limits.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/trial_timing.h"
#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/inspector/quantity_fields.h"
#include "ui/widgets/plain_text.h"

#include <QLabel>
#include <QMenu>

namespace cuebook {
namespace {

QString typeNames(std::vector<const TrialType*> types, TrialTypeId except = {}) {
    std::erase_if(types, [except](const TrialType* type) { return type->id == except; });
    constexpr std::size_t most = 6;
    QStringList names;
    for (std::size_t i = 0; i < std::min(types.size(), most); ++i)
        names << typeset(types[i]->name);
    if (types.size() > most)
        names << fill(Tr::tr("+%1 more"), types.size() - most);
    return names.join(u", ");
}

/// A time whose change lengthens the trials that it would otherwise pass the end of.
Binding<Quantity> growing(const Binding<Quantity>& time) {
    return {time.get, [time](Project& project, const Quantity& value) {
                time.set(project, value);
                growTrialsToFit(project.protocol);
            }};
}

auto eventLens(TrialTypeId type, EventId id) {
    return [=](auto& project) -> auto& { return *find(lensOf(type)(project).events, id); };
}

Binding<Quantity> timingPart(TrialTypeId type, EventId id, Quantity Timing::*part) {
    const auto event = eventLens(type, id);
    return growing({[=](const Project& p) { return p.protocol.timingOf(event(p)).*part; },
                    [=](Project& p, const Quantity& value) {
                        timingToEdit(p.protocol, event(p)).*part = value;
                    }});
}

/// Gives one stimulus's usual timing to others of its kind, in one edit.
void addTimingCopier(Form& form, StimulusId id) {
    const auto others = form.depend([id](const Project& p) {
        Pick<Stimulus> pick = pickStimulus(p, {}, p.protocol.stimulus(id).kind);
        pick.labels.removeAt(std::ranges::find(pick.ids, id) - pick.ids.begin());
        std::erase(pick.ids, id);
        return pick;
    });
    if (others.ids.empty())
        return;
    form.addRow({form.menuButton({"copyTiming", Tr::tr("Give this timing to…")},
                                 [=, &document = form.document()](QMenu& menu) {
                                     const auto add = [&](const QString& label,
                                                          const std::vector<StimulusId>& ids) {
                                         menu.addAction(withoutMnemonics(label), [=, &document] {
                                             document.edit(Tr::tr("Copy timing"), [&](Project& p) {
                                                 for (const StimulusId other : ids)
                                                     lensOf(other)(p).usual = lensOf(id)(p).usual;
                                                 growTrialsToFit(p.protocol);
                                             });
                                         });
                                     };
                                     add(Tr::tr("All of its kind"), others.ids);
                                     for (int i = 0; i < others.labels.size(); ++i)
                                         add(others.labels[i], {others.ids[i]});
                                 })});
}

void addSharing(Form& form, TrialTypeId type, const EventIds& events) {
    const auto first = eventLens(type, events[0]);
    Document& document = form.document();
    const bool shared = form.depend(
        [at = document.selection()](const Project& p) { return commands::sharesTiming(p, at); });
    form.addRow({form.label(
        [=](const Project& p) {
            if (!shared)
                return Tr::tr("This timing belongs to this trial type alone.");
            const QString others = typeNames(typesWith(p.protocol, first(p).stimulus, true), type);
            return events.size() > 1 || others.isEmpty()
                       ? Tr::tr("This is the usual timing, which other trial types will share.")
                       : fill(Tr::tr("This timing is shared with %1."), others);
        },
        "hint")});
    const Name name = shared ? Name{"sharing", Tr::tr("Detach timing"),
                                    Tr::tr("Lets you retime it in this trial type alone")}
                             : Name{"sharing", Tr::tr("Use the usual timing")};
    form.addRow({form.action(name, [&document] { commands::toggleSharing(document); })});
}

/// Returns whether the event has an anchor.
bool addAnchor(Form& form, TrialTypeId type, EventId id) {
    using Anchor = std::pair<EventId, Edge>;
    const auto [anchors, labels] = form.depend([=](const Project& p) {
        std::pair<std::vector<Anchor>, QStringList> options{{Anchor()}, {Tr::tr("Trial start")}};
        const TrialTiming timing(p.protocol, lensOf(type)(p));
        std::map<StimulusId, int> seen;
        for (const TimedEvent& other : timing.events()) {
            const int repeat = ++seen[other.stimulus->id];
            const QString name =
                other.stimulus->symbol + (repeat > 1 ? fill(" (%1)", repeat) : QString());
            if (timing.follows(other, id) || other.stimulus->kind == StimulusKind::Context)
                continue;
            options.first.insert(options.first.end(),
                                 {{other.event->id, Edge::Onset}, {other.event->id, Edge::Offset}});
            options.second << fill(Tr::tr("Onset of %1"), name) << fill(Tr::tr("End of %1"), name);
        }
        return options;
    });
    const Binding<Anchor> anchor{
        [=](const Project& p) {
            const Timing& timing = p.protocol.timingOf(eventLens(type, id)(p));
            return timing.anchor ? Anchor(timing.anchor, timing.anchorEdge) : Anchor();
        },
        [=](Project& p, const Anchor& to) {
            if (to.first || p.protocol.timingOf(eventLens(type, id)(p)).anchor)
                setAnchor(p.protocol, lensOf(type)(p), id, to.first, to.second);
        }};
    form.addField(form.choice(
        {"anchor", Tr::tr("Counted from"),
         Tr::tr("An anchored event follows the other one, on the timeline and on each trial")},
        labels, asIndex(anchor, anchors)));
    return form.depend([anchor](const Project& p) { return bool(anchor.get(p).first); });
}

} // namespace

void buildExperimentPage(Form& form) {
    const Protocol& protocol = form.project().protocol;
    form.addHeading([](const Project&) { return Tr::tr("Experiment"); });
    form.addRow({form.text({"name", Tr::tr("Title")}, bound(wholeProject, &Project::title),
                           [](const Project&) { return Tr::tr("Title"); })});
    form.addSection({"noteSection", Tr::tr("Note")}, false);
    form.addRow({form.paragraph({"note", Tr::tr("Note"), Tr::tr("What this experiment asks")},
                                bound(wholeProject, &Project::note))});
    form.endSection();
    if (form.depend([](const Project& p) {
            return !hasRecordedSubjects(p.protocol) ||
                   !std::ranges::all_of(p.protocol.groups, &Group::isRecorded);
        }))
        form.addField(form.number(
            {"subjects", Tr::tr("Subjects per group"),
             Tr::tr("They differ only where the protocol has something random")},
            asNumber(bound(theProtocol, &Protocol::subjects)), {1, limits::subjects, 1, true}));
    form.addField(form.number({"seed", Tr::tr("Random seed"),
                               Tr::tr("The same seed gives the same schedules on any machine")},
                              asNumber(bound(theProtocol, &Protocol::seed)),
                              {0, limits::seed, 1, true}));
    addCueTiming(form);
    form.addField(form.number({"length", Tr::tr("Usual trial length")},
                              asNumber(bound(theProtocol, &Protocol::usualLength), oneSecond),
                              timeRange(protocol)));
    const Binding<Micros> dt{[](const Project& p) { return p.protocol.dt; }, setTimeStep};
    form.addField(form.number({"dt", Tr::tr("Time step")}, asNumber(dt, oneSecond),
                              {1e-6, limits::seconds, 0.01, false, Tr::tr("s")}));
    form.addHint(Tr::tr("Changing the time step converts each model's rates, so that its "
                        "timescales stay the same."));
    form.addField(
        form.number({"largestOutcome", Tr::tr("Largest outcome"),
                     Tr::tr("What suppression is scaled by. Negative if outcomes are aversive.")},
                    bound(theProtocol, &Protocol::largestOutcome),
                    {-limits::magnitude, limits::magnitude}, Tr::tr("automatic")));
    addCounterbalancing(form);
}

void buildStimulusPage(Form& form) {
    const StimulusId id = form.document().selection().stimulus;
    const auto stimulus = lensOf(id);
    form.addHeading([=](const Project& p) { return fullName(stimulus(p)); });
    form.addField(
        form.text({"name", Tr::tr("Symbol"), Tr::tr("What the notation calls it")},
                  {bound(stimulus, &Stimulus::symbol).get, [id](Project& p, const QString& symbol) {
                       renameStimulus(p.protocol, id, symbol);
                   }}));
    form.addField(form.text({"description", Tr::tr("Description")},
                            bound(stimulus, &Stimulus::description),
                            [](const Project&) { return Tr::tr("such as tone"); }));
    const Binding<StimulusKind> kind{
        bound(stimulus, &Stimulus::kind).get,
        [id](Project& p, StimulusKind to) { setKind(p.protocol, id, to); }};
    QStringList kinds;
    for (int i = 0; i < 4; ++i)
        kinds << kindName(static_cast<StimulusKind>(i));
    form.addField(form.choice({"kind", Tr::tr("Kind")}, kinds, asIndex(kind)),
                  {form.colour({"colour", Tr::tr("Colour")}, bound(stimulus, &Stimulus::colour))});

    const StimulusKind current = form.depend(kind.get);
    if (current == StimulusKind::Stimulation) {
        form.addRow({form.check({"replaces", Tr::tr("Replaces the error")},
                                bound(stimulus, &Stimulus::replacesError))});
        form.addHint(Tr::tr("Otherwise its magnitude is added to the error, like a laser pulse on "
                            "dopamine neurons."));
    }
    if (current == StimulusKind::Context) {
        form.addHint(Tr::tr("A context is on through a trial and its interval. Select a cell of "
                            "the design to give it to a phase."));
    } else {
        form.addSection({"usual", Tr::tr("Usual timing")}, true);
        const auto usual = inside(stimulus, &Stimulus::usual);
        const Range range = timeRange(form.project().protocol);
        addQuantity(form, {"onset", Tr::tr("Onset")}, {growing(bound(usual, &Timing::onset))},
                    range);
        addQuantity(form, {"duration", Tr::tr("Duration")},
                    {growing(bound(usual, &Timing::duration))}, range);
        form.addRow({form.label(
            [id](const Project& p) {
                const QString names = typeNames(typesWith(p.protocol, id, true));
                return names.isEmpty() ? Tr::tr("No trial type uses this timing yet.")
                                       : fill(Tr::tr("This timing is used in %1."), names);
            },
            "hint")});
        addTimingCopier(form, id);
    }
    addEntityButtons(form, false);
}

void buildTrialTypePage(Form& form) {
    Document& document = form.document();
    const TrialTypeId id = document.selection().trialType;
    const auto type = lensOf(id);
    form.addHeading(
        [=](const Project& p) { return fill(Tr::tr("Trial type %1"), typeset(type(p).name)); });
    form.addField(form.text(
        {"name", Tr::tr("Name"), Tr::tr("Leave it empty for a name that follows the events")},
        {[=](const Project& p) { return type(p).namedByUser ? type(p).name : QString(); },
         [id](Project& p, const QString& name) { renameTrialType(p.protocol, id, name); }},
        bound(type, &TrialType::name).get));
    if (form.depend([=](const Project& p) { return type(p).recorded; })) {
        form.addHint(Tr::tr("These trials were recorded. The timeline shows their usual timing and "
                            "its spread, and the Session view shows each one as it happened."));
        return addEntityButtons(form, true);
    }
    const Binding<Micros> length{
        [=](const Project& p) { return p.protocol.lengthOf(type(p)); },
        [=](Project& p, Micros value) { lengthToEdit(p.protocol, type(p)) = value; }};
    form.addField(form.number({"length", Tr::tr("Length")}, asNumber(length, oneSecond),
                              timeRange(document.protocol())));
    form.addRow({form.check({"sharesLength", Tr::tr("Shares the usual length")},
                            {[=](const Project& p) { return !type(p).ownLength; },
                             [=](Project& p, bool shares) {
                                 type(p).ownLength =
                                     shares ? std::nullopt
                                            : std::optional(p.protocol.lengthOf(type(p)));
                             }})});
    form.addRow({form.menuButton({"addEvent", Tr::tr("Add an event…")},
                                 [&document](QMenu& menu) { listNewEvents(document, menu); })});
    form.addRow({form.label(
        [=](const Project& p) {
            const int cells = cellsUsing(p.protocol, id);
            return cells > 0 ? Tr::tr("Used in %n cell(s) of the design.", nullptr, cells)
                             : Tr::tr("No group gets it yet. Select a cell of the design and add "
                                      "these trials, or type its name there.");
        },
        "hint")});
    addEntityButtons(form, true);
}

void buildEventsPage(Form& form) {
    const TrialTypeId type = form.document().selection().trialType;
    const EventIds events = form.document().selection().events;
    const auto first = eventLens(type, events[0]);
    form.addHeading([=](const Project& p) {
        const QString what = events.size() == 1
                                 ? fullName(p.protocol.stimulus(first(p).stimulus))
                                 : Tr::tr("%n event(s)", nullptr, static_cast<int>(events.size()));
        return fill(Tr::tr("%1 in %2"), what, typeset(lensOf(type)(p).name));
    });
    const EventIds timed = form.depend([=](const Project& p) {
        EventIds ids = events;
        std::erase_if(ids, [&](EventId id) {
            return p.protocol.stimulus(eventLens(type, id)(p).stimulus).kind ==
                   StimulusKind::Context;
        });
        return ids;
    });
    const auto forEach = [](const EventIds& ids, auto bindingOf) {
        std::vector<Binding<Quantity>> targets;
        std::ranges::transform(ids, std::back_inserter(targets), bindingOf);
        return targets;
    };
    if (!timed.empty()) {
        const Protocol& protocol = form.project().protocol;
        const bool anchored = timed.size() == 1 && addAnchor(form, type, timed[0]);
        addQuantity(
            form, {"onset", anchored ? Tr::tr("Delay") : Tr::tr("Onset")},
            forEach(timed, [=](EventId id) { return timingPart(type, id, &Timing::onset); }),
            timeRange(protocol, anchored));
        addQuantity(
            form, {"duration", Tr::tr("Duration"), Tr::tr("0 is an instant")},
            forEach(timed, [=](EventId id) { return timingPart(type, id, &Timing::duration); }),
            timeRange(protocol));
    }
    addQuantity(
        form,
        {"magnitude", Tr::tr("Magnitude"),
         Tr::tr("A cue's intensity, or an outcome's total. Negative is aversive.")},
        forEach(events, [=](EventId id) { return bound(eventLens(type, id), &Event::magnitude); }),
        magnitudeRange());
    const Binding<double> probability{
        [=](const Project& p) {
            const auto same = [&](EventId id) {
                return eventLens(type, id)(p).probability == first(p).probability;
            };
            return std::ranges::all_of(events, same) ? first(p).probability : missing;
        },
        [=](Project& p, double value) {
            for (const EventId id : events)
                eventLens(type, id)(p).probability = value;
        }};
    form.addField(form.number({"probability", Tr::tr("Probability")}, probability, {0, 1, 0.05}));
    if (!timed.empty())
        addSharing(form, type, timed);
    addEntityButtons(form, true);
}

} // namespace cuebook
