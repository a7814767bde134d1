#pragma once

#include "core/learning/model/model.h"

namespace cuebook {

/// A parameter or a quantity of the protocol, and the evenly spaced values that a sweep gives it.
struct Variation {
    QString key; ///< A parameter's, or one of `protocolQuantities`.
    StimulusId stimulus;
    double from = 0;
    double to = 1;
    int count = 21;

    /// From 0. Both ends are exact.
    double valueAt(int index) const;
    bool operator==(const Variation&) const = default;
};

struct ProtocolQuantity {
    QString key;
    QString label;
    double least = 0;
    double most = 0;
    bool isTime = false; ///< In seconds.
    /// Whether it is a stimulus's. With none named, that is the first outcome.
    bool ofStimulus = false;
};

const std::vector<ProtocolQuantity>& protocolQuantities();
/// Null for a parameter's key.
const ProtocolQuantity* findQuantity(const QString& key);

/// Why this cannot be swept in the protocol with any of these models, or nothing.
QString variationFault(const Variation& variation, const Protocol& protocol,
                       std::span<const Model> models);

/// Gives each variation its value. The time step goes first, so that a parameter is as given. A
/// model that lacks a parameter, or that `varies` turns down, follows only the time step.
void applyVariations(std::span<const Variation> variations, std::span<const double> values,
                     Protocol& protocol, std::span<Model> models,
                     const std::function<bool(const Model&)>& varies = {});

/// With a range that suits the protocol and the models.
Variation suggestVariation(const QString& key, StimulusId stimulus, const Protocol& protocol,
                           std::span<const Model> models);

/// What the first of the models that has it, or the protocol, has now. NaN if there is none.
double currentValue(const Variation& variation, const Protocol& protocol,
                    std::span<const Model> models);

/// "alpha:A", as it is typed.
QString variationKey(const Variation& variation, const Protocol& protocol);
/// For an axis, with its unit.
QString variationLabel(const Variation& variation, const Protocol& protocol,
                       std::span<const Model> models);

} // namespace cuebook
