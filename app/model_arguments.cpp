#include "app/model_arguments.h"

namespace cuebook {
void ModelArguments::addOptionsTo(CLI::App& parser) {
    addListOption(parser, "--model", m_models, "ID",
                  Tr::tr("A model to run in place of the input's own"));
    if (m_task == api::Task::Protocol)
        addTextOption(parser, "--preset", m_preset, "ID",
                      Tr::tr("A set of values that `cuebook models ID` lists"));
    addListOption(parser, "--set", m_settings, "NAME[:STIMULUS]=VALUE", Tr::tr("Set a parameter"));
}

void ModelArguments::applyTo(Project& project) const {
    if (!m_models.isEmpty())
        api::replaceModels(project, m_models, m_task);
    api::ensureModel(project, m_task);
    if (m_preset)
        underOption("--preset: ", [&] { api::applyPresetNamed(project, *m_preset); });
    underOption("--set ", [&] { api::applySettings(project, m_settings, m_task); });
}

} // namespace cuebook
