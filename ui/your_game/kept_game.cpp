#include "ui/your_game/kept_game.h"

#include "campaign/game_line.h"
#include "core/limits.h"
#include "ui/theme/theme.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

namespace albilande {

namespace {

constexpr auto kAskedKey = "your_game/asked";
constexpr auto kGameKey = "your_game/game";
constexpr auto kScaleKey = "your_game/scale";
constexpr auto kBoxesKey = "your_game/boxes";

QString settingOf(const SetGame& game) {
    return QString::fromStdString(jsonOf(game).dump());
}

/// A setting that cannot be read says nothing, since it must not stop a campaign from beginning.
SetGame gameInSetting(const QString& setting) {
    const Json json = Json::parse(setting.toStdString(), nullptr, false);
    try {
        return readGame(JsonCursor(json));
    } catch (const Error&) {
        return {};
    }
}

/// The latest first.
std::vector<FiguresByArm> keptBoxes() {
    std::vector<FiguresByArm> boxes;
    for (const QString& setting : settings().value(kBoxesKey).toStringList())
        if (const auto figures = gameInSetting(setting).figures) boxes.push_back(*figures);
    return boxes;
}

bool haveSameArms(const FiguresByArm& one, const FiguresByArm& other) {
    return std::ranges::equal(one | std::views::keys, other | std::views::keys);
}

/// It speaks for four in five of the troop types, and they can use three quarters of it.
bool boxSuits(const FiguresByArm& box, const Scenario& scenario, const FiguresByArm& arms) {
    const auto known = std::ranges::count_if(
        scenario.troops, [&](const Troop& troop) { return box.contains(troop.kind); });
    int owned = 0;
    int usable = 0;
    for (const auto& [arm, units] : box) {
        owned += units;
        if (arms.contains(arm)) usable += units;
    }
    return 5 * static_cast<std::size_t>(known) >= 4 * scenario.troops.size()
           && 4 * usable >= 3 * owned;
}

std::vector<Stock> keptStock(const Scenario& scenario) {
    const FiguresByArm arms = figuresByArm(scenario, {});
    const std::vector<FiguresByArm> boxes = keptBoxes();
    auto box = std::ranges::find_if(
        boxes, [&](const FiguresByArm& each) { return haveSameArms(each, arms); });
    if (box == boxes.end())
        box = std::ranges::find_if(
            boxes, [&](const FiguresByArm& each) { return boxSuits(each, scenario, arms); });
    std::vector<Stock> stock;
    if (box == boxes.end()) return stock;
    for (const auto& [arm, units] : *box)
        if (units > 0 && arms.contains(arm)) stock.push_back({.units = units, .kind = arm});
    return stock;
}

} // namespace

bool wasAskedForGame() {
    return settings().value(kAskedKey).toBool();
}

void noteAskedForGame() {
    settings().setValue(kAskedKey, true);
}

Outfit keptOutfit(const Scenario& scenario) {
    const SetGame kept = gameInSetting(settings().value(kGameKey).toString());
    const PlayersGame usual;
    Outfit outfit{{kept.units.value_or(usual.units), kept.hits.value_or(usual.hits),
                   kept.table.value_or(usual.table), kept.grid.value_or(usual.grid),
                   kept.columns.value_or(usual.columns), !kept.morale.value_or(true),
                   !kept.missions.value_or(true)},
                  {.stock = keptStock(scenario)}};
    if (const int scale = settings().value(kScaleKey).toInt();
        outfit.game.units == 0 && scale >= Collection::kSmallestScale
        && scale <= Collection::kLargestScale)
        outfit.collection.scale = scale;
    return outfit;
}

void keepOutfit(const Scenario& scenario, const Outfit& outfit) {
    const PlayersGame& game = outfit.game;
    FiguresByArm box = figuresByArm(scenario, outfit.collection);
    for (int& units : box | std::views::values) units = std::min(units, limits::kUnitsOnTheTable);
    QStringList boxes{settingOf({.figures = box})};
    for (const FiguresByArm& other : keptBoxes())
        if (!haveSameArms(other, box)) boxes << settingOf({.figures = other});
    QSettings kept = settings();
    kept.setValue(kGameKey, settingOf({game.units, game.hits, game.table, game.grid, game.columns,
                                       !game.noMorale, !game.plain}));
    kept.setValue(kScaleKey, outfit.collection.scale);
    kept.setValue(kBoxesKey, boxes);
}

} // namespace albilande
