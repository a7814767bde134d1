#pragma once

#include <QTextBrowser>

namespace cuebook {

/// Shows the built-in pages of `docs`, and follows the links between them.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

    /// The file names, in reading order.
    static QStringList names();
    static QString markdownOf(const QString& name);

    /// Where the heading that a link's fragment names starts, or -1.
    int positionOfHeading(const QString& fragment) const;

protected:
    void doSetSource(const QUrl& source, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void styleText();
    void fitImages();
};

} // namespace cuebook
