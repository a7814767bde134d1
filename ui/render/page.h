#pragma once

#include "ui/render/page_panel.h"

namespace cuebook {

/// A figure, laid out. The preview and every export paint this one object. Its units are tenths
/// of a point.
class Page {
public:
    /// `results` must be current for the project.
    Page(const Project& project, const ResultSet& results, const Figure& figure);

    const QString& name() const { return m_name; }
    QSizeF size() const { return m_size; }
    QSizeF millimetres() const { return m_size / Look::pageUnitsPerMillimetre; }
    const Look& look() const { return m_look; }
    const std::vector<PagePanel>& panels() const { return m_panels; }

    /// Where a panel lies in the grid, as columns and rows.
    const QRect& gridPlace(int panel) const { return m_places[panel]; }
    int columns() const { return m_columns; }

    /// Whether the page is too small for its panels and their text.
    bool isCrowded() const { return m_crowded; }

    /// Paints in the page's units, with no background.
    void paint(QPainter& painter) const;

private:
    void fillGrid(const Figure& figure);
    void shareLabels(const Figure& figure);
    void shareLegend();
    void dropRepeatedLegends();
    void arrange(double fixedHeight);
    void placePanels(const std::vector<QMarginsF>& margins, double fixedHeight);

    QString m_name;
    QString m_language;
    Look m_look;
    bool m_grid;
    QSizeF m_size;
    int m_columns = 1;
    int m_rows = 0;
    std::vector<PagePanel> m_panels;
    std::vector<QRect> m_places;
    std::vector<QMarginsF> m_needs; ///< What each panel asked for when last placed.
    Legend m_sharedLegend;
    bool m_crowded = false;
};

} // namespace cuebook
