#include "core/analysis/intervals.h"

#include "core/analysis/statistics.h"
#include "core/base/parallel.h"

namespace cuebook {

namespace {

using Optimum = Estimation::Optimum;

struct ProfileEnd {
    double distance = 0;
    bool reachedBound = false;
    bool flat = false;
    std::optional<Optimum> better; ///< Than the optimum that it started from.
};

/// The likelihood along one number, with all others refitted.
class Profile {
public:
    /// `halfWidth` is the linearisation's, if it has one.
    Profile(const Estimation& estimation, const Optimum& best, const Linearisation& linear,
            std::size_t index, std::optional<double> halfWidth)
        : m_estimation(estimation), m_best(best), m_index(index),
          m_isParameter(index < best.shares.size()), m_redundant(linear.isRedundant(index)),
          m_valley(m_redundant ? std::vector<double>() : linear.valley(index)) {
        const Score& score = best.score;
        const double count = estimation.sample().count;
        const QStringList terms = fittedTerms(estimation.noise());
        const bool fitsSd = terms.contains("sd") && score.sd > estimation.sample().leastSd();
        const double variance = linear.naiveVariance(index) * score.sd * score.sd;
        // Squared distances in standard errors. With a fitted SD the first is the F test's.
        const double freedom =
            std::max(count - static_cast<double>(best.shares.size() + terms.size()) + 1, 1.0);
        const double independent =
            fitsSd ? std::pow(criticalT(freedom), 2) * count / freedom : criticalZ * criticalZ;
        // Where the noise is known, nothing that the data show makes it less.
        const double reach =
            !halfWidth || m_redundant
                ? independent
                : std::max(*halfWidth * *halfWidth / variance, independent * (fitsSd ? 1e-3 : 1));
        m_rise = fitsSd ? count / 2 * std::log1p(reach / count) : reach / 2;
        m_expected = std::sqrt(reach * variance);
    }

    double centre() const {
        return m_isParameter                     ? m_best.shares[m_index]
               : m_index == m_best.shares.size() ? m_best.score.scale
                                                 : m_best.score.offset;
    }

    /// Walks away from the estimate until the likelihood has fallen far enough. The root of that
    /// fall is nearly linear in the distance, so secants find it quickly.
    ProfileEnd end(double direction) const {
        const double unit = m_isParameter ? 1
                                          : std::abs(m_best.score.scale) +
                                                std::abs(m_best.score.offset) + m_best.score.sd;
        const double farthest = !m_isParameter  ? 1000 * unit
                                : direction > 0 ? 1 - centre()
                                                : centre();
        if (const auto straight = alongValley(direction, farthest))
            return {*straight};
        ProfileEnd end{
            std::min({m_expected > 1e-9 * unit ? m_expected : unit, 0.02 * unit, farthest})};
        double& distance = end.distance;
        std::vector<double> from = m_best.shares;
        std::pair<double, double> inside{0, 0}; // A distance, and the root of the fall there.
        std::optional<std::pair<double, double>> outside;
        for (int round = 0; round < 40 && farthest > 0; ++round) {
            const double step = std::clamp(distance / unit, 1e-7, 0.05);
            const Optimum here = m_estimation.descend(from, step, std::min(1e-4, step / 300),
                                                      heldAt(direction * distance));
            const double root = rootOf(here);
            if (here.score.nll < (end.better ? end.better->score.nll : m_best.score.nll - 1e-3))
                end.better = here;
            end.flat =
                end.flat || (distance >= 0.02 * unit && here.score.nll - m_best.score.nll < 1e-4);
            if (std::abs(root - 1) < 0.01)
                break;
            if (root < 1) {
                inside = {distance, root};
                from = here.shares;
            } else {
                outside = {distance, root};
            }
            if (inside.first == farthest ||
                (outside && outside->first - inside.first < 1e-3 * outside->first))
                break;
            if (!outside) {
                distance =
                    std::min({farthest, 8 * distance, 1.02 * distance / std::max(root, 1e-9)});
                continue;
            }
            const double share = std::isfinite(outside->second)
                                     ? (1 - inside.second) / (outside->second - inside.second)
                                     : 0.5;
            distance = std::lerp(inside.first, outside->first,
                                 round % 4 == 3 ? 0.5 : std::clamp(share, 0.02, 0.98));
        }
        end.reachedBound = inside.first == farthest;
        return end;
    }

