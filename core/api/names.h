#pragma once

#include "core/project/project.h"

namespace cuebook::api {

/// From what a user types to what it names in a project. All of these throw InputError, which
/// lists what could have been typed.

/// `name` is what the message calls the number or the choice.
double numberIn(const QString& name, const QString& text, double low, double high,
                bool whole = false);
/// The position of the text among the choices, in any letter case.
int choiceAmong(const QString& name, const QString& text, const QStringList& choices);

/// NAME or NAME:STIMULUS, as an override with no value yet.
Override parseTarget(const QString& text, const Protocol& protocol);
/// Some model that is switched on must have it.
void requireParameter(const std::vector<Model>& models, const QString& key);
/// A column of the trials table or, if `timed`, of the steps table, as the models have it.
QString requireMeasure(const QString& name, const QString& text, bool timed,
                       const Project& project);
const Figure& requireFigure(const Project& project, const QString& name);

/// Adds NAME[:STIMULUS][=LOW:HIGH], for each model that has the parameter.
void addFree(std::vector<FreeParameter>& free, const QString& text, const Project& project);
/// Adds NAME[:STIMULUS]=FROM:TO:COUNT.
void addVariation(std::vector<Variation>& varied, const QString& text, const Project& project);

} // namespace cuebook::api
