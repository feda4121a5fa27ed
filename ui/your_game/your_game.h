#pragma once

#include "ui/game.h"

#include <QWidget>

// The ways to the page "Your game". Whatever is kept on it is kept for new campaigns too.
namespace albilande {

void editYourGame(QWidget* parent, Game& game);
/// For a player who comes to a battle and has never been asked.
void askOnceForYourGame(QWidget* parent, Game& game);

/// For a campaign that is yet to begin. `then` is called as the page closes, kept or not.
void editKeptGame(QWidget* parent, const std::shared_ptr<const Scenario>& scenario,
                  const std::function<void()>& then);

} // namespace albilande
