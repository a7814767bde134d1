// Sarsa(λ) with replacing traces (Sutton and Barto 2018, chapters 6 and 12). With lambda 0 it is
// TD(0) on action values.
//
//     error = r + gamma·Q(s′, a′) − Q(s, a)

#include "core/maze/agent.h"

namespace cuebook {
namespace {

class SarsaAgent final : public ControlAgent {
public:
    SarsaAgent(const World& world, const Model& model, Random random)
        : ControlAgent(world, model, random), m_decay(m_gamma * model.number("lambda")) {}

    int learn(const Move& move) override {
        const int next = move.result.ends ? 0 : choose(move.result.next);
        if (m_decay == 0) {
            update(move, m_q[move.result.next][next]);
            return next;
        }
        double* taken = &m_q[move.state][move.action];
        const double error = move.result.reward +
                             (move.result.ends ? 0 : m_gamma * m_q[move.result.next][next]) -
                             *taken;
        std::erase_if(m_traces, [taken](const Trace& trace) {
            return trace.q == taken || trace.size < 1e-16;
        });
        m_traces.push_back({taken, 1});
        for (Trace& trace : m_traces) {
            *trace.q += m_alpha * error * trace.size;
            trace.size *= m_decay;
        }
        return next;
    }

    void endEpisode() override { m_traces.clear(); }

private:
    struct Trace {
        double* q;
        double size;
    };

    double m_decay;
    std::vector<Trace> m_traces;
};

} // namespace

MazeRule sarsaRule() {
    return {
        {.id = "sarsa",
         .name = Tr::tr("Sarsa (TD)"),
         .summary =
             Tr::tr("Learns after every move, from the value of the move that it takes next."),
         .source = suttonAndBarto2018(),
         .equation = R"(\delta = r + \gamma Q(s', a') - Q(s, a))",
         .parameters = mazeParameters(
             true, {{.key = "lambda",
                     .label = Tr::tr("Trace decay λ"),
                     .help = Tr::tr("How far back along the path an error reaches. 0 gives TD(0)."),
                     .initial = 0.0}})},
        makeAgent<SarsaAgent>};
}

} // namespace cuebook
