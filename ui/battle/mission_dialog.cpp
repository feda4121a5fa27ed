#include "ui/battle/mission_dialog.h"

#include "battle/missions.h"
#include "ui/armies/roster_list.h"
#include "ui/battle/mission_view.h"
#include "ui/widgets/form.h"

namespace albilande {

namespace {

class MissionForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(MissionForm)

public:
    MissionForm(QWidget* parent, Game& game, const Battle& battle)
        : Form(parent, tr("Pick a mission")),
          m_game(game),
          m_was(battle.mission),
          m_briefing(briefingOf(game.campaign(), battle.number)),
          m_list(new RosterList(game, tr("Missions"))),
          m_view(new MissionView(game)) {
        std::vector<RosterLine> lines;
        lines.reserve(game.scenario().missions.size());
        for (const Mission& mission : game.scenario().missions)
            lines.push_back({.id = mission.id,
                             .name = QString::fromStdString(mission.name),
                             .condition = mission.id == m_was ? tr("now") : QString(),
                             .record = situationOf(mission)});
        const auto current = std::ranges::find(lines, m_was, &RosterLine::id);
        const auto row = current == lines.end() ? 0 : static_cast<int>(current - lines.begin());
        m_list->setLines(std::move(lines));
        auto* preview = new Panel(columnOf({m_view}));
        preview->setFixedWidth(340);
        body()->addLayout(rowOf({m_list, preview}, 14), 1);
        addButton(tr("Play this mission"), [this] { pick(); });
        addAside(dealingButton());
        connect(m_list, &QListWidget::currentRowChanged, this, &MissionForm::showChoice);
        m_list->setCurrentRow(row);
        resize(QSize(960, 680).boundedTo(parent->window()->size()));
    }

private:
    int number() const { return m_briefing.battle->number; }

    MissionBrief briefOf(const Battle& battle) const {
        return missionBriefOf(m_game.scenario(), battle, m_briefing.game);
    }

    /// It does not depend on the ground, which is slow to plan.
    QString situationOf(const Mission& mission) const {
        Battle battle = *m_briefing.battle;
        battle.mission = mission.id;
        battle.field = {};
        return briefOf(battle).situation;
    }

    void showChoice() {
        if (!m_list->currentLine()) return;
        const auto battle = std::make_shared<Battle>(*m_briefing.battle);
        battle->mission = m_list->currentLine()->id;
        auto choice = std::make_shared<Briefing>(m_briefing);
        choice->battle = battle.get();
        choice->why = choice->stakes = {};
        choice->mission = briefOf(*battle);
        m_view->present(choice, false);
        m_shown = battle;
    }

    void pick() {
        if (m_shown->mission == m_was) return;
        m_game.document().act(
            [&](Recorder& recorder) { recorder.play(PickMission{number(), m_shown->mission}); });
    }

    Button* dealingButton() {
        const bool deals = !m_briefing.game.plain;
        auto* button =
            new Button(deals ? tr("Plain pitched battles from now on") : tr("Deal missions again"),
                       [this, deals] {
                           if (attempt(this, windowTitle(), [&] { setDealing(!deals); })) accept();
                       });
        if (!dealsMissions(m_game.scenario(), {})) button->hide();
        return button;
    }

    void setDealing(bool deals) {
        m_game.document().act([&](Recorder& recorder) {
            recorder.play(SetGame{.missions = deals});
            // One that was picked, or that the rulebook named, would otherwise stand.
            if (!deals && recorder.now().book().waiting(number()).mission != Mission::kPlain)
                recorder.play(PickMission{number(), std::string(Mission::kPlain)});
        });
    }

    Game& m_game;
    std::string m_was;
    Briefing m_briefing;
    std::shared_ptr<const Battle> m_shown;
    RosterList* m_list;
    MissionView* m_view;
};

} // namespace

void askForMission(QWidget* parent, Game& game, const Battle& battle) {
    (new MissionForm(parent, game, battle))->open();
}

} // namespace albilande
