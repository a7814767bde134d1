#include "ui/notebook/cell_content.h"

#include "core/export/source_data.h"
#include "core/plot/chart_plot.h"
#include "core/plot/live_equation.h"
#include "core/plot/readouts.h"
#include "core/project/controls.h"
#include "ui/charts/numbers_dialog.h"
#include "ui/charts/panel_view.h"
#include "ui/charts/trial_bar.h"
#include "ui/inspector/form.h"
#include "ui/maze/maze_player.h"
#include "ui/render/notebook_blocks.h"
#include "ui/timeline/timeline_view.h"
#include "ui/widgets/note_view.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPlainTextEdit>

namespace cuebook {
namespace {

constexpr int chartHeight = 215;

QWidget* columnOf(std::initializer_list<QWidget*> parts) {
    auto* column = new QWidget;
    (new QVBoxLayout(column))->setContentsMargins({});
    for (QWidget* part : parts)
        column->layout()->addWidget(part);
    return column;
}

/// Calls `show(cell)` now and after each edit, while the cell exists.
void followEdits(const PageContext& context, NotebookCellId id, QWidget* widget,
                 const std::function<void(const NotebookCell&)>& show) {
    const auto refresh = [=] {
        if (const NotebookCell* cell = context.cell(id))
            show(*cell);
    };
    QObject::connect(&context.document, &Document::projectChanged, widget, refresh);
    refresh();
}

/// Calls `show(panel)` whenever the results are current, and greys the widget while they are not.
void followResults(const PageContext& context, NotebookCellId id, QWidget* widget,
                   const std::function<void(const Panel&)>& show) {
    const auto refresh = [=] {
        if (const auto panel = context.runner.isCurrent() ? context.panelOf(id) : std::nullopt)
            show(*panel);
    };
    QObject::connect(&context.runner, &Runner::refreshed, widget, refresh);
    QObject::connect(&context.runner, &Runner::stalenessChanged, widget, &QWidget::setDisabled);
    refresh();
}

/// Its editor is hidden until the cell's frame asks for it by name.
QWidget* makeNote(const PageContext& context, NotebookCellId id) {
    auto* view = new NoteView;
    auto* editor = new QPlainTextEdit;
    editor->setObjectName("noteEditor");
    editor->setAccessibleName(Tr::tr("Note, in Markdown"));
    editor->setPlaceholderText(Tr::tr("Write in Markdown: # heading, **bold**, *italic*, - lists, "
                                      "$\\alpha \\delta_t$. Escape ends."));
    editor->setTabChangesFocus(true);
    editor->setFixedHeight(150);
    QToolButton* unfold = flatButton(Tr::tr("Show the answer"), "showAnswer");
    unfold->setProperty("role", "link");
    unfold->setCheckable(true);
    auto* answer = new NoteView;
    answer->setObjectName("answer");
    QWidget* note = columnOf({editor, view, unfold, answer});
    editor->hide();
    answer->hide();
    QObject::connect(unfold, &QToolButton::toggled, note, [=](bool shown) {
        unfold->setText(shown ? Tr::tr("Hide the answer") : Tr::tr("Show the answer"));
        answer->setVisible(shown);
    });
    followEdits(context, id, note, [=](const NotebookCell& cell) {
        view->setMarkdown(cell.text.trimmed().isEmpty()
                              ? fill("*%1*", Tr::tr("An empty note. Double-click to write."))
                              : cell.text);
        answer->setMarkdown(
            cell.answer.isEmpty() ? QString() : "> " + QString(cell.answer).replace(u'\n', "\n> "));
        unfold->setVisible(!cell.answer.isEmpty());
        if (const QSignalBlocker quiet(editor); editor->toPlainText() != cell.text)
            editor->setPlainText(cell.text);
    });
    QObject::connect(editor, &QPlainTextEdit::textChanged, note, [=] {
        context.document.edit(
            Tr::tr("Edit note"),
            [=](Project& p) { lensOf(context.page, id)(p).text = editor->toPlainText(); },
            fill("note %1", id.value));
    });
    return note;
}

void fillControl(Form& form, const PageContext& context, NotebookCellId id) {
    const auto cell = lensOf(context.page, id);
    const Control control = form.depend([cell](const Project& p) { return cell(p).control; });
    const auto shape = form.depend([=](const Project& p) {
        const auto state = readControl(p, control);
        return state
                   ? std::optional(std::tuple(cell(p).text.isEmpty() ? state->label : cell(p).text,
                                              state->choices, state->grain))
                   : std::nullopt;
    });
    if (!shape)
        return form.addHint(Tr::tr("What this control was pinned to is no longer in the project."));
    const ControlState state = *readControl(form.project(), control);
    const Name name{"control", std::get<0>(*shape)};
    const Binding<double> value{
        [control](const Project& p) { return readControl(p, control)->value; },
        [control](Project& p, double to) { writeControl(p, control, to); }};
    QLabel* label =
        plainLabel(state.unit.isEmpty() ? name.label : fill("%1 (%2)", name.label, state.unit));
    label->setFixedWidth(form.fontMetrics().averageCharWidth() * 19);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    if (!state.choices.isEmpty())
        return form.addRow(
            {label,
             form.choice(name, state.choices,
                         {[value](const Project& p) { return static_cast<int>(value.get(p)); },
                          [value](Project& p, int index) { value.set(p, index); }})});
    const double span = control.high > control.low ? control.high - control.low : 1;
    const double grain =
        state.grain > 0 ? state.grain : std::pow(10.0, std::floor(std::log10(span / 100)));
    const auto toValue = [=](double position) {
        return std::clamp(
            QString::number(std::round((control.low + position * span) / grain) * grain, 'g', 12)
                .toDouble(),
            state.least, state.most);
    };
    QWidget* number = form.number(name, value, {state.least, state.most, grain});
    number->setFixedWidth(number->maximumWidth() * 3 / 4);
    form.addRow({label,
                 form.slider(
                     {"control.slider", name.label}, value,
                     [=](double now) { return (now - control.low) / span; }, toValue),
                 number});
}

QWidget* makeControl(const PageContext& context, NotebookCellId id) {
    struct Held {
        Form* form = nullptr;
        std::map<QString, bool> sections;
    };
    QWidget* holder = columnOf({});
    const auto held = std::make_shared<Held>();
    QObject::connect(&context.document, &Document::projectChanged, holder, [=] {
        if (!context.cell(id) && held->form)
            held->form->retire();
    });
    followEdits(context, id, holder, [=](const NotebookCell&) {
        if (!held->form || !held->form->stillFits()) {
            Form* old = std::exchange(held->form, new Form(context.document, held->sections));
            held->form->layout()->setContentsMargins({});
            fillControl(*held->form, context, id);
            holder->layout()->addWidget(held->form);
            if (old)
                old->handOverTo(*held->form);
        }
        held->form->refresh();
    });
    return holder;
}

QWidget* makeReadout(const PageContext& context, NotebookCellId id) {
    QLabel* label = plainLabel({}, "readout");
    label->setObjectName("readout");
    followResults(context, id, label, [=](const Panel& panel) {
        QStringList lines;
        for (const auto& [what, value] :
             readoutOf(context.document.project(), context.runner.results(), panel.chart))
            lines << fill(Tr::tr("%1: %2"), what, value);
        label->setText(lines.isEmpty()
                           ? Tr::tr("Nothing to read yet. Select this cell to choose a measure.")
                           : lines.join(u'\n'));
    });
    return label;
}

QWidget* makeEquation(const PageContext& context, NotebookCellId id) {
    auto* view = new NoteView;
    view->setObjectName("cellEquation");
    const auto show = [=] {
        const Project& project = context.document.project();
        if (const NotebookCell* cell = context.runner.isCurrent() ? context.cell(id) : nullptr)
            view->setMarkdown(liveEquation(
                project, context.runner.results(), *find(project.pages, context.page), *cell,
                context.document.view(),
                context.axis.playhead() ? context.axis.playhead() : context.axis.cursor()));
    };
    QObject::connect(&context.axis, &TimeAxis::changed, view, show);
    QObject::connect(&context.axis, &TimeAxis::cursorMoved, view, show);
    followResults(context, id, view, [=](const Panel&) { show(); });
    return view;
}

QWidget* makeTable(const PageContext& context, NotebookCellId id) {
    auto* table = new NumbersTable;
    table->setFixedHeight(chartHeight);
    followResults(context, id, table, [=](const Panel& panel) {
        table->showTable([&](TableSink& sink) {
            writeSourceData(
                plotOf(context.document.project(), context.runner.results(), panel.chart), sink);
        });
    });
    return table;
}

/// A figure on its white page, as wide as the cell allows.
class FigureImage : public QWidget {
public:
    void setPage(std::unique_ptr<Page> page) {
        m_page = std::move(page);
        resizeEvent(nullptr);
        update();
    }

protected:
    void resizeEvent(QResizeEvent*) override {
        setFixedHeight(m_page ? static_cast<int>(m_page->size().height() * scale()) : 30);
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        if (!m_page)
            return painter.drawText(rect(), Qt::AlignVCenter,
                                    Tr::tr("Select this cell to choose a figure."));
        painter.setOpacity(isEnabled() ? 1 : 0.35);
        painter.scale(scale(), scale());
        painter.fillRect(QRectF({}, m_page->size()), Qt::white);
        m_page->paint(painter);
    }

private:
    double scale() const { return std::min(width() / m_page->size().width(), 0.2); }