    /// A search can lose a long, narrow valley, and would then find its walls close by.
    bool doubts(const ProfileEnd& below, const ProfileEnd& above) const {
        const bool closed = !(below.reachedBound && above.reachedBound);
        return !m_isParameter && closed &&
               (m_redundant || m_expected > 4 * std::max(below.distance, above.distance));
    }

private:
    Estimation::Held heldAt(double offset) const { return {m_index, centre() + offset}; }
    /// 1 at the interval's end.
    double rootOf(const Optimum& here) const {
        return std::sqrt(std::max(here.score.nll - m_best.score.nll, 0.0) / m_rise);
    }

    /// Where the model is nearly linear over the interval, the others need no refitting.
    std::optional<double> alongValley(double direction, double farthest) const {
        double distance = m_expected;
        for (int round = 0; round < 2 && !m_redundant && distance < farthest; ++round) {
            std::vector<double> shares = m_best.shares;
            for (std::size_t j = 0; j < shares.size(); ++j)
                shares[j] += direction * distance * m_valley[j];
            if (std::ranges::any_of(shares,
                                    [](double share) { return !(share >= 0 && share <= 1); }))
                break;
            const double root = rootOf(m_estimation.at(shares, heldAt(direction * distance)));
            const bool alone = m_isParameter && shares.size() == 1;
            if (!(std::abs(root - 1) < (alone ? 0.4 : 0.2)))
                break;
            distance /= root;
            if (std::abs(root - 1) < 0.04)
                return std::min(distance, farthest);
        }
        return std::nullopt;
    }

    const Estimation& m_estimation;
    const Optimum& m_best;
    std::size_t m_index;
    bool m_isParameter;
    bool m_redundant;
    std::vector<double> m_valley;
    double m_rise = 0;     ///< Of the negative log-likelihood, at the interval's ends.
    double m_expected = 0; ///< Their distance if the model were linear.
};

} // namespace

std::optional<std::vector<Estimate>> estimatesOf(const Estimation& estimation, Optimum& best,
                                                 const Linearisation& linear, const FitRows& rows,
                                                 bool mayMove) {
    const std::size_t count = best.shares.size();
    const NoiseModel& noise = estimation.noise();
    const std::vector<double> widths = linear.halfWidths();
    std::vector<std::size_t> indices;
    std::vector<Profile> profiles;
    for (std::size_t index = 0; index < count + 2; ++index) {
        if (index >= count && (index == count ? noise.scale : noise.offset))
            continue;
        indices.push_back(index);
        profiles.emplace_back(estimation, best, linear, index,
                              widths.empty() ? std::nullopt : std::optional(widths[index]));
    }
    std::vector<ProfileEnd> ends(2 * profiles.size());
    inParallel(static_cast<int>(ends.size()),
               [&](int i) { ends[i] = profiles[i / 2].end(i % 2 == 0 ? -1 : 1); });
    for (const ProfileEnd& end : ends) {
        if (end.better && mayMove) {
            best = estimation.descend(end.better->shares, 1e-2, 1e-9);
            return std::nullopt;
        }
    }

    using enum Estimate::Flag;
    const bool tooFew = rows.independent == Independent::Subjects && rows.clusters < leastSubjects;
    std::vector<Estimate> found;
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        const std::size_t index = indices[i];
        const ProfileEnd& below = ends[2 * i];
        const ProfileEnd& above = ends[2 * i + 1];
        const double centre = profiles[i].centre();
        const bool lost = profiles[i].doubts(below, above);
        const auto valueAt = [&](double place) {
            return index < count ? estimation.ranges()[index].valueAt(std::clamp(place, 0.0, 1.0))
                                 : place;
        };
        Estimate& estimate = found.emplace_back(Estimate{index < count    ? ""
                                                         : index == count ? "scale"
                                                                          : "offset",
                                                         {},
                                                         valueAt(centre)});
        for (const auto& [end, side, value] :
             {std::tuple(&below, -1, &estimate.low), std::tuple(&above, 1, &estimate.high)})
            if (!tooFew && !lost && (index < count || !end->reachedBound))
                *value = valueAt(centre + side * end->distance);
        if (lost || below.flat || above.flat || (below.reachedBound && above.reachedBound))
            estimate.flag = NotIdentified;
        else if (!best.converged)
            estimate.flag = NotConverged;
        else if (index < count && std::min(centre, 1 - centre) < 1e-4)
            estimate.flag = AtBound;
        else if (tooFew)
            estimate.flag = TooFewSubjects;
        // Where the search found no walls on one side, it may have lost the valley on the other.
        if (estimate.flag == NotIdentified && index < count && !tooFew) {
            estimate.low = valueAt(0);
            estimate.high = valueAt(1);
        } else if (estimate.flag == NotIdentified) {
            estimate.low = estimate.high = std::nullopt;
        }
    }
    if (fittedTerms(noise).contains("sd"))
        found.push_back({"sd", {}, best.score.sd});
    return found;
}

} // namespace cuebook
