#include "ui/rules/rules_page.h"

#include "render/fonts.h"
#include "rules/attribute_values.h"
#include "text/words.h"
#include "ui/rules/house_rules.h"
#include "ui/rules/rulebook_text.h"
#include "ui/rules/rules_revision.h"
#include "ui/widgets/form.h"

#include <QListWidget>
#include <QTimer>

namespace albilande {
namespace {

class RulesPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(RulesPage)

public:
    RulesPage(QWidget* parent, Game& game, OpenAt where)
        : Form(parent, tr("The rules")), m_game(game) {
        m_contents->setAccessibleName(tr("Contents"));
        m_contents->setFixedWidth(210);
        m_contents->setSpacing(2);
        m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* houseRules = new Button(tr("House rules…"), [this] { editHouseRules(this, m_game); });
        houseRules->setEnabled(!game.campaign().now().outcome());
        m_change->setFont(bodyFont(16, QFont::Bold));
        body()->addWidget(m_change);
        body()->addLayout(rowOf({m_contents, m_text}), 1);
        body()->addWidget(m_state);
        addAside(m_edit);
        addAside(houseRules);
        setDismissal(tr("Close"));
        resize(QSize(1120, 820).boundedTo(parent->window()->size() - QSize(40, 30)));

        connect(m_contents, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* item) {
            if (item) m_text->turnTo(item->data(Qt::UserRole).toInt());
        });
        connect(&game, &Game::advanced, this, [this] { refresh(OpenAt::Question); });
        connect(&game.document(), &Document::annotated, this, [this] { showWhetherUnmade(); });
        showWhetherUnmade();
        refresh(where);
        m_text->setFocus();
    }

private:
    void addEntry(const QString& label, int line) {
        (new QListWidgetItem(label, m_contents))->setData(Qt::UserRole, line);
    }

    static QString waitingChange(const War& war) {
        if (war.nextRulebook().source == war.rulebook().source) return {};
        return tr("The rules change when this turn ends. Until then the old ones, which are shown "
                  "here, stay in force.");
    }

    void refresh(OpenAt where) {
        const War& war = m_game.shown();
        const std::optional<Question> question =
            m_game.inPast() ? war.question() : m_game.question();
        const int asking = question ? question->line : 0;
        m_text->setWar(war, asking);

        const QSignalBlocker quiet(m_contents);
        m_contents->clear();
        addEntry(tr("The aim and the options"), 0);
        std::multimap<int, const rulebook::Block*> blocks;
        for (const rulebook::Block& block : war.rulebook().blocks)
            if (block.line > 0) blocks.emplace(block.line, &block);
        for (const auto& [line, block] : blocks) {
            const bool isRuling = block->form == rulebook::Block::Form::Ruling;
            const QString name = Words::capitalised(Words::of(inWords(block->name)));
            addEntry(isRuling ? tr("Umpire: %1").arg(name.toLower()) : name, line);
            if (where == OpenAt::Question && line <= asking && asking <= block->lastLine)
                m_contents->setCurrentRow(m_contents->count() - 1);
        }

        QStringList state;
        if (asking > 0) state << tr("Line %1, which is marked, is asking now.").arg(asking);
        if (question && asking == 0) state << tr("The rules are waiting for a battle.");
        showText(m_change, waitingChange(war));
        showText(m_state, state.join(' '));
        if (asking > 0 && where == OpenAt::Question)
            QTimer::singleShot(0, this, [this, asking] { m_text->turnTo(asking, true); });
    }

    void change() {
        editRules(this, m_game, [this](const QString& dropped) {
            QString when = waitingChange(m_game.campaign().now());
            if (when.isEmpty()) when = tr("This rulebook is now in force.");
            showText(m_change,
                     Words::sentences(
                         {when, dropped, tr("To take the change back, close this and undo.")}));
        });
    }

    void showWhetherUnmade() {
        m_edit->setLabel(m_game.campaign().notebook().unmadeRules ? tr("Go on with your changes…")
                                                                  : tr("Change the rules…"));
    }

    Game& m_game;
    QListWidget* m_contents = new QListWidget;
    Button* m_edit = new Button({}, [this] { change(); }, Button::Look::Primary);
    RulebookText* m_text = new RulebookText;
    QLabel* m_change = plainLabel({}, Tone::Alarm);
    QLabel* m_state = plainLabel({}, Tone::Soft);
};

} // namespace

void showRules(QWidget* parent, Game& game, OpenAt where) {
    (new RulesPage(parent, game, where))->open();
}

} // namespace albilande