    std::unique_ptr<Page> m_page;
};

QWidget* makeFigure(const PageContext& context, NotebookCellId id) {
    auto* image = new FigureImage;
    image->setObjectName("figureImage");
    followResults(context, id, image, [=](const Panel&) {
        const Project& project = context.document.project();
        const Figure* figure = find(project.figures, context.cell(id)->figure);
        image->setPage(figure ? std::make_unique<Page>(project, context.runner.results(), *figure)
                              : nullptr);
    });
    return image;
}

QWidget* makeTimeline(const PageContext& context, NotebookCellId id) {
    auto* axis = new TimeAxis;
    auto* timeline = new TimelineView(context.document, context.runner, *axis);
    axis->setParent(timeline);
    timeline->setObjectName("cellTimeline");
    followEdits(context, id, timeline, [=](const NotebookCell& cell) {
        timeline->pinTo(cell.panel.chart.trialType);
        timeline->setFixedHeight(timeline->sizeHint().height());
    });
    return timeline;
}

QWidget* makeChart(const PageContext& context, NotebookCellId id) {
    auto* view = new PanelView(context.document, context.runner, &context.axis,
                               [=] { return context.panelOf(id); });
    view->setObjectName("cellChart");
    view->setFixedHeight(chartHeight);
    return view;
}

QWidget* makeKeptRun(const PageContext& context, NotebookCellId id) {
    auto* summary = new NoteView;
    followEdits(context, id, summary, [=](const NotebookCell& cell) {
        summary->setMarkdown(keptRunSummary(context.document.project(), cell.panel.chart.kept));
    });
    return columnOf({summary, makeChart(context, id)});
}

} // namespace

const NotebookCell* PageContext::cell(NotebookCellId id) const {
    const NotebookPage* shown = find(document.project().pages, page);
    return shown ? find(shown->cells, id) : nullptr;
}

std::optional<Panel> PageContext::panelOf(NotebookCellId id) const {
    return cell(id) ? std::optional(
                          find(document.project().pages, page)->panelOf(*cell(id), document.view()))
                    : std::nullopt;
}

QWidget* makeCellContent(const PageContext& context, const NotebookCell& cell) {
    if (cell.kind == NotebookCell::Kind::Player)
        return new TrialBar(context.document, context.axis, cell.byStep);
    if (cell.kind == NotebookCell::Kind::Maze) {
        auto* player = new MazePlayer(context.document, context.runner, {});
        player->setFixedHeight(260);
        return player;
    }
    using Kind = NotebookCell::Kind;
    static const std::map<Kind, QWidget* (*)(const PageContext&, NotebookCellId)> makers{
        {Kind::Note, makeNote},       {Kind::Chart, makeChart},     {Kind::Table, makeTable},
        {Kind::Readout, makeReadout}, {Kind::Figure, makeFigure},   {Kind::Timeline, makeTimeline},
        {Kind::Control, makeControl}, {Kind::KeptRun, makeKeptRun}, {Kind::Equation, makeEquation}};
    return makers.at(cell.kind)(context, cell.id);
}

} // namespace cuebook
