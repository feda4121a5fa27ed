#include "maker/importing/svg_path.h"

#include "maker/map_file.h"

#include <array>
#include <numbers>
#include <optional>

namespace albilande {

namespace {

/// Numbers may run together, as in "1.5.5-2e1".
class SvgScanner {
public:
    explicit SvgScanner(QStringView text) : m_text(text) {}

    char16_t peek() {
        while (here() == ',' || (here() != 0 && here() <= ' ')) ++m_at;
        return here();
    }
    void skip() { ++m_at; }

    std::optional<double> number() {
        peek();
        const qsizetype start = m_at;
        skipSign();
        skipDigits();
        if (here() == '.') {
            skip();
            skipDigits();
        }
        if (const qsizetype mantissa = m_at; here() == 'e' || here() == 'E') {
            skip();
            skipSign();
            if (!skipDigits()) m_at = mantissa;
        }
        bool valid = false;
        const double value = m_text.sliced(start, m_at - start).toDouble(&valid);
        return valid && std::abs(value) <= 1e9 ? std::optional(value) : std::nullopt;
    }

    /// An arc's flags are single digits, which need nothing between them.
    std::optional<double> flag() {
        const char16_t digit = peek();
        if (digit != '0' && digit != '1') return std::nullopt;
        skip();
        return digit - '0';
    }

private:
    char16_t here() const { return m_at < m_text.size() ? m_text[m_at].unicode() : u'\0'; }
    void skipSign() { m_at += here() == '-' || here() == '+' ? 1 : 0; }
    bool skipDigits() {
        const qsizetype start = m_at;
        while (here() >= '0' && here() <= '9') skip();
        return m_at > start;
    }

    QStringView m_text;
    qsizetype m_at = 0;
};

class SvgPen {
public:
    using Numbers = std::array<double, 7>;

    void obey(char command, bool relative, const Numbers& n) {
        const Point origin = relative ? m_at : Point();
        const auto point = [&](std::size_t i) { return origin + Point{n[i], n[i + 1]}; };
        const auto mirrored = [&](char curve, char smooth) {
            return m_last == curve || m_last == smooth ? m_at * 2 - m_control : m_at;
        };
        switch (command) {
        case 'm':
            lines.push_back({m_at = point(0)});
            count();
            break;
        case 'l': lineTo(point(0)); break;
        case 'h': lineTo({origin.x + n[0], m_at.y}); break;
        case 'v': lineTo({m_at.x, origin.y + n[0]}); break;
        case 'c': cubicTo(point(0), point(2), point(4)); break;
        case 's': cubicTo(mirrored('c', 's'), point(0), point(2)); break;
        case 'q': quadraticTo(point(0), point(2)); break;
        case 't': quadraticTo(mirrored('q', 't'), point(0)); break;
        case 'a':
            arcTo({std::abs(n[0]), std::abs(n[1])}, n[2], n[3] != 0, n[4] != 0, point(5));
            break;
        default: lineTo(lines.back().front()); lines.push_back({m_at});
        }
        m_last = command;
    }

    std::vector<Line> lines;

private:
    void count() {
        if (++m_points > MapFile::kMostPoints) refuseTooManyPoints();
    }
    void lineTo(Point to) {
        count();
        lines.back().push_back(m_at = to);
    }

    void cubicTo(Point first, Point second, Point to) {
        const Point from = m_at;
        // The straighter it is, the fewer steps it needs.
        const double bow = distance(first, between(from, to, 1.0 / 3))
                           + distance(second, between(from, to, 2.0 / 3));
        const double steps =
            std::clamp(std::ceil(30 * bow / (distance(from, to) + 1e-9)), 2.0, 10.0);
        for (int step = 1; step < steps; ++step) {
            const double t = step / steps;
            const Point middle = between(first, second, t);
            lineTo(between(between(between(from, first, t), middle, t),
                           between(middle, between(second, to, t), t), t));
        }
        lineTo(to);
        m_control = second;
    }

    void quadraticTo(Point control, Point to) {
        cubicTo(between(m_at, control, 2.0 / 3), between(to, control, 2.0 / 3), to);
        m_control = control;
    }

