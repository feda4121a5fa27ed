#include "ui/your_game/your_game.h"

#include "ui/your_game/game_page.h"
#include "ui/your_game/kept_game.h"

namespace albilande {

namespace {

/// `take` is given what the player keeps, unless they were asked before and have changed nothing.
GamePage* gamePageFor(QWidget* parent, const std::shared_ptr<const Scenario>& scenario,
                      const Outfit& outfit, const std::function<void(const Outfit&)>& take) {
    auto* page = new GamePage(parent, scenario, outfit);
    const bool isFirst = !wasAskedForGame();
    page->addKeepButton([page, scenario, take, isFirst, before = page->outfit()] {
        const Outfit changed = page->outfit();
        if (changed != before && take) take(changed);
        if (changed != before || isFirst) keepOutfit(*scenario, changed);
    });
    if (isFirst) page->setDismissal(GamePage::tr("Skip this"));
    noteAskedForGame();
    return page;
}

Outfit outfitIn(const Game& game) {
    const BattleBook& book = game.campaign().now().book();
    return {book.game(), book.collection()};
}

} // namespace

void editYourGame(QWidget* parent, Game& game) {
    const auto& scenario = game.campaign().sharedScenario();
    GamePage* page = gamePageFor(parent, scenario, outfitIn(game), [&game](const Outfit& changed) {
        const std::vector<BookCommand> commands = commandsBetween(outfitIn(game), changed);
        game.document().act([&](Recorder& recorder) {
            for (const BookCommand& command : commands) recorder.play(command);
        });
    });
    if (const Outfit kept = keptOutfit(*scenario);
        kept.game != PlayersGame() && kept.game != outfitIn(game).game)
        page->addAside(new Button(
            GamePage::tr("Use my usual game"),
            [page, kept] { page->setGame(kept.game, kept.collection.scale); },
            Button::Look::Quiet));
    page->open();
}

void askOnceForYourGame(QWidget* parent, Game& game) {
    if (!wasAskedForGame() && !game.campaign().now().book().hasGame()) editYourGame(parent, game);
}

void editKeptGame(QWidget* parent, const std::shared_ptr<const Scenario>& scenario,
                  const std::function<void()>& then) {
    GamePage* page = gamePageFor(parent, scenario, keptOutfit(*scenario), {});
    QObject::connect(page, &QDialog::finished, parent, then);
    page->open();
}

} // namespace albilande
