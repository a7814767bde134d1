#include "core/import/logs/event_names.h"

#include "core/import/tables/event_rows.h"

#include <QRegularExpression>

namespace cuebook {

namespace {

/// The name without a last word that says that something starts or, with `ending`, that it ends.
/// Nothing if it has no such word.
std::optional<QString> stemOf(const QString& name, bool ending) {
    static const QRegularExpression starts(
        QStringLiteral(R"(^(.+?)(?:[\s._-]+(?i:on|onset|start|begin)|On|Onset|Start|ON)$)"));
    static const QRegularExpression ends(
        QStringLiteral(R"(^(.+?)(?:[\s._-]+(?i:off|offset|end|stop)|Off|Offset|End|Stop|OFF)$)"));
    const QRegularExpressionMatch match = (ending ? ends : starts).match(name);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

bool endsEvent(const QString& end, const QString& start) {
    const auto stem = stemOf(end, true);
    return stem && sameName(*stem, stemOf(start, false).value_or(start));
}

} // namespace

QString countedNames(const LoggedNames& names) {
    QStringList counted;
    for (const auto& [name, count] : names)
        counted << fill("%1 (%2)", name.left(50), count);
    return someOf(counted, 30);
}

QSet<QString> namesInOutcomeColumn(const std::vector<SessionLog>& logs) {
    QSet<QString> names;
    for (const SessionLog& log : logs)
        for (const LogEntry& entry : log.entries)
            if (entry.ofOutcomeColumn)
                names << entry.name.toCaseFolded();
    return names;
}

UsualRole usualRoleOf(const QString& name, const LoggedNames& all) {
    static const QRegularExpression outcome(
        QStringLiteral(
            R"(^(?:us|ucs|reward|(?:foot)?[ _-]?shock|food|water|pellet|sucrose|juice|(?:air)?[ _-]?puff)s?[\s._-]*\d*$)"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression response(
        QStringLiteral(
            R"(^(?:(?:left|right|lever|nose|button|key)[ _-]?)?(?:lick|poke|press|response|head[ _-]?entr|mag(?:azine)?[ _-]?entr))"),
        QRegularExpression::CaseInsensitiveOption);
    if (stemOf(name, true) &&
        std::ranges::any_of(all, [&](const auto& each) { return endsEvent(name, each.first); }))
        return UsualRole::End;
    if (isUsualOutcomeName(name))
        return UsualRole::Outcome;
    if (stemOf(name, false).value_or(name).contains(outcome))
        return UsualRole::LikelyOutcome;
    return name.contains(response) ? UsualRole::Response : UsualRole::Cue;
}

QString usualEndOf(const QString& name, const LoggedNames& all) {
    constexpr std::size_t mostNames = 1000; // With more, they are not a rig's.
    const auto found = std::ranges::find_if(all, [&](const auto& each) {
        return all.size() <= mostNames && endsEvent(each.first, name);
    });
    return found == all.end() ? QString() : found->first;
}

QString loggedSpelling(const QString& typed, const LoggedNames& all) {
    for (const auto& [name, count] : all)
        if (sameName(name, typed.simplified()))
            return name;
    // A packed code may be typed with its point, as .01 for 10.
    const auto number = parseNumber(typed);
    const auto code = number && typed.startsWith(u'.') ? std::round(*number * 1000) : number;
    for (const auto& [name, count] : all)
        if (code && parseNumber(name) == code)
            return name;
    return {};
}

void respell(LoggedStimulus& stimulus, const LoggedNames& all) {
    const QString typed =
        stimulus.end.isEmpty() ? stimulus.start : stimulus.start + u':' + stimulus.end;
    for (qsizetype colon = typed.size(); colon > 0; colon = typed.lastIndexOf(u':', colon - 1)) {
        const QString start = loggedSpelling(typed.left(colon), all);
        const QString end = loggedSpelling(typed.mid(colon + 1), all);
        if (!start.isEmpty() && (colon == typed.size() || !end.isEmpty())) {
            stimulus.start = start;
            stimulus.end = end;
            return;
        }
    }
}

} // namespace cuebook
