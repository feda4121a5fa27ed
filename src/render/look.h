#pragma once

#include "core/flag.h"
#include "core/scenario.h"
#include "render/map_style.h"

#include <QFont>
#include <map>

namespace albilande {

/// How a scenario's map, tables and markers are drawn. Each is a file in data/looks.
struct Look {
    enum class Script : std::uint8_t { Roman, Capitals, SmallCapitals, Plain };
    enum class Cartouche : std::uint8_t {
        Plaque,
        Tablet,
        Scroll,
        Oval,
        Panel,
        Readout,
        Clay,
        Bamboo
    };
    enum class Compass : std::uint8_t { Rose, Star, Needle, Reticle, SunDisc };
    enum class Frame : std::uint8_t { None, Rule, Degrees, Blocks, Key, Teeth, Corners, Wedges };
    enum class Grid : std::uint8_t { None, Squares, Hexagons };
    enum class SeaMark : std::uint8_t { RhumbLines, Waves, Stars };
    enum class Creature : std::uint8_t { Serpent, Galley, Cog, Ship };
    enum class Towns : std::uint8_t {
        Houses,
        Temples,
        MudBrick,
        Castles,
        Blocks,
        Domes,
        Halls,
        Pavilions
    };
    enum class Trees : std::uint8_t { Oaks, Palms, Fungi };
    enum class Arms : std::uint8_t { Shield, RoundShield, Flag, Banner, Badge };
    enum class Piece : std::uint8_t { Soldiers, Tank, Walker };

    struct Soldier {
        enum class Hat : std::uint8_t {
            Shako,
            Bicorne,
            Tricorne,
            Plumed,
            Morion,
            Kettle,
            Helm,
            Crest,
            Cone,
            Horned,
            Pointed,
            Bonnet,
            Hood
        };
        enum class Dress : std::uint8_t { Crossbelts, Sash, Breastplate, Surcoat, Tunic, Robe };
        enum class Weapon : std::uint8_t { None, Spear, Pike, Musket, Axe };
        enum class Shield : std::uint8_t { None, Round, Kite, Tall };

        Hat hat{};
        Dress dress{};
        Weapon weapon{};
        Shield shield{};
        Folk folk{};
    };

    std::string name{};
    MapStyle day{};
    MapStyle night{};
    Script script{};
    Cartouche cartouche{};
    Compass compass{};
    Frame frame{};
    Grid grid{};
    std::vector<SeaMark> sea{};
    std::vector<Creature> creatures{};
    Towns towns{};
    Trees trees{};
    QColor foliage{}; ///< of woods on the table
    QColor crops{};
    Arms arms{};
    std::map<std::string, Emblem> marks{}; ///< what stands for a place's mark, by its name
    std::map<Terrain, QColor> cloth{};     ///< translucent, over the paper
    Piece piece{};
    std::array<Soldier, 2> soldiers{};                ///< the first carries the flag
    std::map<Folk, std::array<Soldier, 2>> figures{}; ///< for a faction that has its own

    bool has(SeaMark mark) const { return std::ranges::count(sea, mark) > 0; }
    /// For names and titles, about as large to the eye as `headingFont` of this size.
    QFont font(double size) const;
    /// For the lesser words that go with them.
    QFont lesserFont(double size) const;
};

/// Read when it is first wanted, on any thread. No name means the usual one. Throws Error.
const Look& lookNamed(const std::string& name);
inline const Look& lookOf(const Scenario& scenario) {
    return lookNamed(scenario.look);
}

} // namespace albilande
