#include "ui/your_game/outfit.h"

#include "text/briefing.h"
#include "text/words.h"

#include <algorithm>
#include <ranges>

namespace albilande {

namespace {

class OutfitWords {
    Q_DECLARE_TR_FUNCTIONS(OutfitWords)
};

template <class Value>
std::optional<Value> ifChanged(const Value& from, const Value& to) {
    return from == to ? std::nullopt : std::optional(to);
}

bool isSameStock(const Collection& one, const Collection& other) {
    return std::ranges::is_permutation(one.stock, other.stock);
}

bool isSharedByArm(const Stock& stock) {
    return stock.kind && !stock.owner;
}

} // namespace

FiguresByArm figuresByArm(const Scenario& scenario, const Collection& collection) {
    FiguresByArm figures;
    for (const Troop& troop : scenario.troops) figures[troop.kind] = 0;
    for (const Stock& stock : collection.stock)
        figures[stock.troop ? scenario[*stock.troop].kind : *stock.kind] += stock.units;
    return figures;
}

std::vector<BookCommand> commandsBetween(const Outfit& from, const Outfit& to) {
    SetGame game{ifChanged(from.game.units, to.game.units),
                 ifChanged(from.game.hits, to.game.hits),
                 ifChanged(from.game.table, to.game.table),
                 ifChanged(from.game.grid, to.game.grid),
                 ifChanged(from.game.columns, to.game.columns),
                 ifChanged(!from.game.noMorale, !to.game.noMorale),
                 ifChanged(!from.game.plain, !to.game.plain)};
    // What the collection comes to by that command alone.
    Collection left = from.collection;
    if (game.units) left.scale = Collection().scale;
    if (!isSameStock(left, to.collection)) {
        game.figures.emplace();
        std::erase_if(left.stock, [](const Stock& stock) { return !stock.troop; });
        for (const Stock& stock : to.collection.stock | std::views::filter(isSharedByArm)) {
            (*game.figures)[*stock.kind] += stock.units;
            left.stock.push_back(stock);
        }
    }
    const bool needsDetail = left.scale != to.collection.scale || !isSameStock(left, to.collection);
    std::vector<BookCommand> commands;
    if (from.game != to.game || (game.figures && !needsDetail)) commands.emplace_back(game);
    if (needsDetail) commands.emplace_back(SetCollection{to.collection});
    return commands;
}

int unitsOwned(const Outfit& outfit) {
    int owned = 0;
    for (const Stock& stock : outfit.collection.stock) owned += stock.units;
    return owned;
}

QString summaryOf(const Outfit& outfit) {
    QString armies = OutfitWords::tr("Armies as rolled");
    if (outfit.game.units > 0)
        armies = OutfitWords::tr("%1 a side").arg(Words::units(outfit.game.units));
    else if (outfit.collection.scale != Collection().scale)
        armies = OutfitWords::tr("%1% of the armies rolled").arg(outfit.collection.scale);
    const int owned = unitsOwned(outfit);
    const QString table = tableSizeOf(outfit.game.table);
    return owned == 0 ? OutfitWords::tr("%1 on %2").arg(armies, table)
                      : OutfitWords::tr("%1 on %2, from a box of %3")
                            .arg(armies, table, Words::units(owned));
}

} // namespace albilande
