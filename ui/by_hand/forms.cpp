#include "ui/by_hand/forms.h"

#include "campaign/play_line.h"
#include "core/die_faces.h"
#include "rules/additions.h"
#include "rules/free_roll.h"
#include "ui/by_hand/acts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QLineEdit>
#include <algorithm>

namespace albilande {

namespace {

class HandForms {
    Q_DECLARE_TR_FUNCTIONS(HandForms)
};

/// By name, and then `none` if it has any words.
template <Identifier Id>
QComboBox* boxOfThings(const Scenario& scenario, std::vector<Id> things, const QString& none = {}) {
    const Words words(scenario);
    std::ranges::sort(things, {}, [&](Id thing) { return words.of(thing); });
    QComboBox* box = choiceBox({});
    for (const Id thing : things) box->addItem(words.of(thing), thingOf(thing));
    if (!none.isEmpty()) box->addItem(none, kNone);
    box->setCurrentIndex(0);
    return box;
}

template <Identifier Id>
std::optional<Id> thingInBox(const QComboBox* box) {
    return idOf<Id>(box->currentData().toInt());
}

/// Keeps one box at what another's choice has now.
void keepInStep(QComboBox* leader, QComboBox* follower, const std::function<int()>& thing) {
    const auto follow = [=] { follower->setCurrentIndex(follower->findData(thing())); };
    QObject::connect(leader, &QComboBox::currentIndexChanged, follower, follow);
    follow();
}

QString placeHeading(const Game& game) {
    return Words::capitalised(Words(game.scenario()).placeNoun());
}

} // namespace

void askToMove(QWidget* parent, Game& game) {
    const Scenario& scenario = game.scenario();
    auto* form = new Form(parent, HandForms::tr("Move an army"),
                          HandForms::tr("It can go anywhere. You can also drag it on the map."));
    QComboBox* army =
        form->addField(HandForms::tr("Army"), boxOfThings(scenario, scenario.armies.idList()));
    QComboBox* place =
        form->addField(HandForms::tr("To"), boxOfThings(scenario, scenario.places.idList(),
                                                        HandForms::tr("Off the map")));
    keepInStep(army, place, [&game, army] {
        return thingOf(game.board().markers[*thingInBox<ArmyId>(army)].place);
    });
    form->addButton(HandForms::tr("Move"), [&game, army, place] {
        const ArmyId chosen = *thingInBox<ArmyId>(army);
        if (const auto to = thingInBox<PlaceId>(place); to != game.board().markers[chosen].place)
            playByHand(game, {moving(game.scenario(), chosen, to)});
    });
    form->open();
}

void askToGive(QWidget* parent, Game& game) {
    const Scenario& scenario = game.scenario();
    auto* form = new Form(
        parent,
        Words(scenario).fill(HandForms::tr("Who holds which %1"), Words(scenario).placeNoun()),
        HandForms::tr("It changes hands with no battle. You can also click it on the map."));
    QComboBox* place =
        form->addField(placeHeading(game), boxOfThings(scenario, scenario.places.idList()));
    QComboBox* holder =
        form->addField(HandForms::tr("Goes to"),
                       boxOfThings(scenario, scenario.factions.idList(), HandForms::tr("Nobody")));
    keepInStep(place, holder, [&game, place] {
        return thingOf(game.board().holdings[*thingInBox<PlaceId>(place)].holder);
    });
    form->addButton(HandForms::tr("Give"), [&game, place, holder] {
        const PlaceId chosen = *thingInBox<PlaceId>(place);
        if (const auto to = thingInBox<FactionId>(holder);
            to != game.board().holdings[chosen].holder)
            playByHand(game, {giving(game.scenario(), chosen, to)});
    });
    form->open();
}

void askForBattle(QWidget* parent, Game& game, std::optional<PlaceId> place) {
    const Words words(game.scenario());
    const std::vector<Combatant> parties = partiesIn(game);
    const Meeting likely =
        likelyMeeting(game, place).value_or(Meeting{parties.front(), parties.back(), place});
    QStringList names;
    for (const Combatant& party : parties)
        names << (party.army ? words.fill(HandForms::tr("%1 (%2)"), *party.army, party.faction)
                             : words.fill(HandForms::tr("%1, with a fresh muster"), party.faction));
    auto* form = new Form(
        parent, HandForms::tr("Start a battle"),
        HandForms::tr("You get its briefing, fight it on your table, and then go on by hand."));
    QComboBox* attacker = form->addField(HandForms::tr("Attacker"),
                                         choiceBox(names, positionIn(parties, likely.attacker)));
    QComboBox* defender = form->addField(HandForms::tr("Defender"),
                                         choiceBox(names, positionIn(parties, likely.defender)));
    QComboBox* field = nullptr;
    if (!game.scenario().places.empty()) {
        field = form->addField(placeHeading(game),
                               boxOfThings(game.scenario(), game.scenario().places.idList(),
                                           HandForms::tr("Wherever the defender is")));
        field->setCurrentIndex(field->findData(thingOf(place)));
    }
    form->addButton(HandForms::tr("To battle"), [=, &game] {
        const Meeting meeting{at(parties, attacker->currentIndex()),
                              at(parties, defender->currentIndex()),
                              field ? thingInBox<PlaceId>(field) : std::nullopt};
        playByHand(game, {meeting.ruling(game.scenario())});
    });
    form->open();
}

void askToRoll(QWidget* parent, Game& game) {
    auto* form = new Form(parent, HandForms::tr("Roll any dice"),
                          HandForms::tr("A roll that you give a purpose goes into the story."));
    QLineEdit* dice = form->addField(HandForms::tr("Dice"),
                                     new QLineEdit(settings().value("dice", "2d6").toString()));
    dice->setPlaceholderText(HandForms::tr("such as 3d6+1"));
    dice->selectAll();
    QLineEdit* purpose = form->addField(HandForms::tr("For"), new QLineEdit);
    purpose->setPlaceholderText(HandForms::tr("anything, or nothing"));
    QLineEdit* faces = form->addField(HandForms::tr("Your own dice"), new QLineEdit);
    faces->setPlaceholderText(HandForms::tr("leave it empty, and the program rolls"));
    QHBoxLayout* usual = rowOf({}, 4);
    for (const QString common : {"d3", "d6", "2d6", "3d6", "d10", "d20", "d66", "d100"})
        usual->addWidget(new Button(common, [dice, common] { dice->setText(common); }));
    form->fields()->insertRow(1, QString(), usual);
    form->addButton(HandForms::tr("Roll"), [=, &game] {
        FreeRoll roll{parseRoll(dice->text().toStdString())};
        if (!faces->text().trimmed().isEmpty())
            roll.faces = asRead(roll.dice.dice, parseFaces(faces->text().toStdString()));
        if (!purpose->text().trimmed().isEmpty())
            roll.purpose = quotable(purpose->text().toStdString());
        playByHand(game, {roll.ruling()});
        settings().setValue("dice", dice->text());
    });
    form->open();
}

void askYesOrNo(QWidget* parent, Game& game) {
    auto* form = new Form(parent, HandForms::tr("Ask the dice"),
                          HandForms::tr("On a d6, 4 or more is yes, and a 1 or a 6 goes further. "
                                        "The question and its answer go into the story."));
    QLineEdit* question = form->addField(HandForms::tr("Question"), new QLineEdit);
    question->setPlaceholderText(HandForms::tr("such as: Does the town open its gates?"));
    QLineEdit* face = form->addField(HandForms::tr("Your own die"), new QLineEdit);
    face->setPlaceholderText(HandForms::tr("leave it empty, and the program rolls"));
    form->addButton(HandForms::tr("Ask"), [=, &game] {
        if (question->text().trimmed().isEmpty())
            throw Error(HandForms::tr("Type a question first.").toStdString());
        YesOrNo asked{quotable(question->text().toStdString())};
        if (!face->text().trimmed().isEmpty()) asked.faces = parseFaces(face->text().toStdString());
        if (asked.faces.size() > 1)
            throw Error(HandForms::tr("One die answers the question.").toStdString());
        playByHand(game, {asked.ruling()});
    });
    form->open();
}

void askToEndTheWar(QWidget* parent, Game& game) {
    const Words words(game.scenario());
    auto* form = new Form(parent, HandForms::tr("End the war"),
                          HandForms::tr("Your own rules say who has won. You can undo this."));
    QComboBox* winner = form->addField(HandForms::tr("Winner"), choiceBox({}));
    std::vector<Score> scores = game.campaign().now().scores();
    std::ranges::stable_sort(scores, std::greater(), &Score::score);
    for (const Score& each : scores)
        winner->addItem(words.fill(HandForms::tr("%1 (%2)"), each.side, words.score(each.score)),
                        Words::of(game.scenario()[each.side].id));
    winner->addItem(HandForms::tr("Nobody: it is a draw"), "draw");
    winner->setCurrentIndex(0);
    form->addButton(HandForms::tr("End the war"), [&game, winner] {
        playByHand(game, {Ruling{"end", {winner->currentData().toString().toStdString()}}});
    });
    form->open();
}

} // namespace albilande
