#pragma once

#include <QTextDocument>
#include <QWidget>

namespace cuebook {

/// Markdown, as tall as its text. It only paints, so nothing in a note can be activated.
class NoteView : public QWidget {
public:
    NoteView();

    void setMarkdown(const QString& markdown);
    QString plainText() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QString m_markdown;
    std::unique_ptr<QTextDocument> m_document;
};

} // namespace cuebook
