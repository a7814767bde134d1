#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/project/reading_options.h"
#include "ui/widgets/waiting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTimer>

class QFormLayout;
class QLabel;
class QScrollArea;

namespace cuebook {

class NumbersTable;

/// Fields that say how to read a file, beside an account and a preview of what comes of it.
class MappingDialog : public QDialog {
protected:
    using Setting = UndecidedImport::Setting;

    /// A field that few files need stays hidden until the user asks for all, or a file needs it.
    struct FieldName {
        QString id;
        QString label;
        bool rare = false;
        std::vector<Setting> decides;
    };

    /// `above` goes over the preview, which shows the top of `text` until that can be read. A file
    /// of many `bytes` is not read at each key.
    MappingDialog(QWidget* parent, const QString& fileName, const QByteArray& text, qsizetype bytes,
                  QWidget* above = nullptr);

    /// Reads the file as the fields say, and returns its account. Throws InputError.
    virtual QStringList import() = 0;
    virtual void writePreview(TableSink& sink) const = 0;

    /// For `import` to call, about something that needs the user's eye but is no refusal.
    void warn(const QString& message);
    void read();
    void readSoon();
    /// For the slow parts of `import`: what `work()` returns. It must own all that it uses.
    template <class Work>
    auto whileReading(Work work) {
        auto result = waitToRead(parentWidget(), std::move(work));
        if (!result)
            throw Progress::Cancelled();
        return std::move(*result);
    }

    QComboBox* addChoice(const FieldName& name, const QStringList& choices, int chosen = 0);
    QLineEdit* addText(const FieldName& name, const QString& hint, const QString& typed = {});
    QCheckBox* addTick(const FieldName& name, bool ticked = false);
    QComboBox* addColumnField(const QString& role, const QStringList& header, bool rare,
                              std::vector<Setting> decides = {}, const ColumnNames& chosen = {});
    QLineEdit* addFilterField(const QStringList& filters = {});
    /// One that does not apply is hidden, whatever else holds.
    void setApplies(QWidget* field, bool applies);

    /// Of the fields that apply.
    ColumnNames chosenColumns(const QStringList& roles) const;
    int choice(const char* id) const { return findChild<QComboBox*>(id)->currentIndex(); }
    bool ticked(const char* id) const { return findChild<QCheckBox*>(id)->isChecked(); }
    QString text(const char* id) const { return findChild<QLineEdit*>(id)->text().trimmed(); }
    /// Parted by semicolons.
    QStringList list(const char* id) const;
    /// Throws InputError.
    double number(const char* id, double otherwise) const;

private:
    struct Field {
        QWidget* widget = nullptr;
        FieldName name;
        bool applies = true;
    };

    void addField(QWidget* widget, FieldName name, bool filled);
    void showFields();

    QString m_top;
    std::vector<Field> m_fields;
    std::optional<Setting> m_doubt; ///< What the file waits for. Its fields are marked.
    QFormLayout* m_form;
    QScrollArea* m_formArea;
    QCheckBox* m_showAll;
    QScrollArea* m_accountArea;
    QLabel* m_status;
    QLabel* m_refusal;
    NumbersTable* m_preview;
    QPushButton* m_accept = nullptr;
    QTimer m_pause;
};

} // namespace cuebook
