#pragma once

/// The keys of the parameters that code outside a rule reads. A rule gets those parameters from
/// shared_parameters.h, and must not use their keys for anything else.
namespace cuebook::keys {

constexpr const char* features = "features";
constexpr const char* configural = "configural";
constexpr const char* outcomes = "outcomes";
constexpr const char* contextSalience = "context_salience";
constexpr const char* mazeDiscount = "gamma";
constexpr const char* traceDecay = "lambda";
constexpr const char* valence = "valence";
constexpr const char* responseThreshold = "response_threshold";
constexpr const char* responseDecay = "response_decay";
constexpr const char* negativeScale = "negative_scale";
constexpr const char* sensorRise = "sensor_rise";
constexpr const char* sensorDecay = "sensor_decay";
constexpr const char* sensorLatency = "sensor_latency";

} // namespace cuebook::keys
