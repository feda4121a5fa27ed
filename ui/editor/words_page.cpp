#include "core/spelling.h"
#include "ui/editor/draft_fields.h"
#include "ui/editor/draft_table.h"
#include "ui/editor/pages.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace albilande {

namespace {

class WordsPage : public FieldsPage {
    Q_DECLARE_TR_FUNCTIONS(WordsPage)

public:
    explicit WordsPage(Drafting& drafting) : FieldsPage(drafting) {
        m_grid->setHorizontalSpacing(12);
        m_grid->addWidget(plainLabel(tr("One"), Tone::Soft), 0, 1);
        m_grid->addWidget(plainLabel(tr("Many"), Tone::Soft), 0, 2);
        addNoun(tr("A side is called"), "faction", tr("faction"), tr("factions"));
        addNoun(tr("A region is called"), "region", tr("region"), tr("regions"));
        addNoun(tr("A place on a road is called"), "place", tr("place"), tr("places"));
        addNoun(tr("A card is called"), "card", tr("card"), tr("cards"));
        addPhrase(tr("Over the map's title"), "/words/map");
        addPhrase(tr("At the head of each card"), "/deck");
        m_grid->setColumnStretch(3, 1);
        m_grid->setColumnMinimumWidth(1, 220);
        m_grid->setColumnMinimumWidth(2, 220);
        auto* phrases = new DraftTable(drafting, glossary);
        phrases->layout()->setContentsMargins({});
        QVBoxLayout* column =
            columnOf({m_grid, headingLabel(tr("Other words"), 20), newPhraseRow(), phrases}, 6);
        column->setStretchFactor(phrases, 1);
        setLayout(padded(column));
    }

private:
    int addLabel(const QString& label) {
        const int row = m_grid->rowCount();
        m_grid->addWidget(fieldLabel(label), row, 0);
        return row;
    }

    void addPhrase(const QString& label, const std::string& path) {
        m_grid->addWidget(line(label, Path(path)), addLabel(label), 1, 1, 2);
    }

    /// The word for many follows the word for one, until it is typed for itself.
    void addNoun(const QString& label, const std::string& key, const QString& one,
                 const QString& many) {
        const Path path = Path("/words") / key;
        const auto pluralOf = [](const Json& word) {
            return Json(tr("%1s").arg(textOf(word)).toStdString());
        };
        QLineEdit* first = line(label, path / 0, Holds::Text, [=](Json& draft, const Json& word) {
            const Json was = valueAt(draft, path / 1);
            const bool follows = was.is_null() || was == pluralOf(valueAt(draft, path / 0));
            put(draft, path,
                word.is_null() ? word : Json::array({word, follows ? pluralOf(word) : was}));
        });
        QLineEdit* second = line(
            tr("Many, for %1").arg(one), path / 1, Holds::Text, [=](Json& draft, const Json& word) {
                const Json single =
                    draft.contains(path / 0) ? draft[path / 0] : Json(one.toStdString());
                draft[path] = Json::array({single, word.is_null() ? pluralOf(single) : word});
            });
        first->setPlaceholderText(one);
        second->setPlaceholderText(many);
        const int row = addLabel(label);
        m_grid->addWidget(first, row, 1);
        m_grid->addWidget(second, row, 2);
    }

    QLayout* newPhraseRow() {
        auto* usual = new QLineEdit;
        auto* own = new QLineEdit;
        usual->setAccessibleName(tr("Usual phrase"));
        own->setAccessibleName(tr("Own phrase"));
        usual->setPlaceholderText(tr("Where the program would say, for instance, light cavalry"));
        own->setPlaceholderText(tr("Say instead, for instance, reivers"));
        auto* add = new Button(tr("Add"), [=, this] {
            const bool added = drafting().edit([&](Json& draft) {
                if (usual->text().trimmed().isEmpty() || own->text().trimmed().isEmpty())
                    throw Error(tr("Type the program's words, and then your own.").toStdString());
                draft["words"]["instead"][lowered(usual->text().simplified().toStdString())] =
                    own->text().simplified().toStdString();
            });
            if (!added) return;
            usual->clear();
            own->clear();
            usual->setFocus();
        });
        connect(usual, &QLineEdit::returnPressed, own, qOverload<>(&QWidget::setFocus));
        connect(own, &QLineEdit::returnPressed, add, &Button::click);
        return rowOf({usual, own, add});
    }

    /// The file keeps its phrases in the order of the alphabet, so the table does too.
    static DraftList glossary(const Scenario&, const Json& draft) {
        static const Path kPath("/words/instead");
        const auto phraseAt = [](const Json& each, std::size_t row) {
            return std::next(each[kPath].begin(), static_cast<std::ptrdiff_t>(row)).key();
        };
        const auto rephrase = [=](Json& each, std::size_t row, const QString& text) {
            const std::string was = phraseAt(each, row);
            const std::string phrase = lowered(text.toStdString());
            if (phrase == was) return;
            if (phrase.empty() || each[kPath].contains(phrase))
                throw Error(tr("Give a word or phrase that is not in the list yet.").toStdString());
            each[kPath][phrase] = Json(each[kPath][was]);
            each[kPath].erase(was);
        };
        const DraftColumn usual{
            .title = tr("Where the program would say"),
            .get = [=](const Json& each,
                       std::size_t row) { return QString::fromStdString(phraseAt(each, row)); },
            .set = rephrase,
            .width = 300,
            .ordersRows = true};
        const DraftColumn own{
            .title = tr("Say instead"),
            .get = [=](const Json& each,
                       std::size_t row) { return textOf(each[kPath][phraseAt(each, row)]); },
            .set =
                [=](Json& each, std::size_t row, const QString& text) {
                    each[kPath][phraseAt(each, row)] = text.toStdString();
                },
            .look = DraftColumn::Look::Prose,
            .width = 0};
        const auto remove = [=](Json& each, const Rows& rows) {
            for (const std::size_t row : rows | std::views::reverse)
                each[kPath].erase(phraseAt(each, row));
            return QString();
        };
        return {"words", tr("Other words"),           {}, {usual, own}, {},
                remove,  valueAt(draft, kPath).size()};
    }

    QGridLayout* m_grid = new QGridLayout;
};

} // namespace

QWidget* wordsPage(Drafting& drafting) {
    return new WordsPage(drafting);
}

} // namespace albilande
