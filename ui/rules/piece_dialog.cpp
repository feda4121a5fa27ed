#include "ui/rules/piece_dialog.h"

#include "core/error.h"
#include "maker/pieces/fit.h"
#include "render/fonts.h"
#include "text/words.h"
#include "ui/rules/ask_fields.h"
#include "ui/rules/rule_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QLineEdit>
#include <QListWidget>

namespace albilande {
namespace {

using PieceUse = std::function<void(const Piece&, const Addition&)>;

/// With a blank line wherever they are not next to each other.
QString linesAddedBy(const Addition& addition) {
    const QStringList all = Words::of(addition.rulebook->source).split('\n');
    QStringList shown;
    QString heading;
    for (int number = 1; const QString& line : all) {
        const bool isNew = std::ranges::binary_search(addition.lines, number++);
        const bool isAtMargin = !line.isEmpty() && !line.front().isSpace();
        if (isAtMargin) heading = isNew ? QString() : line;
        if (!isNew) continue;
        if (!heading.isEmpty() && !line.isEmpty()) shown << QString() << std::exchange(heading, {});
        shown << line;
    }
    return shown.join('\n').trimmed();
}

class PieceForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(PieceForm)

public:
    PieceForm(QWidget* parent, std::shared_ptr<const Rulebook> book, PieceUse use)
        : Form(parent, tr("Add a rule")), m_book(std::move(book)), m_use(std::move(use)) {
        m_search->setPlaceholderText(tr("Search"));
        m_search->setAccessibleName(tr("Search the rules"));
        m_search->setClearButtonEnabled(true);
        m_search->setFixedWidth(290);
        m_list->setAccessibleName(tr("Ready rules"));
        m_list->setFixedWidth(290);
        m_list->setSpacing(2);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_about->setFont(italicFont(18));
        m_preview->setAccessibleName(tr("The lines that it adds"));
        m_preview->setReadOnly(true);
        m_preview->hideNumbers();
        m_preview->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        m_preview->setMinimumHeight(130);
        QVBoxLayout* page = columnOf({m_title, m_about, m_asks, m_caption, m_preview, Stretch()});
        page->setStretchFactor(m_preview, 100);
        body()->addLayout(rowOf({columnOf({m_search, m_list}), scrolling(page)}, 18), 1);
        body()->addWidget(m_news);
        m_news->hide();

        setDismissal(tr("Close"));
        m_add = addButton(tr("Add this rule"), [this] { add(); });
        m_addMore = addButton(tr("Add it, and choose another"), [this] { add(); }, false);
        connect(m_search, &QLineEdit::textChanged, this, [this] { fillList(); });
        connect(m_list, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* item) {
            if (item) showPiece(pieceCalled(item->data(Qt::UserRole).toString()));
        });
        fillList();
        resize(QSize(1120, 740).boundedTo(parent->window()->size()));
    }

private:
    void fillList() {
        m_list->clear();
        QString group;
        for (const bool fits : {true, false})
            for (const Piece& piece : pieceShelf().pieces)
                if (isSought(piece) && objectionTo(piece, *m_book).isEmpty() == fits) {
                    const QString own = fits ? piece.group : tr("Not for these rules");
                    if (std::exchange(group, own) != own) addHeading(own);
                    auto* item = new QListWidgetItem("  " + piece.title, m_list);
                    item->setData(Qt::UserRole, piece.id);
                    if (!fits) item->setForeground(Theme::current().soft);
                }
        if (m_list->count() == 0) addHeading(tr("No rule has those words"));
        m_list->setCurrentRow(1);
    }

    bool isSought(const Piece& piece) const {
        const QString all = QStringList{piece.id, piece.title, piece.about, piece.group}.join(' ');
        return std::ranges::all_of(m_search->text().split(' '), [&](const QString& word) {
            return all.contains(word, Qt::CaseInsensitive);
        });
    }

