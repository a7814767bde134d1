#include "ui/charts/trial_bar.h"

#include "ui/document/pick.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

namespace cuebook {

namespace {

/// Steps through a group's subjects by their names, from their mean.
class SubjectBox : public QSpinBox {
public:
    explicit SubjectBox(const Document& document) : m_document(document) {}

private:
    std::optional<int> recordedGroup() const {
        const std::optional<int> group = m_document.view().groupIndex(m_document.protocol());
        return group && m_document.protocol().groups[*group].isRecorded() ? group : std::nullopt;
    }

    QString textFromValue(int value) const override {
        const std::optional<int> group = recordedGroup();
        return group && value > 0 ? m_document.protocol().subjectName(*group, value - 1)
                                  : QSpinBox::textFromValue(value);
    }

    int valueFromText(const QString& text) const override {
        for (int subject = 1; recordedGroup() && subject <= maximum(); ++subject)
            if (sameLabel(textFromValue(subject),
                          text.mid(text.startsWith(prefix()) ? prefix().size() : 0).trimmed()))
                return subject;
        return !recordedGroup()             ? QSpinBox::valueFromText(text)
               : text == specialValueText() ? 0
                                            : value();
    }

    QValidator::State validate(QString& text, int& position) const override {
        return recordedGroup() ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }

    const Document& m_document;
};

} // namespace

TrialBar::TrialBar(Document& document, TimeAxis& axis, bool byStep)
    : m_document(document), m_axis(axis), m_play(flatButton({}, "play", Tr::tr("Play or pause"))),
      m_slider(new QSlider(Qt::Horizontal)), m_label(plainLabel({}, "hint")), m_pace(new QComboBox),
      m_group(new QComboBox), m_subject(new SubjectBox(document)) {
    const auto name = [](QWidget* widget, const char* id, const QString& label) {
        widget->setObjectName(id);
        setSpokenName(widget, label);
        widget->setToolTip(label);
    };
    name(m_slider, "trialSlider", Tr::tr("The trial in view"));
    name(m_pace, "pace", Tr::tr("How Play advances"));
    name(m_group, "groupInView", Tr::tr("The group in view"));
    name(m_subject, "subjectInView", Tr::tr("The subject in view"));
    m_pace->addItems({Tr::tr("By trial"), Tr::tr("By step")});
    m_pace->setCurrentIndex(byStep ? 1 : 0);
    m_group->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_group->setMaximumWidth(150);
    m_subject->setSpecialValueText(Tr::tr("Mean"));
    m_subject->setKeyboardTracking(false);
    m_label->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 4);
    row->addWidget(m_play);
    row->addWidget(m_pace);
    row->addWidget(m_slider, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_label, m_group, m_subject})
        row->addWidget(widget);

    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &TrialBar::advance);
    connect(m_play, &QToolButton::clicked, this, &TrialBar::togglePlay);
    connect(m_slider, &QSlider::valueChanged, this, [this](int trial) {
        stop();
        showTrial(trial);
    });
    connect(m_group, &QComboBox::activated, this, [this](int index) {
        m_document.changeView([&](ChartView& view) {
            view.group = m_document.protocol().groups[index].id;
            view.subject = std::min(view.subject, m_document.protocol().subjectsIn(index));
        });
    });
    connect(m_subject, &QSpinBox::valueChanged, this, [this](int subject) {
        m_document.changeView([subject](ChartView& view) { view.subject = subject; });
    });
    connect(&document, &Document::replaced, this, &TrialBar::stop);
    connect(&document, &Document::projectChanged, this, &TrialBar::sync);
    connect(&document, &Document::viewChanged, this, &TrialBar::sync);
    stop();
    sync();
}

void TrialBar::sync() {
    const Protocol& protocol = m_document.protocol();
    const ChartView& view = m_document.view();
    const std::optional<int> group = view.groupIndex(protocol);
    const int subjects = group ? protocol.subjectsIn(*group) : protocol.subjects;
    const int subject = std::min(view.subject, subjects);
    const int trials = !group ? 0
                              : static_cast<int>(std::min<std::int64_t>(
                                    protocol.groups[*group].trialCount(subject), 1'000'000'000));
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietSubject(m_subject);
    m_slider->setRange(1, std::max(trials, 1));
    m_slider->setPageStep(std::max(trials / 10, 1));
    m_slider->setValue(view.trial > 0 ? view.trial : trials);
    m_slider->setEnabled(trials > 1);
    m_play->setEnabled(trials > 0);
    const auto label = [trials](int trial) {
        return fill(Tr::tr("Trial %1 of %2"), trial, trials);
    };
    m_label->setText(trials == 0 ? Tr::tr("No trials") : label(m_slider->value()));
    m_label->setMinimumWidth(fontMetrics().horizontalAdvance(label(trials)) + 4);

    const QStringList groups = pickGroup(m_document.project(), {}).labels;
    if (groups != m_group->property("shown").toStringList()) {
        m_group->setProperty("shown", groups);
        m_group->clear();
        m_group->addItems(groups);
    }
    m_group->setCurrentIndex(group.value_or(-1));
    m_group->setVisible(groups.size() > 1);
    m_subject->setRange(0, subjects);
    m_subject->setPrefix(Tr::tr("Subject ")); // Which also shows a changed name.
    m_subject->setValue(view.subject);
    m_subject->setVisible(protocol.mostSubjects() > 1);
}

void TrialBar::showTrial(int trial) {
    // At its end the slider stays there when trials are added.
    m_document.changeView(
        [&](ChartView& view) { view.trial = trial >= m_slider->maximum() ? 0 : trial; });
}

void TrialBar::togglePlay() {
    if (m_timer.isActive())
        return stop();
    const bool atEnd = m_slider->value() == m_slider->maximum();
    m_position = atEnd ? 0 : m_slider->value() - 1;
    m_play->setIcon(QIcon(":/icons/pause.svg"));
    m_clock.start();
    m_timer.start();
}

void TrialBar::stop() {
    m_timer.stop();
    m_axis.setPlayhead({});
    m_play->setIcon(QIcon(":/icons/play.svg"));
}

void TrialBar::advance() {
    // A session takes about eight seconds by trial, and a trial two by step.
    const bool byStep = m_pace->currentIndex() == 1;
    const double trialsPerSecond = byStep ? 0.5 : std::max(m_slider->maximum() / 8.0, 4.0);
    m_position += trialsPerSecond * static_cast<double>(m_clock.restart()) / 1000;
    showTrial(static_cast<int>(m_position) + 1);
    if (m_position >= m_slider->maximum())
        return stop();
    const Micros dt = m_document.protocol().dt;
    const Micros time =
        toMicros((m_position - std::floor(m_position)) * m_axis.whole().high) / dt * dt;
    m_axis.setPlayhead(byStep ? std::optional(toSeconds(time)) : std::nullopt);
}

} // namespace cuebook
