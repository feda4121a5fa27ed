#include "maker/map_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "maker/importing/geojson.h"
#include "maker/importing/svg.h"
#include "storage/files.h"
#include "text/cut_text.h"

#include <QRegularExpression>
#include <map>
#include <set>

namespace albilande {

namespace {

double likelihoodOfName(const std::string& key, const std::vector<MapFile::Feature>& features) {
    static const QRegularExpression kWordlike(
        R"(\A[^\d_|/]*(\p{Ll}\p{L}|\p{Lo}|\p{Lu}{4})[^_|/]*\z)");
    static const QRegularExpression kNameKey("name|nm$|^nom|^gen$|navn|naam|title|label",
                                             QRegularExpression::CaseInsensitiveOption);
    std::set<Json> distinct;
    double wordlike = 0;
    for (const MapFile::Feature& feature : features) {
        const Json value = feature.properties.value(key, Json());
        if (!value.is_null()) distinct.insert(value);
        if (value.is_string() && value.get_ref<const std::string&>().size() < 60
            && QString::fromStdString(value).contains(kWordlike))
            ++wordlike;
    }
    const auto count = static_cast<double>(features.size());
    if (distinct.size() < 2) return 0;
    const double bonus = (QString::fromStdString(key).contains(kNameKey) ? 0.5 : 0)
                         + (lowered(key) == "name" ? 0.5 : 0);
    return (0.1 + wordlike / count)
               * (std::sqrt(static_cast<double>(distinct.size()) / count) + bonus)
           - static_cast<double>(key.size()) / 1e4;
}

/// The kinds of file that people take for maps, by how they begin.
void refuseOtherFile(const QByteArray& start) {
    const auto begins = [&](std::initializer_list<const char*> marks) {
        return std::ranges::any_of(marks, [&](const char* mark) { return start.startsWith(mark); });
    };
    if (begins({"\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF", "II*", "MM", "BM"}))
        throw Error(Say::tr("is a picture, with no outlines in it; trace it instead"));
    if (begins({"PK\x03\x04", "\x1F\x8B"}))
        throw Error(Say::tr("is a compressed file; unpack it, and give its map as GeoJSON or SVG"));
    if (start.startsWith(QByteArrayView("\0\0\x27\x0A", 4)))
        throw Error(Say::tr("is a shapefile; export it as GeoJSON"));
    if (begins({"%PDF"}))
        throw Error(Say::tr("is a PDF; save its map as SVG, or as a picture to trace"));
}

/// The first character that is not a space, a byte order mark or half of a wide character.
char firstCharacterOf(const QByteArray& start) {
    const auto* const first =
        std::ranges::find_if(start, [](char each) { return each > ' ' && each < 127; });
    return first == start.end() ? ' ' : *first;
}

} // namespace

std::string MapFile::nameOf(const Feature& feature, const std::string& property) {
    static const QRegularExpression kControl(R"(\p{Cc})");
    const Json value = feature.properties.value(property, Json());
    if (value.is_number()) return QString::number(value.get<double>(), 'g', 15).toStdString();
    return value.is_string() ? cutTo(QString::fromStdString(value)
                                         .normalized(QString::NormalizationForm_C)
                                         .replace(kControl, " ")
                                         .simplified(),
                                     48)
                                   .toStdString()
                             : "";
}

std::vector<std::string> MapFile::nameProperties() const {
    constexpr std::size_t kMostKeys = 300;
    std::map<std::string, double> scores;
    for (const Feature& feature : features)
        for (const auto& [key, value] : feature.properties.items())
            if ((value.is_string() || value.is_number()) && !scores.contains(key)
                && scores.size() < kMostKeys)
                scores[key] = likelihoodOfName(key, features);
    if (kind == Kind::Cells) scores["province"] = kEndless;
    if (kind == Kind::Drawing && scores.contains("name") && scores["name"] > 0)
        scores["name"] = kEndless;
    std::vector<std::string> keys;
    std::ranges::copy(scores | std::views::keys, std::back_inserter(keys));
    std::ranges::stable_sort(keys, std::greater(),
                             [&](const std::string& key) { return scores[key]; });
    return keys;
}

MapFile parseMapFile(const QByteArray& bytes) {
    const QByteArray start = bytes.left(4096);
    refuseOtherFile(start);
    if (start.contains("[continents]") || start.contains("[countries]"))
        throw Error(Say::tr("is a list of countries with no outlines; trace its picture instead"));
    const char first = firstCharacterOf(start);
    if (!bytes.isEmpty() && !QByteArray("<{[/").contains(first))
        throw Error(Say::tr("is not a map that can be read; use GeoJSON or SVG"));
    MapFile map = first == '<' ? parseSvg(bytes) : parseGeoJson(bytes);
    if (map.features.empty())
        throw Error(Say::tr("has no areas in it: only closed outlines can be regions"));
    return map;
}

MapFile readMapFile(const QString& path) {
    return namingFile(path, [&] { return parseMapFile(readFile(path, limits::kFileBytes)); });
}

void refuseTooManyPoints() {
    throw Error(Say::tr("has more than the limit of %1 points; simplify its outlines first",
                        MapFile::kMostPoints));
}

} // namespace albilande
