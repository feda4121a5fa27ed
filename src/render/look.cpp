#include "render/look.h"

#include "core/json_cursor.h"
#include "render/fonts.h"
#include "storage/files.h"
#include "storage/json_text.h"

#include <mutex>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr const char* kUsualLook = "albilande";

/// With whatever it leaves unsaid taken from the look that it is like.
Json lookFile(const std::string& name) {
    Json own = parseJson(
        readFile(QString::fromStdString(":/data/looks/" + name + ".json"), limits::kFileBytes));
    if (name == kUsualLook) return own;
    Json whole = lookFile(own.value("like", kUsualLook));
    whole.update(own, true);
    return whole;
}

/// The value whose place in its enum is that of the word among `words`.
template <class E, std::size_t N>
E choiceAmong(const JsonCursor& at, const std::array<std::string_view, N>& words) {
    const auto found = std::ranges::find(words, at.text());
    if (found == words.end()) at.fail(at.text() + " is not known here");
    return static_cast<E>(found - words.begin());
}

template <class E>
void choose(E& value, const JsonCursor& at, auto... words) {
    value = choiceAmong<E>(at, names(words...));
}

QColor colourAt(const JsonCursor& at) {
    const QColor colour(at.text().c_str());
    if (!colour.isValid()) at.fail(at.text() + " is not a colour");
    return colour;
}

MapStyle paletteAt(const JsonCursor& at, bool night, const Look& look) {
    return {.sea = colourAt(at["sea"]),
            .shallows = colourAt(at["shallows"]),
            .seaInk = colourAt(at["sea_ink"]),
            .paper = colourAt(at["paper"]),
            .land = colourAt(at["land"]),
            .desert = colourAt(at["desert"]),
            .ink = colourAt(at["ink"]),
            .text = colourAt(at["text"]),
            .halo = colourAt(at["halo"]),
            .target = colourAt(at["target"]),
            .selected = colourAt(at["selected"]),
            .night = night,
            .look = &look};
}

Look::Soldier soldierAt(const JsonCursor& at, Folk folk) {
    Look::Soldier soldier{.folk = folk};
    choose(soldier.hat, at["hat"], "shako", "bicorne", "tricorne", "plumed", "morion", "kettle",
           "helm", "crest", "cone", "horned", "pointed", "bonnet", "hood");
    choose(soldier.dress, at["dress"], "crossbelts", "sash", "breastplate", "surcoat", "tunic",
           "robe");
    if (const auto weapon = at.find("weapon"))
        choose(soldier.weapon, *weapon, "none", "spear", "pike", "musket", "axe");
    if (const auto shield = at.find("shield"))
        choose(soldier.shield, *shield, "none", "round", "kite", "tall");
    return soldier;
}

std::array<Look::Soldier, 2> soldiersAt(const JsonCursor& at, Folk folk) {
    const std::vector<JsonCursor> both = at.items();
    return {soldierAt(both.at(0), folk), soldierAt(both.at(1), folk)};
}

void fillLook(Look& look, const JsonCursor& at) {
    look.day = paletteAt(at["day"], false, look);
    look.night = paletteAt(at["night"], true, look);
    choose(look.script, at["lettering"], "roman", "capitals", "small capitals", "plain");
    choose(look.cartouche, at["cartouche"], "plaque", "tablet", "scroll", "oval", "panel",
           "readout", "clay", "bamboo");
    choose(look.compass, at["compass"], "rose", "star", "needle", "reticle", "sun disc");
    choose(look.frame, at["frame"], "none", "rule", "degrees", "blocks", "key", "teeth", "corners",
           "wedges");
    choose(look.grid, at["grid"], "none", "squares", "hexagons");
    for (const JsonCursor& mark : at["sea"].items())
        choose(look.sea.emplace_back(), mark, "rhumb lines", "waves", "stars");
    for (const JsonCursor& creature : at["creatures"].items())
        choose(look.creatures.emplace_back(), creature, "serpent", "galley", "cog", "ship");
    choose(look.towns, at["towns"], "houses", "temples", "mud brick", "castles", "blocks", "domes",
           "halls", "pavilions");
    choose(look.trees, at["trees"], "oaks", "palms", "fungi");
    look.foliage = colourAt(at["foliage"]);
    look.crops = colourAt(at["crops"]);
    choose(look.arms, at["arms"], "shield", "round shield", "flag", "banner", "badge");
    for (const auto& [mark, emblem] : at["marks"].members())
        look.marks[std::string(mark)] = choiceAmong<Emblem>(emblem, namesOf(Emblem{}));
    for (const std::string_view terrain : namesOf(Terrain{}))
        look.cloth[*named<Terrain>(terrain)] =
            colourAt(at["cloth"].find(terrain).value_or(at["cloth"]["usual"]));
    choose(look.piece, at["marker"], "soldiers", "tank", "walker");
    look.soldiers = soldiersAt(at["soldiers"], Folk::Men);
    for (const std::string_view name : namesOf(Folk{})) {
        const Folk folk = *named<Folk>(name);
        look.figures[folk] = soldiersAt(at["figures"][name], folk);
    }
}

} // namespace

QFont Look::font(double size) const {
    if (script == Script::Roman) return headingFont(size);
    if (script == Script::SmallCapitals) {
        QFont mixed = headingFont(1.07 * size);
        mixed.setCapitalization(QFont::SmallCaps);
        return mixed;
    }
    QFont capitals =
        script == Script::Plain ? bodyFont(0.8 * size, QFont::Bold) : headingFont(0.9 * size);
    capitals.setCapitalization(QFont::AllUppercase);
    return capitals;
}

QFont Look::lesserFont(double size) const {
    return script == Script::Plain ? bodyFont(0.82 * size) : italicFont(size);
}

const Look& lookNamed(const std::string& name) {
    if (name.empty()) return lookNamed(kUsualLook);
    static std::mutex guard;
    static std::map<std::string, std::unique_ptr<Look>> known;
    const std::scoped_lock lock(guard);
    std::unique_ptr<Look>& kept = known[name];
    if (!kept) {
        auto look = std::make_unique<Look>();
        look->name = name;
        const Json file = lookFile(name);
        fillLook(*look, JsonCursor(file));
        kept = std::move(look);
    }
    return *kept;
}

} // namespace albilande
