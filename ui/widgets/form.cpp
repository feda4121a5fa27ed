#include "ui/widgets/form.h"

#include "text/words.h"

#include <ranges>

namespace albilande {

Form::Form(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent->window()),
      m_fields(new QFormLayout),
      m_problem(plainLabel({}, Tone::Alarm)),
      m_dismiss(new Button(tr("Cancel"), [this] { done(Rejected); })),
      m_buttons(rowOf({Stretch(), m_dismiss})) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    QLabel* intro = plainLabel(explanation);
    intro->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_fields->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_body = columnOf({m_fields}, 10);
    QVBoxLayout* layout = columnOf(
        {headingLabel(title, 23), intro, m_body, m_problem, rowOf({m_asides, m_buttons})}, 10);
    layout->setStretchFactor(m_body, 1);
    layout->setContentsMargins(20, 16, 20, 16);
    setLayout(layout);
    showText(intro, explanation);
    m_problem->hide();
}

Button* Form::addButton(const QString& label, std::function<void()> work, bool closes) {
    const bool first = m_buttons->count() == 2;
    auto* button = new Button(
        label,
        [this, closes, work = std::move(work)] {
            try {
                showProblem({});
                work();
                if (closes) accept();
            } catch (const std::exception& error) {
                const QString problem = QString::fromUtf8(error.what());
                showProblem(Words::capitalised(problem));
            }
        },
        first ? Button::Look::Primary : Button::Look::Plain);
    m_buttons->insertWidget(2, button);
    button->setDefault(first);
    return button;
}

void Form::addKeepButton(std::function<void()> keep) {
    m_keep = addButton(tr("Keep"), [this, keep = std::move(keep)] {
        finishTyping(*this);
        keep();
    });
    setDismissal(tr("Discard changes"));
}

void Form::reject() {
    finishTyping(*this);
    if (m_keep)
        m_keep->click();
    else
        QDialog::reject();
}

void Form::open() {
    // The buttons were made before the fields, but the keyboard should come to them last.
    for (int index = 1; index < m_buttons->count(); ++index) {
        QWidget* last = previousInFocusChain();
        while (last != this && last->focusPolicy() == Qt::NoFocus)
            last = last->previousInFocusChain();
        setTabOrder(last, m_buttons->itemAt(index)->widget());
    }
    // At launch the window is not yet up, and would come up over its own dialog.
    parentWidget()->show();
    QDialog::open();

    // With nothing to fill in, the keyboard would begin on Cancel, and Enter would press that.
    const QWidget* first = nextInFocusChain();
    while (first != m_dismiss
           && (!first->isVisible() || (first->focusPolicy() & Qt::TabFocus) == 0))
        first = first->nextInFocusChain();
    auto* main = static_cast<Button*>(m_buttons->itemAt(m_buttons->count() - 1)->widget());
    if (first != m_dismiss || !main->isDefault()) return;
    main->ignoreSpace(); // the form may have come up under a finger that is playing on
    main->setFocus();
}

bool closeForms(const QWidget& window) {
    const QList<Form*> forms = window.findChildren<Form*>();
    return std::ranges::all_of(forms | std::views::reverse,
                               [](Form* form) { return !form->isVisible() || form->close(); });
}

void tell(QWidget* parent, const QString& title, const QString& text) {
    auto* form = new Form(parent, title, text);
    form->setDismissal(Form::tr("Close"));
    form->open();
}

bool attempt(QWidget* parent, const QString& title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        tell(parent, title, QString::fromUtf8(error.what()));
        return false;
    }
}

QSpinBox* numberBox(int lowest, int highest, int value) {
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

QComboBox* choiceBox(const QStringList& choices, int current) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(11);
    box->addItems(choices);
    box->setCurrentIndex(current);
    return box;
}

} // namespace albilande
