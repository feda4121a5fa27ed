#pragma once

namespace albilande {

class Game;

/// Names the first few, and says where they belong. With none missing it says nothing.
void announceMissingPhotos(Game& game);

} // namespace albilande
