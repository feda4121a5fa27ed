#pragma once

#include "core/enum_names.h"

#include <cstdint>

namespace albilande {

/// The armies face each other across its depth.
struct TableSize {
    static constexpr int kShortest = 10;
    static constexpr int kLongest = 1000;

    int width = 72;
    int depth = 48;
    bool metric = false; ///< centimetres rather than inches
    friend bool operator==(const TableSize&, const TableSize&) = default;

    double inches(int length) const { return metric ? length / 2.54 : length; }

    static void fields(auto& self, auto&& field) {
        field("width", self.width);
        field("depth", self.depth);
        field("metric", self.metric);
    }
};

enum class Grid : std::uint8_t { None, Square, Hex };
constexpr auto namesOf(Grid) {
    return names("none", "square", "hex");
}

/// The game that the player plays on their table.
struct PlayersGame {
    static constexpr int kMostUnits = 200;
    static constexpr int kMostHits = 30;
    static constexpr int kFewestColumns = 4;
    static constexpr int kMostColumns = 40;

    int units = 0; ///< in the larger army; 0 for as many as are rolled
    int hits = 4;  ///< the boxes to tick for each unit
    TableSize table{};
    Grid grid = Grid::None;
    int columns = 12;      ///< of the grid, across the table's width
    bool noMorale = false; ///< their rules have no morale tests
    bool plain = false;    ///< no missions are dealt
    friend bool operator==(const PlayersGame&, const PlayersGame&) = default;

    static void fields(auto& self, auto&& field) {
        field("units", self.units);
        field("hits", self.hits);
        field("table", self.table);
        field("grid", self.grid);
        field("columns", self.columns);
        field("no_morale", self.noMorale);
        field("plain", self.plain);
    }
};

/// Throws Error, naming whatever is out of range.
void checkGame(const PlayersGame& game);

} // namespace albilande
