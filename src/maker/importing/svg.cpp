#include "maker/importing/svg.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "maker/importing/svg_path.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtMath>
#include <map>
#include <span>

namespace albilande {

namespace {

/// An id as a name; nothing if it is only what a drawing program counts its shapes by.
QString nameFromSvgId(QString id) {
    static const QRegularExpression kCounted(
        R"(\A(path|rect(angle)?|poly(gon|line)|circle|ellipse|shape|vector|use|g|group|layer|svg|XMLID)[-_ \d]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression kEscape("_x([0-9A-F]{2,4})_");
    static const QRegularExpression kCopy(R"(_\d+_\z)");
    id.truncate(200);
    if (id.contains(kCounted)) return {};
    id.remove(kCopy);
    for (auto match = kEscape.match(id); match.hasMatch(); match = kEscape.match(id))
        id.replace(match.capturedStart(), match.capturedLength(),
                   QChar(match.captured(1).toUShort(nullptr, 16)));
    return id.replace('_', ' ');
}

/// From its style, or else its attribute of that name.
QString svgStyleOf(const QXmlStreamAttributes& attributes, const QString& property) {
    for (const QStringView rule : attributes.value("style").split(u';'))
        if (const qsizetype colon = rule.indexOf(u':');
            colon > 0 && rule.first(colon).trimmed() == property)
            return rule.sliced(colon + 1).trimmed().toString();
    return attributes.value(property).trimmed().toString();
}

std::vector<Line> linesOfSvgElement(QStringView tag, const QXmlStreamAttributes& attributes) {
    const auto length = [&](const char* name) { return lengthOfSvg(attributes.value(name)); };
    if (tag == u"path") return linesOfSvgPath(attributes.value("d"));
    if (tag == u"polygon" || tag == u"polyline")
        return linesOfSvgPath("M" + attributes.value("points").toString()
                              + (tag == u"polygon" ? "z" : ""));
    if (tag == u"rect" && !attributes.value("width").contains(u'%')) {
        const Point low{length("x"), length("y")};
        const Point high = low + Point{length("width"), length("height")};
        return {Line{low, {high.x, low.y}, high, {low.x, high.y}, low}};
    }
    if (tag != u"circle" && tag != u"ellipse") return {};
    Line ring;
    for (int step = 0; step <= 36; ++step) {
        const Point way = heading(qDegreesToRadians(10.0 * (step % 36)));
        ring.push_back({length("cx") + way.x * length(tag == u"circle" ? "r" : "rx"),
                        length("cy") + way.y * length(tag == u"circle" ? "r" : "ry")});
    }
    return {ring};
}

/// A ring inside another is a hole in it.
Shape nestedRings(std::vector<Line> rings) {
    constexpr std::size_t kMostHosts = 50;
    std::vector<std::pair<double, Line*>> largestFirst;
    largestFirst.reserve(rings.size());
    for (Line& ring : rings) largestFirst.emplace_back(areaOf(ring), &ring);
    std::ranges::sort(largestFirst, std::greater());
    Shape shape;
    std::vector<std::pair<Bounds, Shape>> hosts;
    for (const auto& entry : largestFirst) {
        if (entry.first == 0) break;
        Line& ring = *entry.second;
        const Bounds bounds = boundsOf(ring);
        const auto host = std::ranges::find_if(hosts, [&](const auto& each) {
            return each.first.contains(bounds.low) && each.first.contains(bounds.high)
                   && contains(each.second, between(ring.front(), bounds.centre(), 0.01));
        });
        if (host != hosts.end()) {
            shape[static_cast<std::size_t>(host - hosts.begin())].push_back(std::move(ring));
            continue;
        }
        if (hosts.size() < kMostHosts) hosts.emplace_back(bounds, Shape{Polygon{ring}});
        shape.emplace_back().push_back(std::move(ring));
    }
    return shape;
}

class SvgReader {
public:
    explicit SvgReader(const QByteArray& bytes) : m_xml(bytes) {}

    std::vector<MapFile::Feature> read() {
        if (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"kml") throw Error(Say::tr("is KML; export it as GeoJSON"));
            if (m_xml.name() != u"svg")
                throw Error(Say::tr("is not a map that can be read; use GeoJSON or SVG"));
            readElement({});
        }
        if (m_xml.hasError())
            throw Error(Say::tr("is a damaged SVG, at line %1: %2", m_xml.lineNumber(),
                                m_xml.errorString()));
        return std::move(m_features);
    }

private:
    /// What an element has from those round it.
    struct Setting {
        QTransform transform;
        bool shown = true;
        bool filled = true;
        std::size_t depth = 0;
    };

    Setting settingWithin(Setting setting, const QXmlStreamAttributes& attributes) const {
        static const QStringList kUnseen{"defs",    "clipPath", "mask",    "marker",
                                         "pattern", "symbol",   "metadata"};
        if (++setting.depth > limits::kJsonDepth)
            throw Error(Say::tr("is nested deeper than the limit of %1", limits::kJsonDepth));
        setting.transform = transformOfSvg(attributes.value("transform")) * setting.transform;
        if (kUnseen.contains(m_xml.name()) || svgStyleOf(attributes, "display") == "none")
            setting.shown = false;
        if (const QString fill = svgStyleOf(attributes, "fill"); !fill.isEmpty())
            setting.filled = fill != "none";
        return setting;
    }

    /// A copy of an earlier shape has that shape's lines.
    std::vector<Line> linesHere(const QXmlStreamAttributes& attributes) {
        std::vector<Line> lines = linesOfSvgElement(m_xml.name(), attributes);
        if (m_xml.name() == u"use") {
            const QStringView link =
                attributes.value(attributes.hasAttribute("href") ? "href" : "xlink:href");
            lines = m_shapes[link.toString()];
            transform(lines, QTransform::fromTranslate(lengthOfSvg(attributes.value("x")),
                                                       lengthOfSvg(attributes.value("y"))));
        }
        for (const Line& line : lines) m_points += line.size();
        if (m_points > MapFile::kMostPoints) refuseTooManyPoints();
        if (!lines.empty() && attributes.hasAttribute("id"))
            transform(m_shapes["#" + attributes.value("id").toString()] = lines,
                      transformOfSvg(attributes.value("transform")));
        return lines;
    }

    static void transform(std::vector<Line>& lines, const QTransform& by) {
        for (Line& line : lines)
            for (Point& point : line) by.map(point.x, point.y, &point.x, &point.y);
    }

    /// An open line that is not filled is a road or a river.
    void addShape(std::vector<Line> lines, const Setting& setting) {
        transform(lines, setting.transform * QTransform::fromScale(1, -1));
        std::erase_if(lines, [&](const Line& line) {
            const auto isSane = [](Point at) {
                return std::abs(at.x) < 1e12 && std::abs(at.y) < 1e12;
            };
            return line.size() < 3 || !std::ranges::all_of(line, isSane)
                   || (!setting.filled
                       && distance(line.front(), line.back()) > lengthOf(line) / 100);
        });
        for (Line& line : lines)
            if (line.front() != line.back()) line.push_back(line.front());
        if (Shape shape = nestedRings(std::move(lines)); !shape.empty())
            m_features.push_back({Json::object(), std::move(shape)});
    }

    /// Gives the shapes from `first` on whatever they do not say of themselves.
    void describe(std::size_t first, const QXmlStreamAttributes& attributes, const QString& title,
                  bool isGroup) {
        std::map<std::string, QString> said{
            {"id", nameFromSvgId(attributes.value("id").toString())}, {"title", title}};
        for (const QXmlStreamAttribute& each : attributes)
            if (QStringList{"name", "data-name", "title", "label", "aria-label", "class"}.contains(
                    each.name()))
                said[each.name().toString().toStdString()] = each.value().left(200).toString();
        QString name;
        for (const char* key : {"name", "data-name", "title", "label", "aria-label", "id"})
            if (name.isEmpty() && !nameFromSvgId(said[key]).isEmpty()) name = said[key].trimmed();
        const auto shapes = std::span(m_features).subspan(first);
        if (isGroup) said = {{"group", name}};
        // A group of shapes that have names is a layer or a continent, and no name for the rest.
        if (std::ranges::none_of(
                shapes, [](const auto& shape) { return shape.properties.contains("name"); }))
            said["name"] = name;
        for (MapFile::Feature& shape : shapes)
            for (const auto& [key, value] : said)
                if (!value.isEmpty()) shape.properties.emplace(key, value.toStdString());
    }

    void readElement(const Setting& outer) {
        if (++m_elements > 2 * limits::kRows)
            throw Error(Say::tr("has more than the limit of %1 elements", 2 * limits::kRows));
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const Setting setting = settingWithin(outer, attributes);
        const std::size_t first = m_features.size();
        std::vector<Line> lines = linesHere(attributes);
        const bool isGroup = lines.empty();
        if (setting.shown) addShape(std::move(lines), setting);
        QString title;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"title")
                title = m_xml.readElementText(QXmlStreamReader::IncludeChildElements).left(200);
            else
                readElement(setting);
        }
        if (setting.depth > 1 && first < m_features.size())
            describe(first, attributes, title, isGroup);
    }

    QXmlStreamReader m_xml;
    std::vector<MapFile::Feature> m_features;
    std::map<QString, std::vector<Line>> m_shapes;
    std::size_t m_points = 0;
    std::size_t m_elements = 0;
};

/// The sea or the paper behind the map: by its name, or as a plain box round everything else.
bool isBehindTheMap(const MapFile::Feature& feature, const Bounds& all) {
    static const QRegularExpression kBehind(R"(\A(background|bg|frame|ocean|sea|water|lakes?)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(MapFile::nameOf(feature, "name")).contains(kBehind)
           || areaOf(feature.shape.front().front()) > 0.98 * all.width() * all.height();
}

} // namespace

MapFile parseSvg(const QByteArray& bytes) {
    MapFile map{SvgReader(bytes).read(), MapFile::Kind::Drawing};
    Bounds all;
    for (const MapFile::Feature& feature : map.features)
        forEachEdge(feature.shape, [&](Point at, Point) { all.include(at); });
    if (map.features.size() > 2)
        std::erase_if(map.features,
                      [&](const MapFile::Feature& each) { return isBehindTheMap(each, all); });
    return map;
}

} // namespace albilande
