#pragma once

#include "core/base/delimited.h"
#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "ui/widgets/waiting.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>

class QLabel;

namespace cuebook {

class NumbersTable;

/// Fields that say how to read a file, beside a preview of what comes of it.
class MappingDialog : public QDialog {
protected:
    /// `above` goes over the preview.
    MappingDialog(QWidget* parent, QByteArray bytes, QString fileName, QWidget* above = nullptr);

    /// Reads the file as the fields say, and sums up what it holds. Throws InputError.
    virtual QString import() = 0;
    virtual void writePreview(TableSink& sink) const = 0;

    void read();
    void readSoon();
    /// For the slow parts of `import`: what `work(bytes, fileName)` returns. It must own the rest
    /// of what it uses.
    template <class Work>
    auto whileReading(Work work) {
        auto result = waitToRead(parentWidget(), [work, bytes = m_bytes, name = m_fileName] {
            return work(bytes, name);
        });
        if (!result)
            throw Progress::Cancelled();
        return std::move(*result);
    }

    template <class Field>
    Field* addField(const QString& id, const QString& label) {
        auto* field = new Field;
        field->setObjectName(id);
        m_form->addRow(label, field);
        if constexpr (std::is_same_v<Field, QComboBox>)
            connect(field, &QComboBox::activated, this, &MappingDialog::readSoon);
        else
            connect(field, &QLineEdit::textEdited, this, &MappingDialog::readSoon);
        return field;
    }
    QComboBox* addColumnField(const QString& role, const QStringList& header);
    void showField(QWidget* field, bool shown) { m_form->setRowVisible(field, shown); }

    ColumnNames chosenColumns(const QStringList& roles) const;
    QString text(const char* id) const { return findChild<QLineEdit*>(id)->text().trimmed(); }
    /// Throws InputError.
    double number(const char* id, double otherwise) const;

    const QByteArray& bytes() const { return m_bytes; }
    const QString& fileName() const { return m_fileName; }

private:
    QByteArray m_bytes;
    QString m_fileName;
    QFormLayout* m_form = new QFormLayout;
    QLabel* m_status;
    QLabel* m_refusal;
    NumbersTable* m_preview;
    QPushButton* m_accept = nullptr;
    QTimer m_pause;
};

} // namespace cuebook
