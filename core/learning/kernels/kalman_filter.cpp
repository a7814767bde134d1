#include "core/learning/kernels/kalman_filter.h"

#include "core/base/limits.h"
#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"

namespace cuebook {

void KalmanFilter::configure(const Settings& settings, double noiseScale) {
    m_priors = settings.saliences("prior_variance");
    m_noise = noiseScale * settings.number("noise");
}

void KalmanFilter::reset() {
    m_places.assign(m_priors.size(), {});
    m_weights.clear();
    m_covariance.clear();
    m_diffused = m_pending = 0;
}

int KalmanFilter::placeOf(int stimulus, std::size_t index) const {
    return index < m_places[stimulus].size() ? m_places[stimulus][index] : -1;
}

double KalmanFilter::weight(int stimulus, std::size_t index) const {
    const int place = placeOf(stimulus, index);
    return place < 0 ? 0 : m_weights[place];
}

double KalmanFilter::mean(std::span<const Feature> features) const {
    double sum = 0;
    for (const Feature& feature : features)
        sum += weight(feature.stimulus, feature.index) * feature.x;
    return sum;
}

double KalmanFilter::covariance(const Feature& a, const Feature& b) const {
    const int i = placeOf(a.stimulus, a.index);
    const int j = placeOf(b.stimulus, b.index);
    if (a.stimulus != b.stimulus || a.index != b.index)
        return i < 0 || j < 0 ? 0 : m_covariance[i][j];
    return (i < 0 ? m_priors[a.stimulus] + m_diffused : m_covariance[i][i]) + m_pending;
}

double KalmanFilter::variance(std::span<const Feature> features) const {
    double sum = 0;
    for (const Feature& a : features)
        for (const Feature& b : features)
            sum += a.x * b.x * covariance(a, b);
    return sum;
}

int KalmanFilter::admit(const Feature& feature) {
    if (const int place = placeOf(feature.stimulus, feature.index); place >= 0)
        return place;
    if (m_weights.size() >= limits::kalmanWeights)
        throw ResultError(fill(Tr::tr("a Kalman filter takes up to %1 weights. Use a longer time "
                                      "step, a shorter memory or microstimuli."),
                               limits::kalmanWeights));
    std::vector<int>& places = m_places[feature.stimulus];
    places.resize(std::max(places.size(), feature.index + 1), -1);
    m_weights.push_back(0);
    m_covariance.emplace_back();
    for (std::vector<double>& row : m_covariance)
        row.resize(m_weights.size());
    m_covariance.back().back() = m_priors[feature.stimulus] + m_diffused;
    return places[feature.index] = static_cast<int>(m_weights.size()) - 1;
}

void KalmanFilter::observe(std::span<const Feature> h, double error) {
    if (h.empty())
        return;
    for (const Feature& feature : h)
        admit(feature);
    const std::size_t count = m_weights.size();
    for (std::size_t i = 0; i < count; ++i)
        m_covariance[i][i] += m_pending;
    m_diffused += std::exchange(m_pending, 0);

    m_spread.assign(count, 0); // C·h
    for (const Feature& feature : h) {
        const std::vector<double>& row = m_covariance[admit(feature)];
        for (std::size_t i = 0; i < count; ++i)
            m_spread[i] += feature.x * row[i];
    }
    double total = m_noise;
    for (const Feature& feature : h)
        total += feature.x * m_spread[admit(feature)];
    // Scaling both factors alike keeps the matrix symmetric to the last digit.
    const double root = std::sqrt(total);
    for (double& each : m_spread)
        each /= root;
    for (std::size_t i = 0; i < count; ++i) {
        const double own = m_spread[i];
        if (own == 0)
            continue;
        m_weights[i] += own / root * error;
        double* row = m_covariance[i].data();
        for (std::size_t j = 0; j < count; ++j)
            row[j] -= own * m_spread[j];
    }
}

std::vector<Parameter> kalmanParameters(double diffusion, bool perStep) {
    return {
        {.key = "diffusion",
         .label = Tr::tr("Diffusion"),
         .help = perStep
                     ? Tr::tr("The variance by which each weight is believed to drift in a step.")
                     : Tr::tr("The variance by which each weight is believed to drift in a trial."),
         .initial = diffusion,
         .sliderHigh = 0.1,
         .scaling = perStep ? Parameter::Scaling::PerStep : Parameter::Scaling::None,
         .scopes = Parameter::PerTrial},
        {.key = "noise",
         .label = Tr::tr("Noise"),
         .help = Tr::tr("The variance that outcomes are believed to have round their prediction."),
         .initial = 1.0,
         .low = 0.001,
         .high = 100,
         .sliderHigh = 5,
         .scopes = Parameter::PerTrial},
        startOfEachStimulus({.key = "prior_variance",
                             .label = Tr::tr("Prior variance"),
                             .help = Tr::tr("How uncertain a weight is before training. Set per "
                                            "stimulus, it acts as that cue's salience."),
                             .initial = 1.0,
                             .high = 100,
                             .sliderHigh = 5})};
}

} // namespace cuebook
