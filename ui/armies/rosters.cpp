#include "ui/armies/rosters.h"

#include "text/army_lists.h"
#include "ui/armies/service_view.h"
#include "ui/widgets/form.h"

namespace albilande {

namespace {

class RostersPage : public Form {
    Q_DECLARE_TR_FUNCTIONS(RostersPage)

public:
    RostersPage(QWidget* parent, Game& game)
        : Form(parent, tr("Rosters")),
          m_game(game),
          m_armyList(new RosterList(game, tr("Armies"))),
          m_heading(new Painted([this](QPainter& painter, const QRectF& box) {
              if (army()) paintArmyHeading(painter, box, m_game.scenario(), *army());
          })),
          m_regiments(new RosterList(game, tr("Regiments"))),
          m_service(new ServiceView(game)) {
        setDismissal(tr("Close"));
        m_armyList->setFixedWidth(230);
        m_heading->setFixedHeight(50);
        auto* service = new Panel(columnOf({m_service}));
        service->setFixedWidth(370);
        QVBoxLayout* middle = columnOf({m_heading, m_cards, m_regiments}, 5);
        middle->setStretchFactor(m_regiments, 1);
        body()->addLayout(rowOf({m_armyList, divider(Qt::Vertical), middle, service}, 14), 1);

        connect(&game, &Game::advanced, this, &RostersPage::refresh);
        connect(m_armyList, &QListWidget::currentRowChanged, this, &RostersPage::turnToArmy);
        connect(m_regiments, &QListWidget::currentRowChanged, this, &RostersPage::showService);
        connect(m_service, &ServiceView::renameRequested, this,
                [this] { m_regiments->rename(m_regiments->currentRow()); });
        connect(m_service, &ServiceView::battleRequested, this, [this](int battle) {
            accept();
            m_game.showSheet(battle);
        });
        refresh();
        m_armyList->setCurrentRow(firstOfInterest());
        resize(QSize(1120, 680).boundedTo(parent->window()->size()));
    }

    void done(int result) override {
        finishTyping(*this);
        Form::done(result);
    }

private:
    const ArmyBrief* army() const {
        const int row = m_armyList->currentRow();
        return row < 0 || row >= std::ssize(m_armies) ? nullptr
                                                      : &m_armies[static_cast<std::size_t>(row)];
    }

    /// The attacker of the battle in hand, or else whoever has been fighting most.
    int firstOfInterest() const {
        auto first = std::ranges::max_element(m_armies, {}, [this](const ArmyBrief& each) {
            return toursOf(each.commander.id).size();
        });
        if (const Battle* battle = m_game.battleInHand()) {
            const Commander commander = m_game.campaign().now().commanderOf(
                battle->attacker.leader, battle->attacker.mapArmy);
            first = std::ranges::find(m_armies, commander.id,
                                      [](const ArmyBrief& each) { return each.commander.id; });
        }
        return first == m_armies.end() ? 0 : static_cast<int>(first - m_armies.begin());
    }

    std::span<const Tour> toursOf(const std::string& id) const {
        const auto found = m_records.find(id);
        return found == m_records.end() ? std::span<const Tour>() : found->second;
    }

    void refresh() {
        const Campaign& campaign = m_game.campaign();
        m_armies = armyListsOf(campaign);
        m_records = serviceRecordsOf(campaign.scenario(), campaign.annals(), campaign.present());
        std::vector<RosterLine> lines;
        lines.reserve(m_armies.size());
        for (const ArmyBrief& each : m_armies)
            lines.push_back(
                {.name = each.name, .record = each.commander.name, .shield = each.leader});
        m_armyList->setLines(std::move(lines));
        showArmy();
    }

    void turnToArmy() {
        showArmy();
        const std::vector<RosterLine>& lines = m_regiments->lines();
        const auto first = std::ranges::find_if(lines, &RosterLine::renamable);
        m_regiments->setCurrentRow(static_cast<int>(first - lines.begin()));
        m_regiments->scrollToTop();
    }

    void showArmy() {
        const ArmyBrief* shown = army();
        m_regiments->setLines(shown ? linesOf(*shown) : std::vector<RosterLine>());
        showText(m_cards,
                 shown ? shown->cardsInForce.join('\n') : tr("This war has no armies to list."));
        m_heading->setAccessibleName(shown ? shown->name : QString());
        m_heading->setAccessibleDescription(shown ? shown->role : QString());
        m_heading->update();
        showService();
    }

    void showService() {
        const RosterLine* line = m_regiments->currentLine();
        m_service->setVisible(line && army());
        if (line && army()) m_service->setRecord(army()->leader, *line, toursOf(line->id));
    }

    Game& m_game;
    std::vector<ArmyBrief> m_armies;
    ServiceRecords m_records;
    RosterList* m_armyList;
    Painted* m_heading;
    QLabel* m_cards = plainLabel({}, Tone::Alarm);
    RosterList* m_regiments;
    ServiceView* m_service;
};

} // namespace

void showRosters(QWidget* parent, Game& game) {
    (new RostersPage(parent, game))->open();
}

} // namespace albilande
