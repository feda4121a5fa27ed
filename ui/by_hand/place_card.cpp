#include "ui/by_hand/place_card.h"

#include "render/shield.h"
#include "ui/by_hand/acts.h"
#include "ui/by_hand/forms.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/popup.h"

#include <QGridLayout>

namespace albilande {

namespace {

class PlaceCard {
    Q_DECLARE_TR_FUNCTIONS(PlaceCard)
};

void playOnTheMap(Game& game, const Ruling& act) {
    game.play([&](Recorder& recorder) { recorder.play(act); });
}

QLayout* holderButtons(Game& game, PlaceId place) {
    constexpr std::size_t kMostNamed = 8;
    const Words words(game.scenario());
    const bool isCrowded = game.scenario().factions.size() > kMostNamed;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (const FactionId faction : game.scenario().factions.ids()) {
        auto* button = new Button(words.of(faction), [&game, place, faction] {
            playOnTheMap(game, giving(game.scenario(), place, faction));
        });
        button->setEmblem(
            [&game, faction](QPainter& painter, const QRectF& box) {
                paintShield(painter, box, game.scenario(), faction);
            },
            isCrowded);
        button->setAccessibleName(words.fill(PlaceCard::tr("Give it to %1"), faction));
        button->setToolTip("<p>" + button->accessibleName().toHtmlEscaped());
        button->setEnabled(game.board().holdings[place].holder != faction);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const auto [row, column] = std::div(grid->count(), isCrowded ? 8 : 2);
        grid->addWidget(button, row, column);
    }
    return grid;
}

Button* bringButton(Game& game, PlaceId place) {
    auto* button = new Button(PlaceCard::tr("Bring an army…"), {});
    QObject::connect(button, &Button::clicked, button, [&game, place, button] {
        popUpUnder(button, [&](QMenu& menu) {
            for (const Combatant& party : partiesIn(game))
                if (party.army)
                    menu.addAction(withoutShortcut(Words(game.scenario()).of(*party.army)), button,
                                   [&game, act = moving(game.scenario(), *party.army, place)] {
                                       playOnTheMap(game, act);
                                   })
                        ->setEnabled(game.board().markers[*party.army].place != place);
        });
    });
    return button;
}

} // namespace

QWidget* placeCard(Game& game, PlaceId place, const std::function<void()>& dismiss) {
    constexpr int kWidth = 340;
    QLabel* title = headingLabel(Words(game.scenario()).of(place), 21);
    auto* nobody = new Button(
        PlaceCard::tr("Leave it to nobody"),
        [&game, place] { playOnTheMap(game, giving(game.scenario(), place, std::nullopt)); },
        Button::Look::Quiet);
    nobody->setEnabled(game.board().holdings[place].holder.has_value());
    QHBoxLayout* head =
        rowOf({title, new Button(PlaceCard::tr("Close"), dismiss, Button::Look::Quiet)});
    head->setStretch(0, 1);
    QHBoxLayout* deeds =
        rowOf({new Button(PlaceCard::tr("Fight for it…"),
                          [&game, place, title] { askForBattle(title, game, place); })},
              2);
    if (!game.scenario().armies.empty()) deeds->addWidget(bringButton(game, place));
    QLabel* give = plainLabel(PlaceCard::tr("Give it to"), Tone::Soft);
    QHBoxLayout* holders = rowOf({give, nobody});
    holders->setStretch(0, 1);
    QVBoxLayout* column = columnOf({head, deeds, holders, holderButtons(game, place)}, 4);
    auto* card = new Panel(column);
    card->setAccessibleName(title->text());
    card->setCursor(Qt::ArrowCursor);
    card->setFixedWidth(kWidth);
    card->setMaximumHeight(column->totalHeightForWidth(kWidth));
    return card;
}

} // namespace albilande
