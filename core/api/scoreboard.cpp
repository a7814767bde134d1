#include "core/api/scoreboard.h"

#include "core/base/parallel.h"
#include "core/learning/model/shared_keys.h"

namespace cuebook::api {
namespace {

Score scoreOf(const Phenomenon& phenomenon, const Contender& contender, Micros dt) {
    const bool isModel = contender.kind == Contender::Kind::Model;
    const Project project =
        (isModel ? withModel(phenomenon, contender.model, dt) : phenomenon.build()).project;
    const DataSet& data = project.data[0];
    Score score;
    if (contender.kind == Contender::Kind::Noise) {
        score = {{static_cast<int>(data.observations.all->size())},
                 chanceOfAgreeing(data, phenomenon.contrasts)};
    } else {
        score.agreement = isModel ? agreementOf(project, phenomenon.contrasts)
                                  : agreementOf(data, phenomenon.contrasts, leakyMeans(project));
        score.credit = score.agreement.agrees() ? 1 : 0;
    }
    if (phenomenon.doubtful)
        score.credit = 0;
    return score;
}

/// "serial, BA, blocks 7–12". Where a block is one trial, it is called a trial.
QString sideText(const Contrast::Side& side, int blockSize) {
    QStringList parts{side.group, side.type, side.phase};
    parts.removeAll(QString());
    if (side.firstBlock < side.lastBlock)
        parts << fill(blockSize == 1 ? Tr::tr("trials %1–%2") : Tr::tr("blocks %1–%2"),
                      side.firstBlock, side.lastBlock);
    else if (side.lastBlock > 0)
        parts << fill(blockSize == 1 ? Tr::tr("trial %1") : Tr::tr("block %1"), side.lastBlock);
    return parts.join(u", ");
}

QString scoreText(double number) {
    return QString::number(std::round(number * 1000) / 1000 + 0.0, 'f', 3).replace(u'-', u'−');
}

QString missedContrastText(const Phenomenon& phenomenon, const QString& name,
                           const Agreement& agreement) {
    const DataSet data = phenomenon.build().project.data[0];
    const Contrast& contrast = phenomenon.contrasts.at(agreement.worst);
    const QString animals =
        fill(data.measure == u"suppression"
                 ? Tr::tr("The animals' suppression ratio is lower in “%1” than in “%2”.")
                 : Tr::tr("The animals respond more in “%1” than in “%2”."),
             sideText(contrast.more, data.blockSize), sideText(contrast.less, data.blockSize));
    const bool onlyBelowBaseline = data.measure != u"suppression" &&
                                   agreement.more - agreement.less > Agreement::leastDifference;
    const QString model = agreement.effect == ContrastResult::Reversed
                              ? Tr::tr("%1 shows the reverse: %2 against %3.")
                          : onlyBelowBaseline
                              ? Tr::tr("%1 responds above its baseline in neither: %2 against %3.")
                              : Tr::tr("%1 shows no difference: %2 against %3.");
    return animals + u' ' + fill(model, name, scoreText(agreement.more), scoreText(agreement.less));
}

} // namespace

Workspace withModel(const Example& phenomenon, Model model, Micros dt) {
    Workspace workspace = phenomenon.build();
    Project& project = workspace.project;
    model.overrides.clear();
    convertToTimeStep(model, {.dt = dt}, project.protocol.dt);
    if (model.values.contains(keys::responseDecay))
        model.values[keys::responseDecay] = 0.0;
    model.id = project.models[0].id;
    model.enabled = true;
    project.models[0] = std::move(model);
    return workspace;
}

std::vector<Contender> contendersOf(const Project& project) {
    std::vector<Contender> all;
    all.reserve(project.models.size());
    for (const Model& model : project.models)
        all.push_back(
            {Contender::Kind::Model, modelKey(project, model), modelName(project, model), model});
    return all;
}

std::vector<Contender> yardsticks() {
    return {{Contender::Kind::LeakyMean, "leaky-mean", Tr::tr("Leaky mean")},
            {Contender::Kind::Noise, "noise", Tr::tr("Noise")}};
}

std::vector<std::vector<Score>> scoreboard(const std::vector<Contender>& contenders, Micros dt,
                                           Progress& progress) {
    const auto count = static_cast<int>(allPhenomena().size());
    std::vector<std::vector<Score>> board(contenders.size(), std::vector<Score>(count));
    progress.expect(count * std::ssize(contenders));
    inParallel(count * static_cast<int>(contenders.size()), [&](int cell) {
        progress.throwIfCancelled();
        board[cell / count][cell % count] =
            scoreOf(allPhenomena()[cell % count], contenders[cell / count], dt);
        progress.advance(1);
    });
    return board;
}

double totalOf(const std::vector<Score>& scores) {
    double total = 0;
    for (std::size_t i = 0; i < scores.size(); ++i)
        total += allPhenomena()[i].counted ? scores[i].credit : 0;
    return total;
}

QString verdictText(const Phenomenon& phenomenon, const Contender& contender, const Score& score) {
    const Agreement& agreement = score.agreement;
    const QString& name = contender.name;
    if (contender.kind == Contender::Kind::Noise)
        return phenomenon.doubtful ? QString()
                                   : fill(Tr::tr("Random numbers agree in %1% of draws."),
                                          std::llround(100 * score.credit));
    if (!agreement.effect)
        return fill(Tr::tr("%1: %2"), name, agreement.failure);
    if (agreement.effect != ContrastResult::Right)
        return missedContrastText(phenomenon, name, agreement);
    if (agreement.points == 2)
        return fill(Tr::tr("%1 shows the effect. With two points, only its direction is judged."),
                    name);
    return fill(agreement.agrees()
                    ? Tr::tr("%1 shows the effect, and follows the results with r = %2.")
                    : Tr::tr("%1 shows the effect, but follows the results only with r = %2."),
                name, scoreText(agreement.r));
}

} // namespace cuebook::api