    /// Worked out where the ellipse is a circle of radius 1, or the least larger one that reaches.
    void arcTo(Point radii, double degrees, bool large, bool clockwise, Point to) {
        const QTransform fromCircle = QTransform().rotate(degrees).scale(radii.x, radii.y);
        const QPointF mapped = fromCircle.inverted().map(QPointF(to.x - m_at.x, to.y - m_at.y));
        const Point chord{mapped.x(), mapped.y()};
        const double half = distance(chord, {}) / 2;
        if (half > 1e-9 && fromCircle.isInvertible()) {
            const double radius = std::max(1.0, half);
            const double aside = std::sqrt(radius * radius - half * half) / (2 * half);
            const Point centre =
                chord * 0.5 + Point{-chord.y, chord.x} * (large == clockwise ? -aside : aside);
            const double lesser = 2 * std::asin(half / radius);
            const double sweep =
                (large ? 2 * std::numbers::pi - lesser : lesser) * (clockwise ? 1 : -1);
            const double steps = std::ceil(std::abs(sweep) * 6);
            const Point from = m_at;
            for (int step = 1; step < steps; ++step) {
                const Point on =
                    centre
                    + heading(std::atan2(-centre.y, -centre.x) + sweep * step / steps) * radius;
                const QPointF offset = fromCircle.map(QPointF(on.x, on.y));
                lineTo(from + Point{offset.x(), offset.y()});
            }
        }
        lineTo(to);
    }

    Point m_at;
    Point m_control;
    char m_last = 0;
    std::size_t m_points = 0;
};

std::optional<SvgPen::Numbers> numbersFor(char command, SvgScanner& scanner) {
    constexpr std::string_view kCommands = "zhvmltsqca";
    constexpr std::array<std::size_t, kCommands.size()> kCounts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const std::size_t index = kCommands.find(command);
    if (index == std::string_view::npos) return std::nullopt;
    SvgPen::Numbers numbers{};
    for (std::size_t i = 0; i < kCounts[index]; ++i) {
        const auto number =
            command == 'a' && (i == 3 || i == 4) ? scanner.flag() : scanner.number();
        if (!number) return std::nullopt;
        numbers[i] = *number;
    }
    return numbers;
}

QTransform svgStep(QStringView name, QStringView arguments) {
    SvgScanner scanner(arguments);
    std::array<double, 6> n{};
    std::size_t count = 0;
    for (auto next = scanner.number(); next && count < n.size(); next = scanner.number())
        n[count++] = *next;
    const double slope = std::tan(n[0] * std::numbers::pi / 180);
    if (name.endsWith(u"matrix")) return {n[0], n[1], n[2], n[3], n[4], n[5]};
    if (name.endsWith(u"translate")) return QTransform::fromTranslate(n[0], n[1]);
    if (name.endsWith(u"scale")) return QTransform::fromScale(n[0], count > 1 ? n[1] : n[0]);
    if (name.endsWith(u"rotate"))
        return QTransform().translate(n[1], n[2]).rotate(n[0]).translate(-n[1], -n[2]);
    if (name.endsWith(u"skewX")) return QTransform().shear(slope, 0);
    return name.endsWith(u"skewY") ? QTransform().shear(0, slope) : QTransform();
}

} // namespace

std::vector<Line> linesOfSvgPath(QStringView data) {
    SvgScanner scanner(data);
    SvgPen pen;
    char command = 0;
    bool relative = false;
    while (scanner.peek() != 0) {
        if (const QChar next(scanner.peek()); next.isLetter()) {
            command = next.toLower().toLatin1();
            relative = next.isLower();
            scanner.skip();
        } else if (command == 'z') {
            break;
        } else if (command == 'm') {
            command = 'l';
        }
        const auto numbers = numbersFor(command, scanner);
        if (!numbers || (pen.lines.empty() && command != 'm')) break;
        pen.obey(command, relative, *numbers);
    }
    return std::move(pen.lines);
}

QTransform transformOfSvg(QStringView list) {
    QTransform all;
    for (const QStringView step : list.split(u')'))
        if (const qsizetype bracket = step.indexOf(u'('); bracket > 0)
            all = svgStep(step.first(bracket).trimmed(), step.sliced(bracket + 1)) * all;
    return all;
}

double lengthOfSvg(QStringView text) {
    return SvgScanner(text).number().value_or(0);
}

} // namespace albilande
