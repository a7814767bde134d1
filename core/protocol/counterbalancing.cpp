#include "core/protocol/counterbalancing.h"

#include <numeric>

namespace cuebook {

namespace {

/// Exact for as many roles as a set may have.
std::int64_t assignmentsIn(const Counterbalancing& set) {
    std::int64_t count = std::ssize(set.roles);
    for (std::int64_t n = count - 1; set.everyOrder && n > 1; --n)
        count *= n;
    return std::max<std::int64_t>(count, 1);
}

/// Every n subjects in a row rotate one order, so they form a Latin square. For every order, the
/// next n rotate the next order of the stimuli after the first.
int takenIn(const Counterbalancing& set, int role, std::int64_t assignment) {
    const auto count = static_cast<int>(set.roles.size());
    std::vector<int> left(count - 1);
    std::iota(left.begin(), left.end(), 1);
    std::vector<int> order{0};
    for (std::int64_t code = assignment / count; !left.empty();) {
        const auto next = left.begin() + code % std::ssize(left);
        code /= std::ssize(left);
        order.push_back(*next);
        left.erase(next);
    }
    return order[(role + assignment) % count];
}

} // namespace

double subjectsToBalance(const Protocol& protocol) {
    double count = 1;
    for (const Counterbalancing& set : protocol.counterbalancing)
        count *= static_cast<double>(assignmentsIn(set));
    return count;
}

int stimulusTakenBy(const Protocol& protocol, StimulusId role, int subject) {
    std::int64_t turn = subject;
    for (const Counterbalancing& set : protocol.counterbalancing) {
        if (const auto found = std::ranges::find(set.roles, role); found != set.roles.end())
            return takenIn(set, static_cast<int>(found - set.roles.begin()),
                           turn % assignmentsIn(set));
        turn /= assignmentsIn(set);
    }
    return 0;
}

QString physicalName(const Protocol& protocol, StimulusId role, int subject) {
    const Counterbalancing* set = counterbalancingOf(protocol, role);
    return set ? set->stimuli[stimulusTakenBy(protocol, role, subject)]
               : shortName(protocol.stimulus(role));
}

void counterbalance(Protocol& protocol, StimulusId role, std::size_t set) {
    stopCounterbalancing(protocol, role);
    const auto taken = [&](const QString& name) {
        return !physicalStimulusNamed(protocol, name).isEmpty() ||
               std::ranges::any_of(protocol.stimuli, [&](const Stimulus& each) {
                   return each.id != role && !counterbalancingOf(protocol, each.id) &&
                          sameName(shortName(each), name);
               });
    };
    QStringList names{protocol.stimulus(role).description};
    if (protocol.stimulus(role).kind == StimulusKind::Cue)
        names += {Tr::tr("tone"),  Tr::tr("clicker"), Tr::tr("light"),
                  Tr::tr("flash"), Tr::tr("noise"),   Tr::tr("siren")};
    names.removeIf([&](const QString& name) { return name.isEmpty() || taken(name); });
    const QString name = names.value(0, freeName(Tr::tr("stimulus"), taken));
    Counterbalancing& into = set < protocol.counterbalancing.size()
                                 ? protocol.counterbalancing[set]
                                 : protocol.counterbalancing.emplace_back();
    into.roles.push_back(role);
    into.stimuli << name;
}

void stopCounterbalancing(Protocol& protocol, StimulusId role) {
    if (Counterbalancing* set = counterbalancingOf(protocol, role)) {
        set->stimuli.removeAt(std::ranges::find(set->roles, role) - set->roles.begin());
        std::erase(set->roles, role);
        std::erase_if(protocol.counterbalancing,
                      [](const Counterbalancing& each) { return each.roles.empty(); });
    }
}

QString physicalStimulusNamed(const Protocol& protocol, const QString& name) {
    for (const Counterbalancing& set : protocol.counterbalancing)
        for (const QString& each : set.stimuli)
            if (sameName(each, name))
                return each;
    return {};
}

} // namespace cuebook
