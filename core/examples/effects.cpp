#include "core/examples/effects.h"

#include "core/protocol/design/editing.h"

namespace cuebook {

const std::vector<Effect>& allEffects() {
    return perLanguage([] {
        std::vector<Effect> all = learningEffects();
        std::ranges::copy(timingEffects(), std::back_inserter(all));
        return all;
    });
}

const Effect& requireEffect(const QString& id) {
    QStringList ids;
    for (const Effect& effect : allEffects()) {
        if (sameName(effect.id, id))
            return effect;
        ids << effect.id;
    }
    throw InputError(
        fill(Tr::tr("There is no effect “%1”. The effects are %2."), id, ids.join(u", ")));
}

void addContext(Draft& draft) {
    const StimulusId context = addStimulus(draft.protocol(), StimulusKind::Context).id;
    for (Group& group : draft.protocol().groups)
        for (Cell& cell : group.cells)
            cell.context = context;
}

void setIntervals(Draft& draft, const Quantity& interval) {
    for (Group& group : draft.protocol().groups)
        for (Cell& cell : group.cells)
            cell.interval = interval;
}

} // namespace cuebook
