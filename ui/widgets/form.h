#pragma once

#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace albilande {

/// A dialog that changes nothing until one of its actions is pressed, and deletes itself.
class Form : public QDialog {
    Q_OBJECT

public:
    Form(QWidget* parent, const QString& title, const QString& explanation = {});

    QVBoxLayout* body() const { return m_body; }
    /// Adds a labelled row, and names the field for screen readers.
    template <class Field>
    Field* addField(const QString& label, Field* field) {
        field->setAccessibleName(label);
        m_fields->addRow(fieldLabel(label), field);
        return field;
    }
    QFormLayout* fields() const { return m_fields; }

    /// The first is the default. If `work` throws, the form shows why and stays open.
    Button* addButton(const QString& label, std::function<void()> work, bool closes = true);
    /// The default button of a form that is typed in. Esc, closing it and quitting press it too, so
    /// `keep` must do nothing if nothing has changed. Only "Discard changes" loses them.
    void addKeepButton(std::function<void()> keep);
    /// At the other end of the row from the buttons that close it.
    void addAside(QWidget* aside) { m_asides->addWidget(aside); }
    void setDismissal(const QString& label) { m_dismiss->setLabel(label); }
    void showProblem(const QString& problem) { showText(m_problem, problem); }

    void open() override;
    void reject() override;
    /// Wrapped text is measured at this width, so it must not be under the minimum.
    QSize sizeHint() const override { return QDialog::sizeHint().expandedTo(minimumSize()); }

private:
    QVBoxLayout* m_body;
    QFormLayout* m_fields;
    QLabel* m_problem;
    Button* m_dismiss;
    Button* m_keep = nullptr;
    QHBoxLayout* m_buttons;
    QHBoxLayout* m_asides = rowOf({});
};

/// As if by Esc, the foremost first. False if one stays open, to say what is wrong in it.
bool closeForms(const QWidget& window);

void tell(QWidget* parent, const QString& title, const QString& text);

/// Runs `work`. If that throws, tells the player why under the title, and returns false.
bool attempt(QWidget* parent, const QString& title, const std::function<void()>& work);

QSpinBox* numberBox(int lowest, int highest, int value);
QComboBox* choiceBox(const QStringList& choices, int current = 0);

} // namespace albilande
