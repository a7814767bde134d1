// The fields that say what a chart shows.

#include "ui/inspector/pages.h"

#include "core/base/limits.h"
#include "core/plot/chart_kinds.h"
#include "core/plot/palette.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/charts/chart_options.h"
#include "ui/widgets/plain_text.h"

namespace cuebook {
namespace {

void addVariationFields(Form& form, const Binding<Chart>& chart, std::size_t axis) {
    const QString key = form.depend([=](const Project& p) {
        return axis < chart.get(p).varied.size() ? chart.get(p).varied[axis].key : QString();
    });
    if (key.isEmpty())
        return;
    const Binding<Variation> variation{[=](const Project& p) { return chart.get(p).varied[axis]; },
                                       [=](Project& p, const Variation& value) {
                                           Chart changed = chart.get(p);
                                           changed.varied[axis] = value;
                                           chart.set(p, changed);
                                       }};
    const QString number = QString::number(axis);
    const ProtocolQuantity* quantity = findQuantity(key);
    const bool perStimulus =
        quantity ? quantity->ofStimulus
                 : std::ranges::any_of(form.project().models, [&](const Model& model) {
                       const Rule* rule = findRule(model.rule);
                       return rule && rule->parameter(key) &&
                              (rule->parameter(key)->scopes & Parameter::PerStimulus) != 0;
                   });
    if (perStimulus)
        form.addField(form.choice({"variedOf" + number, Tr::tr("Of")},
                                  form.depend([quantity](const Project& p) {
                                      return pickStimulus(p, quantity ? Tr::tr("The first outcome")
                                                                      : Tr::tr("All stimuli"));
                                  }),
                                  partOf(variation, &Variation::stimulus)));
    const Range range{-limits::magnitude, limits::magnitude, 0.1, false,
                      quantity && quantity->isTime ? Tr::tr("s") : QString()};
    form.addField(
        form.number({"from" + number, Tr::tr("From")}, partOf(variation, &Variation::from), range));
    form.addField(
        form.number({"to" + number, Tr::tr("To")}, partOf(variation, &Variation::to), range));
    form.addField(form.number({"count" + number, Tr::tr("Points")},
                              asNumber(partOf(variation, &Variation::count)), {1, 1000, 1, true}));
}

void addSpanFields(Form& form, const Binding<TrialSpan>& span) {
    const bool sessions = form.depend([](const Project& p) { return hasSessions(p.protocol); });
    for (const bool ofSessions : {true, false}) {
        if (ofSessions && !sessions)
            continue;
        const auto end = [&](const QString& id, const QString& label, int TrialSpan::*member,
                             const QString& open) {
            return form.number({id + (ofSessions ? "Session" : "Trial"), label},
                               {[=](const Project& p) {
                                    const TrialSpan now = span.get(p);
                                    return now.ofSessions == ofSessions && now.*member > 0
                                               ? std::optional<double>(now.*member)
                                               : std::nullopt;
                                },
                                [=](Project& p, const std::optional<double>& value) {
                                    TrialSpan now = span.get(p).ofSessions == ofSessions
                                                        ? span.get(p)
                                                        : TrialSpan{.ofSessions = ofSessions};
                                    now.*member = static_cast<int>(value.value_or(0));
                                    span.set(p, now);
                                }},
                               {1, limits::trialsPerSubject, 1, true}, open);
        };
        form.addField(end("first", ofSessions ? Tr::tr("Sessions") : Tr::tr("Trials"),
                          &TrialSpan::first, Tr::tr("first")),
                      {plainLabel(QStringLiteral("–")),
                       end("last", ofSessions ? Tr::tr("Last session") : Tr::tr("Last trial"),
                           &TrialSpan::last, Tr::tr("last"))});
    }
}

} // namespace

void addChartSettings(Form& form, const Binding<Chart>& chart, bool kindIsFixed) {
    const auto optionsIn = [chart](const Project& p) {
        return chartOptions(p, chart.get(p), true);
    };
    form.depend([optionsIn, chart](const Project& p) {
        std::vector<QStringList> labels;
        for (const ChartOption& option : optionsIn(p))
            labels.push_back(option.labels);
        Chart automatic = chart.get(p);
        automatic.measures.clear();
        labels.push_back(withMeasure(p, automatic).measures);
        return labels;
    });
    const std::vector<ChartOption> options = optionsIn(form.project());
    for (std::size_t place = kindIsFixed ? 1 : 0; place < options.size(); ++place) {
        const ChartOption& option = options[place];
        const auto isOn = [=](const Project& p, int i) { return option.isOn(chart.get(p), i); };
        const auto choose = [=](Project& p, int i) {
            Chart changed = chart.get(p);
            optionsIn(p)[place].choose(changed,
                                       i); // Afresh, since a sweep's range follows the project.
            chart.set(p, changed);
        };
        if (option.several) {
            for (int i = 0; i < option.labels.size(); ++i)
                form.addRow({form.check({option.id + QString::number(i), option.labels[i]},
                                        {[=](const Project& p) { return isOn(p, i); },
                                         [=](Project& p, bool) { choose(p, i); }})});
            continue;
        }
        const auto chosen = [=](const Project& p) {
            int i = static_cast<int>(option.labels.size()) - 1;
            while (i >= 0 && !isOn(p, i))
                --i;
            return i;
        };
        form.addField(form.choice({option.id, option.title}, option.labels, {chosen, choose}));
        if (option.id == u"unit" && form.depend([chart](const Project& p) {
                return chart.get(p).unit == CurveUnit::Block;
            }))
            form.addField(form.number({"blockSize", Tr::tr("Trials in a block")},
                                      asNumber(partOf(chart, &Chart::blockSize)),
                                      {1, limits::trialsPerSubject, 1, true}));
        if (option.id.startsWith(u"parameter"))
            addVariationFields(form, chart, option.id == u"parameter" ? 0 : 1);
    }
    if (form.depend([chart](const Project& p) { return hasWindow(p, chart.get(p)); }))
        form.addField(form.number({"window", Tr::tr("Window"),
                                   Tr::tr("Each value is the mean over this long after the event")},
                                  partOf(chart, &Chart::window),
                                  {0.001, limits::seconds, 0.1, false, Tr::tr("s")}));
    if (form.depend([chart](const Project& p) { return hasSpan(chart.get(p)); }))
        addSpanFields(form, partOf(chart, &Chart::span));
}

void addColourField(Form& form, const QString& key, HueKind kind) {
    form.addField(
        form.colour({"colour", Tr::tr("Colour")},
                    {[=](const Project& p) { return Palette(p).toneOf(key, kind).value().colour; },
                     [=](Project& p, Rgb colour) {
                         keepColours(p);
                         p.colours[key] = colour;
                     }}));
}

void addMeasureField(Form& form, const Binding<QString>& measure, bool timed) {
    const auto [labels, keys] = form.depend([=](const Project& p) {
        std::pair<QStringList, std::vector<QString>> listed;
        for (const NamedMeasure& each : measuresFor(timed, p.models)) {
            listed.first << each.label;
            listed.second.push_back(each.key);
        }
        return listed;
    });
    form.addField(
        form.choice({"measure", Tr::tr("Models' measure")}, labels, asIndex(measure, keys)));
}

} // namespace cuebook
