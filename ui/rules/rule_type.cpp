#include "ui/rules/rule_type.h"

#include "render/fonts.h"
#include "ui/theme/theme.h"

namespace albilande {

QTextCharFormat typeIn(const QFont& font, const QColor& colour) {
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

QTextCharFormat typeOfSpan(rulebook::Span::Look look, int size, bool isHeading) {
    using enum rulebook::Span::Look;
    const Theme& theme = Theme::current();
    const QFont font = isHeading ? bodyFont(size + 2, QFont::Bold) : bodyFont(size);
    switch (look) {
    case Keyword: return typeIn(font, theme.accent);
    case Quoted: return typeIn(italicFont(size + 3), blend(theme.map.seaInk, theme.text, 0.4));
    case Comment: return typeIn(italicFont(size + 2), theme.soft);
    case Option:
    case Number: return typeIn(bodyFont(font.pixelSize(), QFont::Bold), theme.text);
    case Name:
    case Sign: break;
    }
    return typeIn(font, theme.text);
}

} // namespace albilande
