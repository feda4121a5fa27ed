#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

void editJournal(QWidget* parent, Game& game, int turn, const QStringList& newPhotos = {});

} // namespace albilande
