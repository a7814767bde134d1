#include "app/fit_arguments.h"

#include "core/base/limits.h"

namespace cuebook {
void FitArguments::addOptionsTo(CLI::App& parser, const QString& noiseHelp) {
    addListOption(parser, "--free", m_free, "NAME[:STIMULUS][=LOW:HIGH]",
                  Tr::tr("A parameter to fit"));
    addTextOption(parser, "--measure", m_measure, "COLUMN",
                  Tr::tr("The models' column (default: response)"));
    addTextOption(parser, "--likelihood", m_likelihood, "normal|bernoulli|poisson",
                  Tr::tr("By default, normal"));
    addTextOption(parser, "--scale", m_scale, "X", noiseHelp);
    addTextOption(parser, "--offset", m_offset, "X", noiseHelp);
    addTextOption(parser, "--sd", m_sd, "X", noiseHelp);
}

Analysis FitArguments::analysisFor(const Project& project) const {
    Analysis analysis;
    for (const QString& text : m_free)
        underOption(fill("--free %1: ", text), [&] { api::addFree(analysis.free, text, project); });
    const auto numberIfGiven = [](const char* name, const std::optional<QString>& text,
                                  double low) {
        return text ? std::optional(api::numberIn(name, *text, low, limits::magnitude))
                    : std::nullopt;
    };
    analysis.noise = {
        static_cast<Likelihood>(api::choiceAmong("--likelihood", m_likelihood.value_or("normal"),
                                                 {"normal", "bernoulli", "poisson"})),
        numberIfGiven("--scale", m_scale, -limits::magnitude),
        numberIfGiven("--offset", m_offset, -limits::magnitude),
        numberIfGiven("--sd", m_sd, 1e-12)};
    if (m_sd && analysis.noise.likelihood != Likelihood::Normal)
        throw InputError(Tr::tr("--sd applies only to the normal likelihood."));
    return analysis;
}

} // namespace cuebook
