#pragma once

#include "core/project/chart.h"

namespace cuebook {

struct StimulusShades {
    std::vector<Shade> shades;
    double origin = 0; ///< The time in a typical trial, in seconds, at which the axis has its 0.
};

/// The stimuli of these trial types, where the simulation has them: on whole steps. Types that lack
/// the stimulus to align on count from the `origin` of the last that has it, or else from this one.
StimulusShades stimulusShades(const Protocol& protocol, const std::set<int>& types,
                              StimulusId alignOn, double origin = 0);

QString timeTitle(const Protocol& protocol, const Chart& chart);

} // namespace cuebook
