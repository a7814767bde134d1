#pragma once

#include "core/base/tags.h"

#include <cstdint>

namespace cuebook {

/// core/plot/chart_kinds.cpp says what each is.
enum class ChartKind : std::uint8_t {
    Value,
    Error,
    Response,
    Outcome,
    ValueMap,
    ErrorMap,
    LearningCurve,
    CueStrength,
    TestBars,
    Observed,  ///< A data set by its own points.
    Predicted, ///< The models at those points.
    Residuals,
    Estimates,
    Comparison,
    Associations,
    ParameterCurve,
    DiscountWeight,
    ProtocolDiagram,
    DesignTable,
    MazeCurve,
    MazeMap,
};

inline bool showsModelsAtData(ChartKind kind) {
    return kind == ChartKind::Predicted || kind == ChartKind::Residuals;
}

inline Tags<ChartKind> tagsOf(ChartKind) {
    return {{ChartKind::Value, "value"},
            {ChartKind::Error, "error"},
            {ChartKind::Response, "response"},
            {ChartKind::Outcome, "outcome"},
            {ChartKind::ValueMap, "value_map"},
            {ChartKind::ErrorMap, "error_map"},
            {ChartKind::LearningCurve, "learning_curve"},
            {ChartKind::CueStrength, "cue_strength"},
            {ChartKind::TestBars, "test_bars"},
            {ChartKind::Observed, "observed"},
            {ChartKind::Predicted, "predicted"},
            {ChartKind::Residuals, "residuals"},
            {ChartKind::Estimates, "estimates"},
            {ChartKind::Comparison, "comparison"},
            {ChartKind::Associations, "associations"},
            {ChartKind::ParameterCurve, "parameter_curve"},
            {ChartKind::DiscountWeight, "discount_weight"},
            {ChartKind::ProtocolDiagram, "protocol"},
            {ChartKind::DesignTable, "design"},
            {ChartKind::MazeCurve, "maze_curve"},
            {ChartKind::MazeMap, "maze_map"}};
}

} // namespace cuebook
