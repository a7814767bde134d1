#include "core/import/peers/palms_text.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <QRegularExpression>

namespace cuebook {
namespace {

class PalmsParser {
public:
    PalmsText parse(const QString& text) {
        for (const QString& each : text.split(u'\n')) {
            ++m_line;
            const QString line =
                each.trimmed().replace(u'−', u'-').replace(u'–', u'-').replace(u'’', u'\'');
            if (line.startsWith(u'@'))
                std::ranges::for_each(line.mid(1).split(u';'),
                                      std::bind_front(&PalmsParser::readSetting, this));
            else if (!line.isEmpty() && !line.startsWith(u'#'))
                readGroup(line);
        }
        if (m_file.groups.empty())
            throw InputError(
                Tr::tr("no line holds a group with trials, such as Blocking|20A+|20AB+."));
        return m_file;
    }

private:
    InputError error(const QString& cause) const {
        return InputError(fill(Tr::tr("line %1: %2"), m_line, cause));
    }

    void noteMeaning(const QString& written) {
        m_file.notes << fill(Tr::tr("“%1” is taken as it reads, which PALMS does not do."),
                             written);
    }

    double numberOf(const QString& key, QString text) const {
        const auto number = parseNumber(text.replace(u',', u'.'));
        if (!number || std::abs(*number) > limits::magnitude)
            throw error(fill(Tr::tr("%1 must be a number, not “%2”."), key, text));
        return *number;
    }

    void readModel(const QString& name) {
        const std::vector<std::pair<QString, QString>> models{
            {"Rescorla Wagner", "rw"},
            {"Pearce Kaye Hall", "pearce-hall"},
            {"Mackintosh Extended", "mackintosh-extended"},
            {"Le Pelley's Hybrid", "le-pelley"},
            {"MLAB Model", "mlab"},
            {"Rescorla Wagner w/ Variable Learning Rate", "mlab"}};
        const auto bare = [](QString text) { return text.remove(u' ').remove(u'-').toLower(); };
        QStringList known;
        for (const auto& [title, rule] : models) {
            known << title;
            if (bare(title) == bare(name)) {
                m_file.rule = rule;
                return;
            }
        }
        throw error(fill(Tr::tr("There is no model “%1”. The models are %2."), name,
                         known.mid(0, 5).join(u", ")));
    }

    void readSetting(const QString& item) {
        static const QRegularExpression ofCue(
            QStringLiteral("^(alpha_mack|alpha_hall|alpha|salience|habituation)(?:_(.+))?$"),
            QRegularExpression::CaseInsensitiveOption);
        static const std::map<QString, QString> others{
            {"beta", "beta"},     {"betap", "beta"},
            {"betan", "betan"},   {"beta_neg", "betan"},
            {"lambda", "lambda"}, {"lamda", "lambda"},
            {"gamma", "gamma"},   {"thetae", "thetae"},
            {"thetai", "thetai"}, {"num_trials", "num_trials"},
            {"rho", "rho"},       {"nu", "nu"},
            {"kay", "kay"},       {"xi_hall", "xi_hall"}};
        if (item.trimmed().isEmpty())
            return;
        if (item.count(u'=') != 1)
            throw error(fill(Tr::tr("“%1” must be KEY=VALUE, with a semicolon before the next."),
                             item.trimmed()));
        const QString written = item.section(u'=', 0, 0).trimmed();
        const QString key = written.toLower();
        const QString value = item.section(u'=', 1).trimmed();
        if (key == u"model" || key == u"adaptive_type") {
            readModel(value);
        } else if (key == u"configural_cues") {
            m_file.configural =
                !QStringList{"false", "0", "no", "off"}.contains(value, Qt::CaseInsensitive);
            if (!m_file.configural)
                noteMeaning(item.trimmed());
        } else if (const auto match = ofCue.match(written); match.hasMatch()) {
            m_file.settings[{match.captured(1).toLower(), match.captured(2)}] = {
                m_line, numberOf(written, value)};
        } else if (others.contains(key)) {
            m_file.settings[{others.at(key), {}}] = {m_line, numberOf(written, value)};
            if (key == u"beta_neg")
                noteMeaning(item.trimmed());
        } else {
            throw error(fill(Tr::tr("PALMS has no setting “%1”."), written));
        }
    }

