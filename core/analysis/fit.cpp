#include "core/analysis/fit.h"

#include "core/analysis/model_curve.h"
#include "core/base/parallel.h"

#include <numeric>

namespace cuebook {
namespace {

/// The matched observations of all subjects or of one, and how cross-validation divides them.
class FitData {
public:
    FitData(const DataSet& data, const Matching& matching, Likelihood likelihood, int subject)
        : m_data(data), m_matching(matching), m_likelihood(likelihood) {
        std::map<int, int> subjects;
        std::map<int, int> selections;
        for (std::size_t i = 0; i < data.observations.all->size(); ++i) {
            if (matching.pointOfEach()[i] < 0 ||
                (subject >= 0 && observation(i).subject != subject))
                continue;
            m_used.push_back(i);
            subjects.try_emplace(observation(i).subject, subjects.size());
            selections.try_emplace(selectionOf(i), selections.size());
        }
        // Whole subjects are held out where there are several, and else whole trials, since what
        // lies within either is not independent. One trial says too little of another.
        constexpr std::size_t mostFolds = 5;
        m_folds = static_cast<int>(std::min(mostFolds, subjects.size() > 1     ? subjects.size()
                                                       : selections.size() > 2 ? selections.size()
                                                                               : 1));
        for (const std::size_t i : m_used)
            m_foldOf.push_back((subjects.size() > 1 ? subjects[observation(i).subject]
                                                    : selections[selectionOf(i)]) %
                               m_folds);
    }

    int size() const { return static_cast<int>(m_used.size()); }
    int folds() const { return m_folds; }

    /// Those in this fold, or those outside it.
    Sample sample(int fold = -1, bool inside = false) const {
        Sample sample{std::vector<Tally>(m_matching.points().size())};
        for (std::size_t i = 0; i < m_used.size(); ++i)
            if ((m_foldOf[i] == fold) == inside)
                sample.add(m_matching.pointOfEach()[m_used[i]], observation(m_used[i]).value,
                           m_likelihood);
        return sample;
    }

private:
    const Observation& observation(std::size_t i) const { return (*m_data.observations.all)[i]; }
    int selectionOf(std::size_t i) const {
        return m_matching.points()[m_matching.pointOfEach()[i]].selection;
    }

