#include "core/protocol/schedule/trial_order.h"

#include <map>
#include <numeric>

namespace cuebook {
namespace {

int blockSizeOf(const Cell& cell) {
    const int total = static_cast<int>(cell.trialsPerSession());
    if (cell.order != Order::ShuffledInBlocks)
        return total;
    int divisor = 0;
    for (const Entry& entry : cell.entries)
        divisor = std::gcd(divisor, entry.count);
    return cell.blockSize > 0 ? cell.blockSize : total / std::max(divisor, 1);
}

void shuffleFreely(std::span<int> trials, Random& random) {
    for (int i = static_cast<int>(trials.size()) - 1; i > 0; --i)
        std::swap(trials[i], trials[random.below(i + 1)]);
}

struct Streak {
    TrialTypeId type;
    int length = 0;
};

/// Draws trial by trial in proportion to what is left, unless one type has become so common
/// that it must come next for the rest to fit.
void shuffleWithLongestRun(const Cell& cell, std::span<int> block, Streak& run, Random& random) {
    shuffleFreely(block, random);
    std::map<TrialTypeId, std::vector<int>> left;
    for (const int entry : block)
        left[cell.entries[entry].type].push_back(entry);
    // In listed order, not by id: a design must give one schedule however it was built.
    std::vector<std::pair<TrialTypeId, std::vector<int>>> pools;
    for (const Entry& entry : cell.entries)
        if (auto node = left.extract(entry.type))
            pools.emplace_back(entry.type, std::move(node.mapped()));

    std::int64_t total = std::ssize(block);
    for (int& trial : block) {
        const auto weight = [&](const auto& pool) {
            const bool full = pool.first == run.type && run.length == cell.longestRun;
            return full ? 0 : static_cast<int>(pool.second.size());
        };
        auto pool = std::ranges::find_if(pools, [&](const auto& candidate) {
            const std::int64_t count = std::ssize(candidate.second);
            return count > cell.longestRun * (total - count);
        });
        if (pool == pools.end()) {
            int open = 0;
            for (const auto& candidate : pools)
                open += weight(candidate);
            int ticket = random.below(open);
            for (pool = pools.begin(); ticket >= weight(*pool); ++pool)
                ticket -= weight(*pool);
        }
        trial = pool->second.back();
        pool->second.pop_back();
        run = {pool->first, pool->first == run.type ? run.length + 1 : 1};
        --total;
    }
}

} // namespace

std::vector<int> nominalOrder(const Cell& cell) {
    struct Trial {
        int entry;
        int occurrence;
    };
    std::vector<Trial> trials;
    trials.reserve(cell.trialsPerSession());
    for (int entry = 0; entry < std::ssize(cell.entries); ++entry)
        for (int j = 1; j <= cell.entries[entry].count; ++j)
            trials.push_back({entry, j});
    // The j-th trial of n lies at (j − ½)/n. Cross-multiplying keeps ties exact.
    if (cell.order != Order::AsListed && cell.entries.size() > 1)
        std::ranges::stable_sort(trials, [&](const Trial& a, const Trial& b) {
            return (2 * std::int64_t{a.occurrence} - 1) * cell.entries[b.entry].count <
                   (2 * std::int64_t{b.occurrence} - 1) * cell.entries[a.entry].count;
        });
    std::vector<int> order(trials.size());
    std::ranges::transform(trials, order.begin(), &Trial::entry);
    return order;
}

void shuffleOrder(const Cell& cell, std::span<int> order, Random& random) {
    const std::size_t size = blockSizeOf(cell);
    Streak run;
    for (std::size_t first = 0; first < order.size(); first += size) {
        const auto block = order.subspan(first, std::min(size, order.size() - first));
        if (cell.longestRun > 0)
            shuffleWithLongestRun(cell, block, run, random);
        else
            shuffleFreely(block, random);
    }
}

bool longestRunIsPossible(const Cell& cell) {
    if (!cell.shuffled() || cell.longestRun <= 0)
        return true;
    const std::vector<int> order = nominalOrder(cell);
    const std::int64_t size = blockSizeOf(cell);
    for (std::int64_t first = 0; first < std::ssize(order); first += size) {
        const std::int64_t total = std::min(size, std::ssize(order) - first);
        std::map<TrialTypeId, std::int64_t> counts;
        for (std::int64_t i = first; i < first + total; ++i)
            ++counts[cell.entries[order[i]].type];
        // A later block cannot count on opening with a run: the one before may end in a full one.
        const int freeRuns = first == 0 ? 1 : 0;
        for (const auto& [type, count] : counts)
            if (count > cell.longestRun * (total - count + freeRuns))
                return false;
    }
    return true;
}

} // namespace cuebook
