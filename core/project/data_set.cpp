#include "core/project/data_set.h"

#include "core/base/limits.h"
#include "core/base/translations.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/schedule/plan.h"

namespace cuebook {
namespace {

/// `isNamed(name, position)` says whether that entity has the name.
template <class Entity>
void bindEach(std::vector<DataName<Entity>>& names, const std::vector<Entity>& entities,
              auto isNamed) {
    for (DataName<Entity>& each : names) {
        std::erase_if(each.ids, [&](Id<Entity> id) { return !find(entities, id); });
        if (!each.ids.empty() || each.name.isEmpty())
            continue;
        for (int i = 0; i < std::ssize(entities); ++i)
            if (isNamed(each.name, i))
                each.ids.push_back(entities[i].id);
    }
}

} // namespace

double DataScale::expected(double measure) const {
    const double linear = offset + scale * measure;
    if (likelihood == Likelihood::Normal)
        return linear;
    return likelihood == Likelihood::Poisson ? std::exp(linear) : 1 / (1 + std::exp(-linear));
}

DataScale DataSet::scaleFor(ModelId model) const {
    const auto found = std::ranges::find(scales, model, &DataScale::model);
    return found == scales.end() ? DataScale{model} : *found;
}

QString DataSet::summary() const {
    return fill(Tr::tr("Values: %1. Missing: %2. Subjects: %3."), observations.all->size(),
                missingValues, subjects.size());
}

bool DataSet::hasSoundSettings() const {
    const SignalCut own = cut.value_or(SignalCut());
    return blockSize >= 0 &&
           std::ranges::all_of(
               std::array{timeShift, own.baselineFrom, own.baselineTo, own.bin, own.windowFrom,
                          own.windowTo},
               [](Micros time) { return std::abs(toSeconds(time)) <= limits::seconds; });
}

bool DataSet::hasSoundObservations() const {
    const auto within = [](int key, const auto& names) {
        return key >= 0 && key < std::ssize(names);
    };
    const auto isTime = [](Micros time) { return std::abs(toSeconds(time)) <= limits::seconds; };
    return std::ranges::all_of(*observations.all, [&](const Observation& each) {
        return within(each.subject, subjects) && within(each.group, groups) &&
               within(each.session, sessions) && within(each.phase, phases) &&
               within(each.type, types) && each.number >= -1 && isTime(each.time) &&
               each.duration >= 0 && isTime(each.duration) &&
               std::abs(each.value) <= limits::magnitude;
    });
}

bool namesTrialType(const QString& name, const QString& label) {
    return sameName(typeset(name).remove(u' '), typeset(label).remove(u' '));
}

void bindNames(DataSet& data, const Protocol& protocol) {
    const auto isTitle = [&](const QString& name, QString (Protocol::*title)(int) const, int i) {
        return std::ranges::any_of(languages(), [&](const QString& code) {
            const InLanguage any(code);
            return sameName(name, (protocol.*title)(i));
        });
    };
    bindEach(data.groups, protocol.groups, [&](const QString& name, int i) {
        return sameName(name, protocol.groupName(i)) || isTitle(name, &Protocol::groupTitle, i);
    });
    bindEach(data.phases, protocol.phases, [&](const QString& name, int i) {
        return sameName(name, protocol.phaseName(i)) || isTitle(name, &Protocol::phaseTitle, i);
    });
    bindEach(data.types, protocol.trialTypes, [&](const QString& name, int i) {
        const TrialType& type = protocol.trialTypes[i];
        return namesTrialType(name, type.name);
    });
    // Data may name trials by their cue alone, as when a log calls that cue CS+.
    bindEach(data.types, protocol.trialTypes, [&](const QString& name, int i) {
        const std::vector<int> cues = cuesOf(protocol, protocol.trialTypes[i]);
        return cues.size() == 1 && namesTrialType(name, protocol.stimuli[cues[0]].symbol);
    });
}

} // namespace cuebook
