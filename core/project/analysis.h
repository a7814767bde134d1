#pragma once

#include "core/project/chart.h"

namespace cuebook {

using AnalysisId = Id<struct Analysis>;

/// A parameter of one model that a fit may change, and within which bounds.
struct FreeParameter {
    ModelId model;
    QString key;
    StimulusId stimulus;
    double low = 0;
    double high = 1;

    bool sameTarget(const FreeParameter& other) const {
        return model == other.model && key == other.key && stimulus == other.stimulus;
    }
    bool operator==(const FreeParameter&) const = default;
};

/// How observations scatter round a model's measure. DataScale says how the scale and the offset
/// apply. Whichever of the three numbers is not given is fitted.
struct NoiseModel {
    Likelihood likelihood = Likelihood::Normal;
    std::optional<double> scale;
    std::optional<double> offset;
    std::optional<double> sd; ///< Only for the normal likelihood.
    bool operator==(const NoiseModel&) const = default;
};

struct Estimate {
    enum class Flag : std::uint8_t {
        None,
        AtBound,
        NotIdentified,
        TooFewSubjects,
        NotConverged,
        SomeLeftOut
    };

    QString key; ///< A parameter's, or `scale`, `offset` or `sd`.
    StimulusId stimulus;
    double value = 0;
    std::optional<double> low; ///< With `high`, the 95% interval. None where it is open.
    std::optional<double> high;
    Flag flag = Flag::None;
    bool operator==(const Estimate&) const = default;
};

/// What a fit takes to be independent of one another, and so what its intervals rest on.
enum class Independent : std::uint8_t {
    Observations, ///< As fits of version 0.1.0 did.
    Subjects,
    Trials,  ///< One subject's, with samples in each. Neighbours may be correlated.
    Nothing, ///< One subject's values are one correlated series.
};

/// How well a model predicted one subject, or one stretch of a lone subject's trials, that it was
/// not fitted to.
struct HeldOutScore {
    QString subject;
    double nll = 0;
    std::optional<double> rSquared; ///< None if the values do not vary.
    bool operator==(const HeldOutScore&) const = default;
};

/// One model's fit to all the data, or to one subject's.
struct ModelFit {
    ModelId model;
    std::optional<QString> subject;
    GroupId group; ///< That subject's.
    QString failure;
    std::vector<Estimate> estimates; ///< Of every fitted number, the model's own first.
    DataScale scale;
    int observations = 0;
    double nll = 0;
    std::optional<double> heldOutNll; ///< By cross-validation.
    std::optional<double> rSquared;   ///< Of those held-out predictions.
    std::vector<HeldOutScore> scores;
    Independent independent = Independent::Observations;
    int schedules = 1; ///< How many random ones its predictions are the mean over.

    double aic() const { return 2 * nll + 2 * static_cast<double>(estimates.size()); }
    double bic() const {
        return 2 * nll + std::log(observations) * static_cast<double>(estimates.size());
    }
    bool operator==(const ModelFit&) const = default;
};

/// One experiment that was simulated under a known model, and then fitted with every model.
struct Recovered {
    ModelId truth;
    ModelId best;                    ///< As a fit prefers it. None if no model could be fitted.
    std::vector<double> trueValues;  ///< Of the true model's free parameters, and of the scale.
    std::vector<Estimate> estimates; ///< Of those.
    std::vector<ModelId> beaten;     ///< The models that the true one was clearly better than.
    bool operator==(const Recovered&) const = default;
};

/// The group size at which a design tells the true model from a rival or, with no rival, pins one
/// of its parameters down.
struct SubjectsNeeded {
    ModelId truth;
    ModelId rival;
    QString key;
    StimulusId stimulus;
    std::optional<int> subjects; ///< None if no size that was tried would do.
    bool operator==(const SubjectsNeeded&) const = default;
};

/// Copies of a project's models. They are no entities of it, so the walkers of fields pass them by.
struct FrozenModels : std::vector<Model> {};

/// A sweep, a fit or a recovery study. The last two keep their latest results.
struct Analysis {
    enum class Kind : std::uint8_t { Sweep, Fit, Recovery };

    AnalysisId id;
    QString name;
    Kind kind = Kind::Sweep;
    Chart sweep{ChartKind::ParameterCurve};

    std::vector<FreeParameter> free;
    /// A recovery study makes its data with this scale, offset and SD, or else with 1, 0 and 0.1,
    /// and fits all three.
    NoiseModel noise;
    DataSetId data;
    bool perSubject = false;
    bool sharesSensor = false; ///< The free parameters of the sensor get one value for all models.

    // Only for a recovery study.
    QString measure = QStringLiteral("response");
    int subjects = 8;         ///< Per group.
    int experiments = 40;     ///< Per model.
    bool drawsValues = false; ///< The true values come from the bounds, and not from the models.
    /// The SD of subjects' parameters and scales, as a share of the value's way to its nearer
    /// bound.
    double spread = 0.2;
    double noiseCorrelation = 0.3; ///< Between neighbouring trials, for the normal likelihood.

    std::vector<ModelFit> fits;
    /// The models as they were fitted, and a digest of the design and the data that they met. The
    /// fit's charts stand while those two do, whatever becomes of the project's models.
    FrozenModels models;
    QString basis;
    std::vector<Recovered> recovered;
    std::vector<SubjectsNeeded> needed;
    QString digest; ///< Of the inputs that those results came from. Empty until it has run.
    Provenance provenance;
    bool operator==(const Analysis&) const = default;
};

} // namespace cuebook
