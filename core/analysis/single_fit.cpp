#include "core/analysis/single_fit.h"

#include "core/analysis/intervals.h"
#include "core/base/parallel.h"
#include "core/learning/model/shared_keys.h"

namespace cuebook {

namespace {

/// Turns a count of evaluations, whose total is not known, into progress that never stalls.
class Pace {
public:
    Pace(Progress& progress, std::size_t parameters)
        : m_progress(progress), m_usual(30.0 + 30 * std::pow(parameters, 2.6)) {}
    Pace(const Pace&) = delete;
    Pace& operator=(const Pace&) = delete;
    ~Pace() { m_progress.advance(fitSteps - stepsAfter(m_count)); }

    void count() {
        const int before = m_count++;
        m_progress.advance(stepsAfter(before + 1) - stepsAfter(before));
    }

private:
    int stepsAfter(int count) const {
        const double share = count / m_usual;
        return static_cast<int>(fitSteps * share / std::cbrt(1 + share * share * share));
    }

    Progress& m_progress;
    double m_usual;
    std::atomic<int> m_count = 0;
};

/// Of the rows outside a fold, or of all.
Sample sampleOf(const FitRows& rows, std::span<const double> values, Likelihood likelihood,
                int without = -1) {
    Sample sample{std::vector<Tally>(rows.points.size())};
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows.fold[i] != without)
            sample.add(rows.point[i], values[i], likelihood);
    return sample;
}

/// One step of Gauss and Newton is enough where it gains what it promised.
Estimation::Optimum refit(const Estimation& training, const Estimation::Optimum& best,
                          const Linearisation::Refit& linear) {
    std::vector<double> shares = best.shares;
    double longest = 0;
    for (std::size_t j = 0; j < shares.size(); ++j) {
        shares[j] = std::clamp(shares[j] + linear.step[j], 0.0, 1.0);
        longest = std::max(longest, std::abs(linear.step[j]));
    }
    const NoiseModel& noise = training.noise();
    const Score before =
        scoreOf(training.sample(), best.predictions,
                {noise.likelihood, best.score.scale, best.score.offset, best.score.sd});
    Estimation::Optimum stepped = training.at(shares);
    const bool normal = noise.likelihood == Likelihood::Normal;
    const double unit =
        normal ? 2 * best.score.sd * best.score.sd : 1; // Of the loss, per unit of nll.
    const double promised = linear.gain / (normal ? unit : 2);
    if (std::abs((before.loss - stepped.score.loss) / unit - promised) < 0.1 * promised + 0.01)
        return stepped;
    return training.descend(stepped.score.loss < before.loss ? shares : best.shares,
                            std::clamp(longest, 1e-4, 0.05), 1e-5);
}

/// A sensor's curve is the same with its two time constants exchanged, and the shorter is its rise.
void putRiseBeforeDecay(const ModelCurve& curve, const Estimation& estimation,
                        Estimation::Optimum& best) {
    const auto placeOf = [&](const char* key) {
        return static_cast<std::size_t>(
            std::ranges::find(curve.free(), QString(key), &FreeParameter::key) -
            curve.free().begin());
    };
    const std::array places{placeOf(keys::sensorRise), placeOf(keys::sensorDecay)};
    if (std::ranges::count(places, curve.free().size()) > 0)
        return;
    const SearchRange& ofRise = curve.ranges()[places[0]];
    const SearchRange& ofDecay = curve.ranges()[places[1]];
    const double rise = ofDecay.valueAt(best.shares[places[1]]);
    const double decay = ofRise.valueAt(best.shares[places[0]]);
    if (rise >= decay || rise < ofRise.low || decay > ofDecay.high)
        return;
    std::vector<double> shares = best.shares;
    shares[places[0]] = ofRise.shareOf(rise);
    shares[places[1]] = ofDecay.shareOf(decay);
    best = estimation.descend(shares, 1e-3, 1e-7);
}

std::optional<double> explained(double squaredErrors, const Tally& values) {
    return values.squares > 0 ? std::optional(1 - squaredErrors / values.squares) : std::nullopt;
}

void crossValidate(ModelFit& fit, const Estimation& estimation, const Estimation::Optimum& best,
                   const Linearisation& linear, const FitRows& rows,
                   std::span<const double> values) {
    const Likelihood likelihood = estimation.noise().likelihood;
    const std::vector<Linearisation::Refit> steps = linear.withoutEachFold();
    std::vector<Estimation::Optimum> folds(rows.folds);
    inParallel(rows.folds, [&](int fold) {
        folds[fold] =
            refit(estimation.on(sampleOf(rows, values, likelihood, fold)), best, steps[fold]);
    });
    if (std::ranges::any_of(
            folds, [](const Estimation::Optimum& each) { return !std::isfinite(each.score.nll); }))
        return;
    struct Sums {
        double nll = 0;
        double squaredErrors = 0;
        Tally values;
    };
    std::vector<Sums> units(rows.units.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Estimation::Optimum& own = folds[rows.fold[i]];
        const double prediction = own.predictions[rows.point[i]];
        const double error =
            values[i] -
            DataScale{{}, likelihood, own.score.scale, own.score.offset}.expected(prediction);
        Sums& unit = units[rows.unit[i]];
        unit.nll += nllOf(values[i], prediction, likelihood, own.score);
        unit.squaredErrors += error * error;
        unit.values.add(values[i]);
    }
    Sums whole;
    for (const Sums& unit : units) {
        whole = {whole.nll + unit.nll, whole.squaredErrors + unit.squaredErrors, whole.values};
        whole.values.merge(unit.values);
    }
    if (!std::isfinite(whole.nll + whole.squaredErrors))
        return;
    fit.heldOutNll = whole.nll;
    fit.rSquared = explained(whole.squaredErrors, whole.values);
    for (int i = 0; i < std::ssize(units); ++i)
        fit.scores.push_back(
            {rows.units[i], units[i].nll, explained(units[i].squaredErrors, units[i].values)});
}

} // namespace

