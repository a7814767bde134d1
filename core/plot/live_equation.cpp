#include "core/plot/live_equation.h"

#include "core/plot/chart_kinds.h"
#include "core/plot/palette.h"
#include "core/protocol/trial_timing.h"

namespace cuebook {

namespace {

/// One update. Its terms are in the usual notation, where the step in view is t + 1.
struct Update {
    double reward = 0;
    double value = 0; ///< At the step in view, or for a trial-level rule before the trial.
    double error = 0;
    QString when;
    bool ofOneCue = true; ///< Otherwise the value changes by more or less than α times the error.
    bool learns = true;   ///< Not on a probe, nor before there is a cue to take the credit.
};

/// The onset of the trial's cue, if it has one alone, of size 1, and no context.
std::optional<Step> onsetOfLoneCue(const Protocol& protocol, const TrialType& type) {
    std::vector<const TimedEvent*> cues;
    const TrialTiming timing(protocol, type);
    for (const TimedEvent& timed : timing.events())
        if (timed.stimulus->kind != StimulusKind::Outcome)
            cues.push_back(&timed);
    if (cues.size() != 1 || cues[0]->event->magnitude != Quantity::fixed(1) ||
        protocol.firstOfKind(StimulusKind::Context))
        return std::nullopt;
    return stepOf(cues[0]->onset.typical, protocol.dt);
}

std::optional<Update> updateIn(const Project& project, const ResultSet& results, const Model& model,
                               const Chart& chart, std::optional<double> time) {
    const Protocol& protocol = project.protocol;
    const SharedResults run =
        results.find(model.id, recordingFor(withMeasure(project, chart), protocol));
    const auto group = static_cast<std::size_t>(indexOf(protocol.groups, chart.group).value_or(0));
    if (!run || group >= run->groups.size() || run->groups[group].trials.rows() == 0)
        return std::nullopt;
    const GroupResults& own = run->groups[group];
    const std::size_t index = TrialRows(own.trials).rowAt(chart.trial);
    const TrialRow row = TrialRows(own.trials)[index];
    const std::optional<Step> onset = onsetOfLoneCue(protocol, protocol.trialTypes[row.trialType]);
    const bool probe = own.labels[row.label].endsWith(u'?');
    if (!requireRule(model.rule).isRealTime())
        return Update{own.trials["outcome"][index],
                      own.trials["prediction"][index],
                      own.trials["outcome_error"][index],
                      fill(Tr::tr("Trial %1"), row.position),
                      onset.has_value(),
                      !probe};
    if (own.steps["outcome"].empty() || row.steps == 0)
        return std::nullopt;
    const auto errors = own.steps["error"].subspan(row.firstStep, row.steps);
    const Step step =
        time ? std::clamp<Step>(toMicros(*time) / protocol.dt, 0, std::ssize(errors) - 1)
             : std::ranges::max_element(errors, {}, [](double each) { return std::abs(each); }) -
                   errors.begin();
    return Update{own.steps["outcome"][row.firstStep + step],
                  own.steps["value"][row.firstStep + step],
                  errors[step],
                  fill(Tr::tr("Trial %1, where $t+1$ is at %2"), row.position,
                       secondsText(step * protocol.dt)),
                  onset.has_value(),
                  !probe && step > onset};
}

/// Writes the terms of an update, each with its number if there are any.
class UpdateWriter {
public:
    UpdateWriter(const Project& project, const NotebookPage& page, bool withNumbers)
        : m_project(project), m_page(page), m_withNumbers(withNumbers) {}

