#pragma once

#include "rulebook/compile.h"

#include <QTextCharFormat>

namespace albilande {

QTextCharFormat typeIn(const QFont& font, const QColor& colour);
/// How a rulebook's words are set, where plain ones are `size` pixels high.
QTextCharFormat typeOfSpan(rulebook::Span::Look look, int size, bool isHeading);

} // namespace albilande