    void readGroup(const QString& line) {
        const QStringList cells = line.split(u'|');
        PalmsGroup group{m_line, cells[0].section(u'/', 0, 0).trimmed()};
        if (cells.size() == 1) {
            m_file.notes << fill(Tr::tr("Line %1 has no phases, and is passed over."), m_line);
            return;
        }
        if (cells[0].contains(u'/')) {
            const QString suffix = cells[0].section(u'/', 1).trimmed();
            group.configural = true;
            if (!QStringList{"cc", "conf", "configural"}.contains(suffix, Qt::CaseInsensitive))
                throw error(
                    fill(Tr::tr("a group's name can end in /cc, but not in “/%1”."), suffix));
        }
        for (const QString& cell : cells.mid(1)) {
            PalmsPhase& phase = group.phases.emplace_back();
            for (const QString& part : cell.split(u'/'))
                readPart(part.simplified().remove(u' '), phase, group.phases.size());
        }
        if (std::ranges::any_of(group.phases,
                                [](const PalmsPhase& phase) { return !phase.trials.empty(); }))
            m_file.groups.push_back(group);
    }

    void readPart(const QString& part, PalmsPhase& phase, std::size_t number) {
        const auto errorHere = [&](const QString& cause) {
            return InputError(fill(Tr::tr("line %1, phase %2: %3"), m_line, number, cause));
        };
        if (sameName(part, u"rand")) {
            phase.shuffled = true;
            if (part != u"rand")
                noteMeaning(part);
        } else if (part.contains(u'=')) {
            const QString key = part.section(u'=', 0, 0).toLower();
            if (!QStringList{"beta", "lambda", "lamda"}.contains(key))
                throw errorHere(
                    fill(Tr::tr("a phase can set beta and lambda, but not “%1”."), key));
            const double value = numberOf(key, part.section(u'=', 1));
            (key == u"beta" ? phase.beta : phase.lambda) = value;
            if (value == 0)
                noteMeaning(part);
        } else if (!part.isEmpty()) {
            const PalmsTrials trials = trialsOf(part, errorHere);
            if (trials.count > 0)
                phase.trials.push_back(trials);
        }
    }

    static PalmsTrials trialsOf(const QString& part, const auto& errorHere) {
        static const QRegularExpression whole(
            QStringLiteral(R"(^([0-9]*)((?:[A-ZÑ]'*+(?:\^[0-9]++)?+)++)(\+\+|\+|-|)$)"));
        static const QRegularExpression cue(QStringLiteral(R"([A-ZÑ]'*(?:\^[0-9]+)?)"));
        const auto match = whole.match(part.toUpper());
        if (!match.hasMatch())
            throw errorHere(fill(Tr::tr("“%1” is not a count, cues and +, ++ or -, as in 10AB+."),
                                 part.left(60)));
        const double count =
            match.captured(1).isEmpty() ? 1 : parseNumber(match.captured(1)).value_or(1e300);
        if (count > limits::trialsPerSubject)
            throw errorHere(fill(Tr::tr("“%1” is past the limit of %2 trials."), part.left(60),
                                 limits::trialsPerSubject));
        PalmsTrials trials{
            static_cast<int>(count), {}, static_cast<int>(match.captured(3).count(u'+'))};
        for (const auto& each : cue.globalMatch(match.captured(2)))
            trials.cues << each.captured();
        trials.cues.sort();
        if (trials.cues.removeDuplicates() > 0)
            throw errorHere(fill(Tr::tr("“%1” has the same cue twice."), part.left(60)));
        return trials;
    }

    PalmsText m_file;
    int m_line = 0;
};

} // namespace

PalmsText parsePalms(const QString& text) {
    return PalmsParser().parse(text);
}

} // namespace cuebook