    /// Nothing for a rule or features whose update has more to it than these terms.
    QString write(const Model& model, const Update& update) const {
        const bool ownWeights =
            !model.values.contains(keys::features) || model.is(keys::features, u"csc");
        const QString error = errorOf(model, update);
        const bool plainRate =
            model.rule != u"rw" || (model.number("beta") == 1 && model.number("beta_off") == 1);
        if (error.isEmpty() || !model.overrides.empty())
            return {};
        const QString sum = equals(update.error, ChartKind::Error);
        if (!ownWeights || !plainRate || !update.ofOneCue)
            return fill(R"(\delta_t = %1%2)", error, sum);
        if (!m_withNumbers)
            return fill(R"(\Delta \hat{v}(s_t) = \alpha \left(%1\right))", error);
        if (!update.learns)
            return fill(
                R"(\begin{aligned} \delta_t &= %1%2 \\ \Delta \hat{v}(s_t) &= \underbrace{0}_\text{%3} \end{aligned})",
                error, sum, Tr::tr("nothing learns at this step"));
        const double rate = model.number("alpha");
        return fill(
            R"(\begin{aligned} \delta_t &= %1%2 \\ \Delta \hat{v}(s_t) &= %3 \quad %4%5 \end{aligned})",
            error, sum, term(R"(\alpha)", rate),
            term(R"(\delta_t)", update.error, ChartKind::Error),
            equals(rate * update.error, ChartKind::Value));
    }

private:
    QString errorOf(const Model& model, const Update& update) const {
        const auto value = [this](const char* time, double number) {
            return term(fill(R"(\hat{v}(s_%1))", QString(time)), number, ChartKind::Value);
        };
        if (model.rule == u"rw")
            return fill("%1 - %2", term("r_t", update.error + update.value, ChartKind::Outcome),
                        value("t", update.value));
        if (model.rule == u"mc")
            return fill("%1 - %2", term("G_t", update.error + update.value, ChartKind::Outcome),
                        value("t", update.value));
        if (model.rule == u"td1981")
            return fill("%1 - %2", value("{t+1}", update.value),
                        value("t", update.value - update.error));
        if (model.rule != u"td" || m_project.protocol.firstOfKind(StimulusKind::Stimulation))
            return {};
        // The earlier state's value is with the present weights, which no column holds.
        const double gamma = model.number("gamma");
        return fill(R"(%1 + %2 %5 %3 - %4)", term("r_{t+1}", update.reward, ChartKind::Outcome),
                    term(R"(\gamma)", gamma), value("{t+1}", update.value),
                    value("t", update.reward + gamma * update.value - update.error),
                    QString(m_withNumbers ? R"(\quad)" : R"(\,)"));
    }

    /// As the page's chart of that kind has it, or else the stimulus that it is of.
    QString coloured(const QString& text, std::optional<ChartKind> kind) const {
        const Stimulus* stimulus = m_project.protocol.firstOfKind(
            kind == ChartKind::Outcome ? StimulusKind::Outcome : StimulusKind::Cue);
        if (!kind || !stimulus)
            return text;
        Rgb colour = kind == ChartKind::Error ? okabe_ito::purple : stimulus->colour;
        if (const auto chart = std::ranges::find_if(m_page.cells,
                                                    [&](const NotebookCell& each) {
                                                        return each.kind ==
                                                                   NotebookCell::Kind::Chart &&
                                                               each.panel.chart.kind == kind;
                                                    });
            chart != m_page.cells.end() && !chart->panel.series.empty())
            colour = chart->panel.series[0].colour.value_or(colour);
        return fill(R"(\textcolor{#%1}{%2})", QString::number(colour, 16).rightJustified(6, u'0'),
                    text);
    }

    static QString numberText(double number) {
        const double rounded = std::round(number * 1000) / 1000 + 0.0;
        return fill(R"(\text{%1})", std::abs(rounded) < 1000
                                        ? QString::number(rounded, 'f', 3).replace(u'-', u'−')
                                        : roundedText(rounded));
    }

    QString term(const QString& symbol, double number, std::optional<ChartKind> kind = {}) const {
        return coloured(m_withNumbers ? fill(R"(\underbrace{%1}_{%2})", symbol, numberText(number))
                                      : symbol,
                        kind);
    }

    QString equals(double number, ChartKind kind) const {
        return m_withNumbers ? " = " + coloured(numberText(number), kind) : QString();
    }

    const Project& m_project;
    const NotebookPage& m_page;
    bool m_withNumbers;
};

} // namespace

QString liveEquation(const Project& project, const ResultSet& results, const NotebookPage& page,
                     const NotebookCell& cell, const ChartView& view, std::optional<double> time) {
    const Chart chart = page.panelOf(cell, view).chart;
    const auto model = std::ranges::find_if(project.models, [&](const Model& each) {
        return chart.shows(each) && findRule(each.rule);
    });
    if (model == project.models.end())
        return Tr::tr("Add a model, or switch one on, to see what it learns.");
    const std::optional<Update> update = updateIn(project, results, *model, chart, time);
    const bool withNumbers = cell.withNumbers && update;
    const QString own =
        update ? UpdateWriter(project, page, withNumbers).write(*model, *update) : QString();
    QString formula = fill("$$%1$$", own.isEmpty() ? requireRule(model->rule).equation : own);
    if (!withNumbers)
        return formula;
    return fill("*%1*\n\n%2",
                own.isEmpty() ? fill(Tr::tr("%1: the error is %2"), update->when,
                                     roundedText(std::round(update->error * 1000) / 1000))
                              : update->when,
                formula);
}

} // namespace cuebook