    void addHeading(const QString& text) {
        auto* item = new QListWidgetItem(text, m_list);
        item->setFlags(Qt::NoItemFlags);
        item->setFont(headingFont(17));
        item->setForeground(Theme::current().accent);
        item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        item->setSizeHint({1, m_list->count() == 1 ? 26 : 34});
    }

    QString keptAs(const QString& key) const { return "pieces/" + m_piece->id + '/' + key; }

    void showPiece(const Piece& piece) {
        m_piece = &piece;
        m_answers.clear();
        m_title->setText(piece.title);
        m_about->setText(piece.about);
        clearLayout(m_asks);
        auto* fields = new QWidget;
        auto* form = new QFormLayout(fields);
        form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        form->setContentsMargins(0, 6, 0, 6);
        m_asks->addWidget(fields);
        if (objectionTo(piece, *m_book).isEmpty())
            for (const Ask& ask : asksOf(piece, *m_book)) addAsk(*form, ask);
        // The keyboard comes to the fields after the list, though they were made after the buttons.
        QWidget* last = m_list;
        for (QWidget* field : fields->findChildren<QWidget*>())
            if (field->focusPolicy() != Qt::NoFocus && !field->focusProxy()
                && field->window() == this)
                setTabOrder(std::exchange(last, field), field);
        preview();
    }

    void addAsk(QFormLayout& form, const Ask& ask) {
        QWidget* field = fieldFor(ask, settings().value(keptAs(ask.key), ask.standard).toString(),
                                  [this, key = ask.key](const QString& answer) {
                                      if (m_answers.insert_or_assign(key, answer).second) return;
                                      settings().setValue(keptAs(key), answer);
                                      preview();
                                  });
        field->setAccessibleName(ask.label);
        QLabel* label = fieldLabel(ask.label);
        if (ask.form == Ask::Form::Table) {
            form.addRow(label);
            form.addRow(field);
        } else {
            form.addRow(label, field);
        }
    }

    void preview() {
        m_addition.reset();
        try {
            m_addition = addPiece(*m_book, *m_piece, m_answers);
            m_preview->setRulebook(m_addition->rulebook);
            m_preview->setPlainText(linesAddedBy(*m_addition));
            m_caption->setText(m_addition->brought.empty()
                                   ? tr("It writes these lines, each in its right place:")
                                   : tr("It comes with “%1”. To choose the numbers of that, add it "
                                        "first. It writes these lines:")
                                         .arg(Words::list(m_addition->brought)));
        } catch (const Error& error) {
            m_caption->setText(
                Words::sentence(Words::capitalised(QString::fromUtf8(error.what()))));
        }
        m_caption->setForegroundRole(m_addition ? QPalette::PlaceholderText : QPalette::Link);
        m_preview->setVisible(m_addition.has_value());
        for (Button* button : {m_add, m_addMore}) button->setEnabled(m_addition.has_value());
    }

    void add() {
        m_use(*m_piece, *m_addition);
        m_book = m_addition->rulebook;
        settings().remove("pieces/" + m_piece->id);
        m_added << QStringList(m_piece->title) + m_addition->brought;
        showText(m_news, tr("Added: %1.").arg(m_added.join("; ")));
        const QSignalBlocker quiet(m_search);
        m_search->clear();
        m_search->setFocus();
        fillList();
    }

    std::shared_ptr<const Rulebook> m_book;
    PieceUse m_use;
    const Piece* m_piece = nullptr;
    Answers m_answers;
    std::optional<Addition> m_addition;
    QStringList m_added;

    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QLabel* m_title = headingLabel({}, 26);
    QLabel* m_about = plainLabel({}, Tone::Soft);
    QVBoxLayout* m_asks = columnOf({});
    QLabel* m_caption = plainLabel();
    RuleView* m_preview = new RuleView;
    QLabel* m_news = plainLabel({}, Tone::Soft);
    Button* m_add;
    Button* m_addMore;
};

} // namespace

void askForPieces(QWidget* parent, std::shared_ptr<const Rulebook> book,
                  std::function<void(const Piece&, const Addition&)> use) {
    (new PieceForm(parent, std::move(book), std::move(use)))->open();
}

} // namespace albilande