ModelFit fitRows(const ModelCurve& curve, const FitRows& rows, std::span<const double> observed,
                 const NoiseModel& noise, Progress& progress) {
    Pace pace(progress, curve.free().size());
    ModelFit fit{.model = curve.model(),
                 .observations = static_cast<int>(rows.size()),
                 .independent = rows.independent,
                 .schedules = curve.schedules()};
    if (const auto fitted = std::ssize(curve.free()) + fittedTerms(noise).size();
        fit.observations <= fitted) {
        fit.failure =
            fill(Tr::tr("%1 values are too few to fit %2 numbers."), fit.observations, fitted);
        return fit;
    }
    std::vector<double> values(rows.size());
    std::ranges::transform(rows.observation, values.begin(),
                           [&](std::size_t i) { return observed[i]; });
    const Estimation::Curve predict = curve.at(rows);
    const Estimation estimation(
        [&](std::span<const double> parameters) {
            pace.count();
            return predict(parameters);
        },
        curve.ranges(), sampleOf(rows, values, noise.likelihood), noise, progress);
    Estimation::Optimum best = estimation.search(curve.values());
    if (!std::isfinite(best.score.nll)) {
        fit.failure = Tr::tr("it diverged at every value that was tried. Narrow the bounds.");
        return fit;
    }
    for (int attempt = 0;; ++attempt) {
        putRiseBeforeDecay(curve, estimation, best);
        const Linearisation linear(estimation, best, rows, values);
        auto estimates = estimatesOf(estimation, best, linear, rows, attempt < 3);
        if (!estimates)
            continue;
        fit.estimates = std::move(*estimates);
        if (rows.folds > 1)
            crossValidate(fit, estimation, best, linear, rows, values);
        break;
    }
    for (std::size_t i = 0; i < curve.free().size(); ++i) {
        fit.estimates[i].key = curve.free()[i].key;
        fit.estimates[i].stimulus = curve.free()[i].stimulus;
    }
    fit.nll = best.score.nll;
    fit.scale = {fit.model, noise.likelihood, best.score.scale, best.score.offset};
    return fit;
}

std::vector<ModelFit> fitCurves(const std::deque<ModelCurve>& curves, const FitSetup& setup,
                                std::span<const double> observed, const NoiseModel& noise,
                                bool perSubject, Progress& progress) {
    const std::size_t subjects = perSubject ? setup.subjects().size() : 1;
    std::vector<ModelFit> fits(curves.size() * subjects);
    inParallel(static_cast<int>(subjects), [&](std::size_t subject) {
        const FitRows rows = setup.rowsOf(perSubject ? std::optional(subject) : std::nullopt);
        inParallel(static_cast<int>(curves.size()), [&](std::size_t model) {
            ModelFit& own = fits[model * subjects + subject] =
                fitRows(curves[model], rows, observed, noise, progress);
            if (perSubject) {
                own.subject = setup.subjects()[subject].label;
                own.group = rows.group;
            }
        });
    });
    return fits;
}

} // namespace cuebook
