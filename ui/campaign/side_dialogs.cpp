#include "ui/campaign/side_dialogs.h"

#include "text/controller_words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/number_grid.h"

#include <QLineEdit>

namespace albilande {

namespace {

NamePlayers playersIn(FactionId side, const QLineEdit& field) {
    NamePlayers players{side};
    for (const QString& name : field.text().split(','))
        if (!name.trimmed().isEmpty()) players.names.push_back(name.trimmed().toStdString());
    return players;
}

void keepLists(Recorder& recorder, NumberGrid& grid, const ArmyLists& lists) {
    for (const ArmyId army : lists.armies.ids()) {
        EditList list{army};
        for (const TroopId troop : recorder.now().scenario().troops.ids())
            if (const int units = grid.number(indexOf(troop), indexOf(army)); units > 0)
                list.units.push_back({troop, units});
        if (list.units != lists.armies[army].units) recorder.play(list);
    }
}

} // namespace

void editControllers(QWidget* parent, Game& game) {
    auto* form = new Form(
        parent, Form::tr("Who decides"),
        Form::tr("The program rolls and chooses for those that you hand over, and leaves you the "
                 "battles. The style also guides “Let them choose” and the forecast."));
    QStringList styles;
    for (std::size_t style = 0; style < namesOf(PlayStyle{}).size(); ++style)
        styles << ControllerWords::labelOf(static_cast<PlayStyle>(style));
    auto* grid = new QGridLayout;
    grid->setColumnStretch(3, 1);
    std::vector<std::function<Controller()>> chosen;
    for (const Controller& controller : game.campaign().now().controllers()) {
        const QString name = Words(game.scenario()).of(controller.faction);
        QComboBox* control = choiceBox({Form::tr("You"), Form::tr("The program")},
                                       static_cast<int>(controller.control));
        QComboBox* style = choiceBox(styles, static_cast<int>(controller.style));
        QLabel* help = plainLabel(ControllerWords::helpOn(controller.style), Tone::Soft);
        control->setAccessibleName(Form::tr("Who plays %1").arg(name));
        style->setAccessibleName(Form::tr("Style of %1").arg(name));
        QObject::connect(style, &QComboBox::currentIndexChanged, help, [help](int index) {
            help->setText(ControllerWords::helpOn(static_cast<PlayStyle>(index)));
        });
        QLabel* label = plainLabel(name);
        label->setMinimumWidth(150);
        for (int column = 0;
             QWidget * widget : std::array<QWidget*, 4>{label, control, style, help})
            grid->addWidget(widget, static_cast<int>(chosen.size()), column++);
        chosen.emplace_back([=] {
            return Controller{controller.faction, static_cast<PlayStyle>(style->currentIndex()),
                              static_cast<Control>(control->currentIndex())};
        });
    }
    form->body()->addWidget(scrolling(columnOf({grid, Stretch()})), 1);
    form->addKeepButton([&game, chosen] {
        game.document().act([&](Recorder& recorder) {
            for (const auto& each : chosen)
                if (const Controller controller = each();
                    controller != recorder.now().controllers()[controller.faction])
                    recorder.play(controller);
        });
    });
    form->resize(880, 400);
    form->open();
}

void editArmyLists(QWidget* parent, Game& game) {
    const Words words(game.scenario());
    const ArmyLists lists = game.campaign().now().armyLists();
    auto* form =
        new Form(parent, Form::tr("Army lists and players"),
                 Form::tr("A list counts from the next battle. A side's players command its armies "
                          "in turn, and those not in a battle take turns to raid."));
    QStringList troops;
    QStringList armies;
    for (const Troop& troop : game.scenario().troops)
        troops << (troop.cavalry ? words.fill(troop.cavalry == Cavalry::Light
                                                  ? Form::tr("%1 (light cavalry)")
                                                  : Form::tr("%1 (heavy cavalry)"),
                                              troop.name)
                                 : Words::of(troop.name));
    for (const ArmyId army : lists.armies.ids())
        armies << words.fill("%1\n%2", army, game.scenario()[army].faction);
    auto* grid = new NumberGrid(Form::tr("Units in each army"), troops, armies);
    for (const ArmyId army : lists.armies.ids())
        for (const auto& [troop, units] : lists.armies[army].units)
            grid->setNumber(indexOf(troop), indexOf(army), units);
    std::vector<std::pair<QLineEdit*, NamePlayers>> players;
    for (const FactionId side : lists.players.ids()) {
        QStringList names;
        for (const std::string& name : lists.players[side]) names << Words::of(name);
        QLineEdit* field = form->addField(words.fill(Form::tr("Players of %1"), side),
                                          new QLineEdit(names.join(", ")));
        field->setPlaceholderText(Form::tr("optional: names with commas between"));
        players.emplace_back(field, playersIn(side, *field));
    }
    form->body()->addWidget(grid, 1);
    form->addKeepButton([=, &game] {
        game.document().act([&](Recorder& recorder) {
            keepLists(recorder, *grid, lists);
            for (const auto& [field, before] : players)
                if (const NamePlayers named = playersIn(before.side, *field);
                    named.names != before.names)
                    recorder.play(named);
        });
    });
    form->resize(1120, 640);
    form->open();
}

} // namespace albilande
