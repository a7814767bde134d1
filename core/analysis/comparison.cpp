#include "core/analysis/comparison.h"

#include "core/analysis/statistics.h"

namespace cuebook {

namespace {

constexpr double searchError = 1e-6; ///< In a score.

/// Subjects that some model could not be scored on are left out for all, so that scores pair up.
void keepSharedSubjects(std::vector<Standing>& standings) {
    std::map<QString, int> counts;
    int models = 0;
    for (const Standing& standing : standings) {
        models += standing.scores.empty() ? 0 : 1;
        for (const HeldOutScore& score : standing.scores)
            ++counts[score.subject];
    }
    for (Standing& standing : standings)
        std::erase_if(standing.scores,
                      [&](const HeldOutScore& each) { return counts[each.subject] < models; });
}

void countWins(const std::vector<Standing*>& scored) {
    for (std::size_t i = 0; i < scored[0]->scores.size(); ++i)
        ++std::ranges::min(scored, {}, [i](const Standing* each) {
              return each->scores.at(i).nll;
          })->wins;
}

bool mostAre(Estimate::Flag flag, const std::vector<std::vector<Estimate>>& subjects,
             std::size_t index) {
    return 2 * std::ranges::count(subjects, flag,
                                  [index](const auto& each) { return each[index].flag; }) >
           std::ssize(subjects);
}

/// One subject that did not learn has an arbitrary rate and scale, which would swamp the means.
std::vector<std::vector<Estimate>> identifiedOnes(const std::vector<std::vector<Estimate>>& all) {
    std::vector<std::vector<Estimate>> kept = all;
    for (std::size_t i = 0; i < all[0].size(); ++i)
        if (!mostAre(Estimate::Flag::NotIdentified, all, i))
            std::erase_if(kept, [i](const auto& each) {
                return each[i].flag == Estimate::Flag::NotIdentified;
            });
    return kept.empty() ? all : kept;
}

Estimate meanOver(const std::vector<std::vector<Estimate>>& subjects, std::size_t index) {
    Tally tally;
    for (const std::vector<Estimate>& each : subjects)
        tally.add(each[index].value);
    Estimate mean{subjects[0][index].key, subjects[0][index].stimulus, tally.mean};
    const std::optional<double> margin = marginOf(tally);
    // Arbitrary values can happen to agree, as when every search stops where it started.
    if (std::ranges::any_of(subjects, [index](const auto& each) {
            return each[index].flag == Estimate::Flag::NotIdentified;
        })) {
        mean.flag = Estimate::Flag::NotIdentified;
    } else if (mostAre(Estimate::Flag::AtBound, subjects, index)) {
        mean.flag = Estimate::Flag::AtBound;
    } else if (!margin) {
        mean.flag = Estimate::Flag::TooFewSubjects;
    } else {
        mean.low = mean.key == u"sd" ? std::max(0.0, tally.mean - *margin) : tally.mean - *margin;
        mean.high = tally.mean + *margin;
    }
    return mean;
}

} // namespace

Tally differences(const Standing& of, const Standing& from) {
    Tally tally;
    for (std::size_t i = 0; i < std::min(of.scores.size(), from.scores.size()); ++i)
        tally.add(of.scores[i].nll - from.scores[i].nll);
    return tally;
}

bool isClearlyWorse(const Tally& difference) {
    const std::optional<double> margin = marginOf(difference);
    return margin && difference.mean > *margin + searchError;
}

Comparison compareModels(std::span<const ModelFit> fits) {
    Comparison comparison;
    std::vector<Standing>& standings = comparison.standings;
    const bool eachAlone = fits.size() > 1 && fits[0].model == fits[1].model;
    comparison.overSubjects =
        eachAlone || (!fits.empty() && fits[0].independent == Independent::Subjects);
    for (const ModelFit& fit : fits) {
        if (standings.empty() || standings.back().model != fit.model)
            standings.push_back({fit.model});
        Standing& own = standings.back();
        own.fitted = std::max(own.fitted, static_cast<int>(fit.estimates.size()));
        if (!eachAlone)
            own.scores = fit.scores;
        else if (fit.heldOutNll)
            own.scores.push_back({fit.subject.value_or(QString()), *fit.heldOutNll, fit.rSquared});
    }
    if (eachAlone)
        keepSharedSubjects(standings);
    std::vector<Standing*> scored;
    for (Standing& standing : standings) {
        for (const HeldOutScore& score : standing.scores) {
            standing.nll.add(score.nll);
            if (score.rSquared)
                standing.rSquared.add(*score.rSquared);
        }
        if (!standing.scores.empty())
            scored.push_back(&standing);
    }
    if (scored.empty())
        return comparison;
    countWins(scored);
    const Standing* best =
        std::ranges::min(scored, {}, [](const Standing* each) { return each->nll.mean; });
    // With the usual one standard error, a useless parameter won up to a tenth of simulated
    // experiments.
    const Standing* preferred = std::ranges::min(scored, {}, [&](const Standing* each) {
        const Tally gap = differences(*each, *best);
        return std::tuple(gap.mean > 1.5 * gap.standardError() + searchError, each->fitted,
                          each->nll.mean);
    });
    comparison.preferred = preferred->nll.count < leastSubjects ? ModelId() : preferred->model;
    for (Standing* each : scored) {
        each->difference = differences(*each, *preferred);
        if (each != preferred && !isClearlyWorse(each->difference))
            comparison.asGood.push_back(each->model);
    }
    return comparison;
}

std::vector<Estimate> commonEstimates(const Analysis& analysis, ModelId model, GroupId group) {
    std::vector<std::vector<Estimate>> own;
    for (const ModelFit& fit : analysis.fits)
        if (fit.model == model && fit.failure.isEmpty() && (!group || fit.group == group) &&
            (own.empty() || fit.estimates.size() == own[0].size()))
            own.push_back(fit.estimates);
    if (own.size() < 2)
        return own.empty() ? std::vector<Estimate>() : own[0];
    const std::vector<std::vector<Estimate>> kept = identifiedOnes(own);
    std::vector<Estimate> means = own[0];
    for (std::size_t i = 0; i < means.size(); ++i) {
        // A shared sensor's estimate has its interval already.
        if (std::ranges::all_of(own, [&](const auto& each) { return each[i] == means[i]; }))
            continue;
        Estimate& mean = means[i] = meanOver(kept, i);
        if (mean.flag == Estimate::Flag::None && kept.size() < own.size())
            mean.flag = Estimate::Flag::SomeLeftOut;
        for (const FreeParameter& free : analysis.free) {
            if (mean.low && mean.high && free.sameTarget({model, mean.key, mean.stimulus})) {
                mean.low = std::max(*mean.low, free.low);
                mean.high = std::min(*mean.high, free.high);
            }
        }
    }
    return means;
}

std::vector<GroupId> groupsFitted(const Analysis& analysis) {
    std::vector<GroupId> groups;
    for (const ModelFit& fit : analysis.fits)
        if (fit.group && std::ranges::count(groups, fit.group) == 0)
            groups.push_back(fit.group);
    return groups.size() > 1 ? groups : std::vector<GroupId>();
}

} // namespace cuebook