    const DataSet& m_data;
    const Matching& m_matching;
    Likelihood m_likelihood;
    std::vector<std::size_t> m_used;
    std::vector<int> m_foldOf;
    int m_folds = 0;
};

/// The name of the recorded subject that the data call so, if it has others beside it.
QString recordedName(const Protocol& protocol, const QString& name) {
    for (const Group& group : protocol.groups)
        for (const RecordedSubject& subject : group.recorded)
            if (sameLabel(subject.name, name) &&
                (protocol.groups.size() > 1 || group.recorded.size() > 1))
                return subject.name;
    return {};
}

void fitOne(ModelFit& fit, const ModelCurve& curve, const FitData& data, const NoiseModel& noise,
            Progress& progress) {
    fit.observations = data.size();
    if (const auto fitted = std::ssize(curve.free()) + fittedTerms(noise).size();
        data.size() <= fitted) {
        fit.failure = fill(Tr::tr("%1 values are too few to fit %2 numbers."), data.size(), fitted);
        return;
    }
    const Estimation estimation = curve.estimation(data.sample(), noise);
    Estimation::Optimum best = estimation.search(curve.values());
    progress.advance(1);
    if (!std::isfinite(best.score.nll)) {
        fit.failure = Tr::tr("it diverged at every value that was tried. Narrow the bounds.");
        return;
    }
    fit.estimates = estimation.estimates(best);
    progress.advance(1);
    nameEstimates(fit.estimates, curve);
    fit.nll = best.score.nll;
    fit.scale = {fit.model, noise.likelihood, best.score.scale, best.score.offset};
    std::vector<double> heldOut(data.folds());
    inParallel(data.folds() > 1 ? data.folds() : 0, [&](int fold) {
        heldOut[fold] =
            estimation.heldOutNll(best, data.sample(fold, false), data.sample(fold, true));
    });
    if (const double sum = std::accumulate(heldOut.begin(), heldOut.end(), 0.0);
        data.folds() > 1 && std::isfinite(sum))
        fit.heldOutNll = sum;
    progress.advance(1);
}

} // namespace

std::vector<ModelFit> fitModels(const Project& project, const Analysis& analysis,
                                Progress& progress) {
    const std::vector<const Model*> models = modelsToFit(project);
    const DataSet* data = find(project.data, analysis.data);
    if (!data)
        throw InputError(Tr::tr("Choose the data to fit."));
    for (const Observation& each : *data->observations.all)
        if (const QString fault = valueFault(each.value, analysis.noise.likelihood);
            !fault.isEmpty())
            throw InputError(
                fill(Tr::tr("%1: %2"), data->name, fill(Tr::tr("line %1: %2"), each.line, fault)));
    const Matching matching(*data, *trialsOf(project.protocol, apartFor(*data, project.protocol)));
    if (matching.points().empty())
        throw InputError(fill(Tr::tr("Nothing in %1 matches the design. %2"), data->name,
                              matching.unmatched().mid(0, 3).join(u' ')));

    std::vector<ModelCurve> curves;
    curves.reserve(models.size());
    for (const Model* model : models)
        curves.emplace_back(project, *model, analysis.free, *data, matching, progress);
    const int subjects = analysis.perSubject ? static_cast<int>(data->subjects.size()) : 1;
    std::vector<ModelFit> fits(models.size() * subjects);
    progress.expect(3 * std::ssize(fits));
    inParallel(static_cast<int>(fits.size()), [&](int i) {
        const int subject = analysis.perSubject ? i % subjects : -1;
        fits[i] = {models[i / subjects]->id,
                   subject < 0 ? std::nullopt : std::optional(data->subjects[subject])};
        fitOne(fits[i], curves[i / subjects],
               FitData(*data, matching, analysis.noise.likelihood, subject), analysis.noise,
               progress);
    });
    return fits;
}

void applyFits(Project& project, const Analysis& analysis, const std::optional<QString>& subject) {
    DataSet* data = find(project.data, analysis.data);
    for (const ModelFit& fit : analysis.fits) {
        Model* model = find(project.models, fit.model);
        // Each recorded subject keeps its own values, whichever is in view.
        const QString own = recordedName(project.protocol, fit.subject.value_or(QString()));
        if (!model || (fit.subject != subject && own.isEmpty()) || !fit.failure.isEmpty())
            continue;
        for (const Estimate& estimate : fit.estimates) {
            if (!model->values.contains(estimate.key) ||
                (estimate.stimulus && !find(project.protocol.stimuli, estimate.stimulus)))
                continue;
            if (Override value{.key = estimate.key,
                               .value = estimate.value,
                               .stimulus = estimate.stimulus,
                               .subject = own};
                !own.isEmpty())
                setOverride(*model, value);
            else
                setNumber(*model, estimate.key, estimate.stimulus, estimate.value);
        }
        if (data && fit.subject == subject) {
            std::erase_if(data->scales,
                          [&](const DataScale& each) { return each.model == fit.model; });
            data->scales.push_back(fit.scale);
        }
    }
}

std::vector<ModelTotal> totalsOf(const std::vector<ModelFit>& fits) {
    std::vector<ModelTotal> totals;
    for (const ModelFit& fit : fits) {
        if (totals.empty() || totals.back().model != fit.model)
            totals.push_back({fit.model});
        ModelTotal& total = totals.back();
        const double failed = fit.failure.isEmpty() ? 0 : missing;
        total = {fit.model,
                 total.fitted + static_cast<int>(fit.estimates.size()),
                 total.nll + fit.nll + failed,
                 total.aic + fit.aic() + failed,
                 total.bic + fit.bic() + failed,
                 total.heldOutNll + fit.heldOutNll.value_or(missing)};
    }
    return totals;
}

QString estimateName(const Estimate& estimate, const Protocol& protocol) {
    return variationKey({estimate.key, estimate.stimulus}, protocol);
}

QString flagText(const Estimate& estimate) {
    return std::array{QString(), Tr::tr("at a bound"), Tr::tr("not identified")}.at(
        static_cast<std::size_t>(estimate.flag));
}

void writeFitTable(const Project& project, const std::vector<ModelFit>& fits, TableSink& sink) {
    const InLanguage english; // Scripts read the flags.
    const bool bySubject = !fits.empty() && fits[0].subject;
    for (const char* name : {"model", "parameter", "estimate", "low", "high"})
        sink.text(name);
    if (bySubject)
        sink.text("subject");
    sink.endRow();
    for (const ModelFit& fit : fits) {
        const Model* model = find(project.models, fit.model);
        if (!model || !fit.failure.isEmpty())
            continue;
        std::vector<Estimate> rows = fit.estimates;
        rows.insert(rows.end(), {{"nll", {}, fit.nll},
                                 {"aic", {}, fit.aic()},
                                 {"bic", {}, fit.bic()},
                                 {"cv_nll", {}, fit.heldOutNll.value_or(missing)}});
        for (const Estimate& row : rows) {
            sink.text(modelKey(project, *model).toStdString());
            sink.text(estimateName(row, project.protocol).toStdString());
            for (const double number :
                 {row.value, row.low.value_or(missing), row.high.value_or(missing)})
                sink.number(number);
            if (bySubject)
                sink.text(fit.subject.value_or(QString()).toStdString());
            sink.endRow();
        }
    }
}

} // namespace cuebook
