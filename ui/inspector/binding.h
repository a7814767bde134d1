#pragma once

#include "core/project/project.h"

namespace cuebook {

/// How a field reads and writes one value in a project. `set` may throw InputError.
template <class Value>
struct Binding {
    std::function<Value(const Project&)> get;
    std::function<void(Project&, const Value&)> set;
};

/// A lens is a function from a project, const or not, to one part of it. This one reaches a member
/// of what another reaches.
template <class Lens, class Owner, class Member>
auto inside(Lens lens, Member Owner::*member) {
    return [=](auto& project) -> auto& { return lens(project).*member; };
}

template <class Lens>
auto bound(Lens lens) {
    using Value = std::remove_cvref_t<decltype(lens(std::declval<Project&>()))>;
    return Binding<Value>{[=](const Project& project) { return lens(project); },
                          [=](Project& project, const Value& value) { lens(project) = value; }};
}

template <class Lens, class Owner, class Member>
Binding<Member> bound(Lens lens, Member Owner::*member) {
    return bound(inside(lens, member));
}

template <class Owner, class Member>
Binding<Member> partOf(Binding<Owner> whole, Member Owner::*member) {
    return {[=](const Project& project) { return whole.get(project).*member; },
            [=](Project& project, const Member& value) {
                Owner changed = whole.get(project);
                changed.*member = value;
                whole.set(project, changed);
            }};
}

/// A whole number or a time as the number that a field shows. One of the field's units is `scale`
/// of the stored ones.
template <class Whole>
Binding<double> asNumber(Binding<Whole> whole, double scale = 1) {
    return {[=](const Project& project) { return static_cast<double>(whole.get(project)) / scale; },
            [=](Project& project, double number) {
                whole.set(project, static_cast<Whole>(std::llround(number * scale)));
            }};
}

/// Which of `values` is held, as a position in a list.
template <class Value>
Binding<int> asIndex(Binding<Value> held, std::vector<Value> values) {
    return {[=](const Project& project) {
                const auto found = std::ranges::find(values, held.get(project));
                return found == values.end() ? -1 : static_cast<int>(found - values.begin());
            },
            [=](Project& project, int index) { held.set(project, values.at(index)); }};
}

template <class Enum>
    requires std::is_enum_v<Enum>
Binding<int> asIndex(Binding<Enum> held) {
    return {[=](const Project& project) { return static_cast<int>(held.get(project)); },
            [=](Project& project, int index) { held.set(project, static_cast<Enum>(index)); }};
}

inline constexpr auto wholeProject = [](auto& project) -> auto& { return project; };
inline constexpr auto theProtocol = [](auto& project) -> auto& { return project.protocol; };

inline auto lensOf(StimulusId id) {
    return [id](auto& project) -> auto& { return *find(project.protocol.stimuli, id); };
}
inline auto lensOf(TrialTypeId id) {
    return [id](auto& project) -> auto& { return *find(project.protocol.trialTypes, id); };
}
inline auto lensOf(GroupId group, PhaseId phase) {
    return [=](auto& project) -> auto& {
        return find(project.protocol.groups, group)
            ->cells[indexOf(project.protocol.phases, phase).value()];
    };
}
inline auto lensOf(ModelId id) {
    return [id](auto& project) -> auto& { return *findModel(project, id); };
}
inline auto lensOf(DataSetId id) {
    return [id](auto& project) -> auto& { return *find(project.data, id); };
}
inline auto lensOf(AnalysisId id) {
    return [id](auto& project) -> auto& { return *find(project.analyses, id); };
}
inline auto lensOf(FigureId id) {
    return [id](auto& project) -> auto& { return *find(project.figures, id); };
}
inline auto lensOf(PanelId id) {
    return [id](auto& project) -> auto& { return *findPanel(project, id); };
}
inline auto lensOf(PageId page, NotebookCellId cell) {
    return [=](auto& project) -> auto& { return *find(find(project.pages, page)->cells, cell); };
}

/// One item of a list that a lens reaches.
template <class Lens>
auto itemOf(Lens lens, int index) {
    return [=](auto& project) -> auto& { return lens(project)[index]; };
}

} // namespace cuebook
