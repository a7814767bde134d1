#include "ui/render/page.h"

#include <numeric>

namespace cuebook {
namespace {

// In em.
constexpr double pageMargin = 0.4;
constexpr double columnGap = 1.4;
constexpr double rowGap = 1.1;
constexpr double narrowestColumn = 17;
constexpr double smallestArea = 3.5;

bool looksTheSame(const std::vector<LegendEntry>& one, const std::vector<LegendEntry>& other) {
    return std::ranges::equal(one, other, [](const LegendEntry& a, const LegendEntry& b) {
        return a.label == b.label && a.stroke == b.stroke;
    });
}

/// The columns or the rows of the grid. Each has a plot area between two margins, and all the
/// panels that start or end there share that margin, which is what lines their areas up.
struct Tracks {
    explicit Tracks(int count) : before(count), area(count), after(count) {}

    double margins(double gap) const {
        return std::accumulate(before.begin(), before.end(), 0.0) +
               std::accumulate(after.begin(), after.end(), 0.0) +
               gap * static_cast<double>(std::max<std::size_t>(area.size(), 1) - 1);
    }

    double start(int track, double origin, double gap) const {
        for (int i = 0; i < track; ++i)
            origin += before[i] + area[i] + after[i] + gap;
        return origin;
    }

    std::vector<double> before;
    std::vector<double> area;
    std::vector<double> after;
};

} // namespace

Page::Page(const Project& project, const ResultSet& results, const Figure& figure)
    : m_name(figure.name), m_language(figure.style.language), m_look(Look::forPage(figure.style)),
      m_grid(figure.style.grid), m_size(figure.width * Look::pageUnitsPerMillimetre, 0) {
    const InLanguage own(m_language);
    std::vector<PanelPlot> plots = plotsOf(project, results, figure);
    for (int i = 0; i < std::ssize(plots); ++i)
        m_panels.emplace_back(std::move(plots[i]), panelLetter(figure, i), figure.panels[i].legend);
    fillGrid(figure);
    shareLabels(figure);
    if (figure.shareLegend)
        shareLegend();
    dropRepeatedLegends();
    for (bool settled = false; !settled;) {
        arrange(figure.height * Look::pageUnitsPerMillimetre);
        settled = true;
        for (PagePanel& panel : m_panels)
            settled = panel.settleLineLabels(m_look) && settled;
    }
}

void Page::fillGrid(const Figure& figure) {
    int wanted = 0;
    for (const Panel& panel : figure.panels)
        wanted += panel.columnSpan;
    const int fitting = static_cast<int>(m_size.width() / (narrowestColumn * m_look.em()));
    m_columns = std::max(1, std::min({figure.columns, fitting, wanted}));
    QPoint next;
    for (const Panel& panel : figure.panels) {
        QRect place(next, QSize(std::min(panel.columnSpan, m_columns), panel.rowSpan));
        while (place.right() >= m_columns || std::ranges::any_of(m_places, [&](const QRect& other) {
                   return other.intersects(place);
               }))
            place.moveTopLeft(place.right() >= m_columns ? QPoint(0, place.top() + 1)
                                                         : place.topLeft() + QPoint(1, 0));
        m_places.push_back(place);
        m_rows = std::max(m_rows, place.bottom() + 1);
        next = place.topRight() + QPoint(1, 0);
    }
}

/// An axis that repeats its left or lower neighbour's needs no labels of its own.
void Page::shareLabels(const Figure& figure) {
    const auto alike = [](Axis a, const Axis& b) {
        a.labelled = b.labelled;
        return a == b;
    };
    for (std::size_t i = 0; i < m_panels.size(); ++i) {
        for (std::size_t j = 0; j < m_panels.size(); ++j) {
            Plot& own = m_panels[i].plot();
            const Plot& other = m_panels[j].plot();
            const QRect& a = m_places[i];
            const QRect& b = m_places[j];
            if (!own.hasAxes() || !other.hasAxes())
                continue;
            if (figure.shareX && own.x.categories.isEmpty() && a.left() == b.left() &&
                a.right() == b.right() && a.bottom() + 1 == b.top() && alike(own.x, other.x))
                own.x.labelled = false;
            if (figure.shareY && a.top() == b.top() && a.bottom() == b.bottom() &&
                a.left() == b.right() + 1 && alike(own.y, other.y))
                own.y.labelled = false;
        }
    }
}

/// The legend that most panels have in common stands once, above them all. Others stay with
/// their panels, where the same colour may mean something else.
void Page::shareLegend() {
    const auto shows = [](const PagePanel& panel, const std::vector<LegendEntry>& legend) {
        return panel.legendPlace() != LegendPlace::None && !legend.empty() &&
               looksTheSame(panel.plot().legend, legend);
    };
    std::vector<LegendEntry> common;
    std::ptrdiff_t most = 1;
    for (const PagePanel& candidate : m_panels) {
        const auto count = std::ranges::count_if(
            m_panels, [&](auto& panel) { return shows(panel, candidate.plot().legend); });
        if (count > most) {
            most = count;
            common = candidate.plot().legend;
        }
    }
    for (PagePanel& panel : m_panels)
        if (shows(panel, common))
            panel.dropLegend();
    m_sharedLegend = Legend::layOut(m_look, common, m_size.width() - 2 * pageMargin * m_look.em());
}

/// Small multiples in a row are labelled once: after the last if at the lines' ends, and otherwise
/// in the first.
void Page::dropRepeatedLegends() {
    std::vector<std::size_t> repeated;
    for (std::size_t i = 1; i < m_panels.size(); ++i) {
        const PagePanel& left = m_panels[i - 1];
        const PagePanel& right = m_panels[i];
        if (m_places[i].top() == m_places[i - 1].top() &&
            left.legendPlace() == LegendPlace::Automatic &&
            right.legendPlace() == LegendPlace::Automatic && left.plot().x == right.plot().x &&
            left.labelsAtEnds() == right.labelsAtEnds() &&
            looksTheSame(left.plot().legend, right.plot().legend))
            repeated.push_back(right.labelsAtEnds() ? i - 1 : i);
    }
    for (const std::size_t i : repeated)
        m_panels[i].dropLegend();
}

/// Margins depend on how text wraps, and that on the margins, so this goes round until they hold.
void Page::arrange(double fixedHeight) {
    const double em = m_look.em();
    std::vector<QMarginsF> margins(m_panels.size(), QMarginsF(3 * em, 2 * em, em, 3 * em));
    constexpr int freeRounds = 2; // After these, margins only grow, so the rounds must end.
    for (int round = 0; round < 12; ++round) {
        placePanels(margins, fixedHeight);
        const std::vector<QMarginsF> given = margins;
        for (std::size_t i = 0; i < margins.size(); ++i)
            margins[i] = round < freeRounds ? m_needs[i] : margins[i] | m_needs[i];
        if (round >= freeRounds && margins == given)
            break;
    }
}

void Page::placePanels(const std::vector<QMarginsF>& margins, double fixedHeight) {
    const double em = m_look.em();
    Tracks columns(m_columns);
    Tracks rows(m_rows);
    for (std::size_t i = 0; i < m_panels.size(); ++i) {
        const auto widen = [](double& margin, double needed) { margin = std::max(margin, needed); };
        widen(columns.before[m_places[i].left()], margins[i].left());
        widen(columns.after[m_places[i].right()], margins[i].right());
        widen(rows.before[m_places[i].top()], margins[i].top());
        widen(rows.after[m_places[i].bottom()], margins[i].bottom());
    }
    const double edge = pageMargin * em;
    const double width = (m_size.width() - 2 * edge - columns.margins(columnGap * em)) / m_columns;
    std::ranges::fill(columns.area, std::max(width, em));

    // Tables and diagrams set the least height of their rows. Plots take what is left.
    std::vector<bool> stretches(m_rows, false);
    for (std::size_t i = 0; i < m_panels.size(); ++i) {
        const QRect& place = m_places[i];
        const auto natural = m_panels[i].naturalHeight(m_look);
        const double around =
            m_panels[i].isTable() ? rows.before[place.top()] + rows.after[place.bottom()] : 0;
        for (int row = place.top(); row <= place.bottom(); ++row) {
            rows.area[row] =
                std::max(rows.area[row], (natural.value_or(0) - around) / place.height());
            stretches[row] = stretches[row] || !natural;
        }
    }
    const double top =
        edge + (m_sharedLegend.items.empty() ? 0 : m_sharedLegend.size.height() + 0.6 * em);
    const std::vector<double> least = rows.area;
    const auto heightWith = [&](double plotHeight) {
        for (int row = 0; row < m_rows; ++row)
            rows.area[row] = stretches[row] ? std::max(least[row], plotHeight) : least[row];
        return top + rows.margins(rowGap * em) +
               std::accumulate(rows.area.begin(), rows.area.end(), 0.0) + edge;
    };
    double plotHeight = std::clamp(0.68 * width, 8 * em, 16 * em);
    if (fixedHeight > 0) {
        Extent search{em, std::max(em, fixedHeight)};
        for (int i = 0; i < 40; ++i) {
            plotHeight = (search.low + search.high) / 2;
            (heightWith(plotHeight) > fixedHeight ? search.high : search.low) = plotHeight;
        }
    }
    // A page that is too short grows, since cutting a panel off would lose data unseen.
    const double needed =
        std::max(heightWith(plotHeight), m_panels.empty() ? m_size.width() / 2 : 0);
    m_size.setHeight(fixedHeight > 0 && needed <= fixedHeight + 1 ? fixedHeight : needed);
    m_crowded = !m_panels.empty() && (std::min(width, plotHeight) < smallestArea * em ||
                                      (fixedHeight > 0 && needed > fixedHeight + 1));

    m_needs.clear();
    for (std::size_t i = 0; i < m_panels.size(); ++i) {
        const QRect& place = m_places[i];
        const QRectF cell(
            QPointF(columns.start(place.left(), edge, columnGap * em),
                    rows.start(place.top(), top, rowGap * em)),
            QPointF(columns.start(place.right() + 1, edge, columnGap * em) - columnGap * em,
                    rows.start(place.bottom() + 1, top, rowGap * em) - rowGap * em));
        const QMarginsF shared(columns.before[place.left()], rows.before[place.top()],
                               columns.after[place.right()], rows.after[place.bottom()]);
        m_needs.push_back(m_panels[i].place(m_look, cell, cell.marginsRemoved(shared)));
    }
}

void Page::paint(QPainter& painter) const {
    const InLanguage own(m_language);
    painter.save();
    // Without the last hint, a PDF stores its heat maps as JPEG.
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::LosslessImageRendering);
    const Canvas canvas{painter, m_look};
    m_sharedLegend.paint(
        canvas, {(m_size.width() - m_sharedLegend.size.width()) / 2, pageMargin * m_look.em()});
    for (const PagePanel& panel : m_panels)
        panel.paint(canvas, m_grid);
    painter.restore();
}

} // namespace cuebook
