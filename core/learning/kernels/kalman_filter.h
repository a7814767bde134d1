#pragma once

#include "core/learning/kernels/features.h"

namespace cuebook {

/// A Gaussian belief about weights that drift. A feature takes up room only once it has been
/// observed: until then it is independent of the rest, and its variance only grows.
class KalmanFilter {
public:
    /// Reads `prior_variance` and `noise`.
    void configure(const Settings& settings, double noiseScale = 1);
    void reset();

    double weight(int stimulus, std::size_t index) const;
    std::size_t extent(int stimulus) const { return m_places[stimulus].size(); }
    double mean(std::span<const Feature> features) const;
    double covariance(const Feature& a, const Feature& b) const;
    /// Of `mean(features)`.
    double variance(std::span<const Feature> features) const;

    /// C += variance·I.
    void diffuse(double variance) { m_pending += variance; }

    /// Learns that w·h, plus noise, was `error` above its mean. A feature may be listed twice.
    /// Throws ResultError past the limit on weights.
    void observe(std::span<const Feature> h, double error);

private:
    int placeOf(int stimulus, std::size_t index) const;
    int admit(const Feature& feature);

    std::vector<double> m_priors;
    double m_noise = 0;

    std::vector<std::vector<int>> m_places; ///< By stimulus and index; -1 if never observed.
    std::vector<double> m_weights;
    std::vector<std::vector<double>> m_covariance;
    double m_diffused = 0; ///< All the diffusion that the matrix holds.
    double m_pending = 0;  ///< And what it does not hold yet.
    std::vector<double> m_spread;
};

/// The filter's rows, with the diffusion that is added on each step or each trial.
std::vector<Parameter> kalmanParameters(double diffusion, bool perStep);

} // namespace cuebook
