#pragma once

#include "publish/book_pages.h"
#include "publish/illustrator.h"

#include <span>

namespace albilande {

/// Whether two blocks are photos that go side by side, since either would leave half a line empty.
bool shareARow(const Block& one, const Block& next, Illustrator& art);

/// Pictures side by side at one height, for a page so tall. It refers to all that it is given.
BookFigure figureOfRow(std::span<const Block> row, Illustrator& art, const BookType& type,
                       double page);

} // namespace albilande
