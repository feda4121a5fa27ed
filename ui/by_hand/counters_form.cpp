#include "core/limits.h"
#include "rules/additions.h"
#include "rules/attribute_values.h"
#include "ui/by_hand/acts.h"
#include "ui/by_hand/forms.h"
#include "ui/widgets/form.h"

#include <QLineEdit>
#include <QListWidget>

namespace albilande {

namespace {

class CountersForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(CountersForm)

public:
    CountersForm(QWidget* parent, Game& game)
        : Form(parent, tr("Counters"),
               tr("Gold, supplies, fame: whatever your rules keep count of.")),
          m_game(game),
          m_drop(new Button(tr("Remove this counter"), [this] { drop(); }, Button::Look::Quiet)) {
        m_list->setAccessibleName(tr("Counter"));
        m_list->setFixedWidth(230);
        m_list->setSpacing(3);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        body()->addLayout(rowOf({m_list, m_page}, 16), 1);
        addAside(new Button(tr("Add a counter…"), [this] { askToAdd(); }));
        addAside(m_drop);
        addKeepButton([this] { keep(); });
        connect(m_list, &QListWidget::currentRowChanged, this, [this] { showCounter(); });
        listCounters();
        m_list->setCurrentRow(0);
        resize(680, 440);
    }

private:
    const War& war() const { return m_game.campaign().now(); }
    const World& world() const { return war().machine().now.state.world; }
    int chosen() const { return m_list->currentItem()->data(Qt::UserRole).toInt(); }

    static std::string wordFor(std::optional<Kind> owner) {
        return owner ? std::string(nameOf(*owner)) : "war";
    }

    QString ownersOf(std::optional<Kind> owner) const {
        const Words words(m_game.scenario());
        if (owner == Kind::Faction) return tr("each %1").arg(words.factionNoun());
        if (owner == Kind::Place) return tr("each %1").arg(words.placeNoun());
        if (owner == Kind::Army) return tr("each army");
        return owner ? tr("each unit") : tr("the whole war");
    }

    void listCounters() {
        m_list->clear();
        for (int index = 0; const rulebook::Attribute& each : war().rulebook().attributes) {
            if (each.form == rulebook::Attribute::Form::Counter && !each.label.empty())
                (new QListWidgetItem(
                     tr("%1, for %2")
                         .arg(Words::capitalised(Words::of(each.label)), ownersOf(each.owner)),
                     m_list))
                    ->setData(Qt::UserRole, index);
            ++index;
        }
        m_drop->hide();
    }

    void showCounter() {
        clearLayout(m_page);
        if (!m_list->currentItem()) return;
        const int index = chosen();
        const rulebook::Attribute& counter = at(war().rulebook().attributes, index);
        m_drop->setVisible(wasAdded(war().rulebook(), counter));
        auto* rows = new QFormLayout;
        rows->setContentsMargins({});
        ThingNames thingNames(war().scenario(), world());
        for (int thing = 0; thing < std::ssize(world().values[index]); ++thing) {
            const QString name =
                Words::of(counter.owner ? thingNames.of(*counter.owner, thing) : counter.label);
            const auto typed = m_typed.find({index, thing});
            QSpinBox* box =
                numberBox(-limits::kLargestNumber, limits::kLargestNumber,
                          typed == m_typed.end() ? world().values[index][thing] : typed->second);
            box->setAccessibleName(name);
            box->setFixedWidth(130);
            connect(box, &QSpinBox::valueChanged, this,
                    [this, index, thing](int value) { m_typed[{index, thing}] = value; });
            rows->addRow(fieldLabel(name), box);
        }
        m_page->addWidget(scrolling(rows));
        QWidget* before = m_list;
        for (QSpinBox* box : rows->parentWidget()->findChildren<QSpinBox*>())
            setTabOrder(std::exchange(before, box), box);
    }

    void keep() {
        std::vector<Ruling> acts;
        for (const auto& [where, value] : m_typed) {
            const auto [index, thing] = where;
            const rulebook::Attribute& counter = at(war().rulebook().attributes, index);
            if (value == world().values[index][thing]) continue;
            std::string owner = wordFor(counter.owner);
            if (counter.owner)
                owner += ':' + idOfThing(war().scenario(), world(), *counter.owner, thing);
            acts.push_back({"set", {owner, counter.name, std::to_string(value)}});
        }
        if (!acts.empty()) playByHand(m_game, acts);
        m_typed.clear();
    }

    /// What has been typed is kept first, since the counters are about to be numbered afresh.
    void change(const Ruling& act) {
        keep();
        playByHand(m_game, {act});
        listCounters();
        m_list->setCurrentRow(m_list->count() - 1);
    }

    void drop() {
        const rulebook::Attribute& counter = at(war().rulebook().attributes, chosen());
        attempt(
            this, m_drop->text(),
            [this, act = Ruling{"drop", {wordFor(counter.owner), counter.label}}] { change(act); });
    }

    void askToAdd() {
        std::vector<std::optional<Kind>> owners{Kind::Faction};
        if (!m_game.scenario().armies.empty()) owners.emplace_back(Kind::Army);
        if (!m_game.scenario().places.empty()) owners.emplace_back(Kind::Place);
        owners.emplace_back();
        QStringList choices;
        for (const std::optional<Kind> owner : owners) choices << ownersOf(owner);
        auto* form = new Form(this, tr("Add a counter"), tr("It begins at 0."));
        QLineEdit* name = form->addField(tr("It counts"), new QLineEdit);
        name->setPlaceholderText(tr("such as forts"));
        QLineEdit* one = form->addField(tr("One is called"), new QLineEdit);
        one->setPlaceholderText(tr("such as fort, if that differs"));
        QComboBox* owner = form->addField(tr("For"), choiceBox(choices));
        form->addButton(tr("Add"), [this, name, one, owner, owners] {
            Ruling act{
                "counter",
                {wordFor(at(owners, owner->currentIndex())), quotable(name->text().toStdString())}};
            if (!one->text().trimmed().isEmpty())
                act.values.push_back(quotable(one->text().toStdString()));
            change(act);
        });
        form->open();
    }

    Game& m_game;
    QListWidget* m_list = new QListWidget;
    QVBoxLayout* m_page = columnOf({});
    Button* m_drop;
    std::map<std::pair<int, int>, int> m_typed; ///< by counter and thing
};

} // namespace

void editCounters(QWidget* parent, Game& game) {
    (new CountersForm(parent, game))->open();
}

} // namespace albilande
