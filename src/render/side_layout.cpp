#include "render/side_layout.h"

#include <ranges>

namespace albilande {
namespace {

double heightOf(const Scenario& scenario, const SideCard& card) {
    return kSideArmsHeight + kSideLineHeight * static_cast<double>(card.lines.size())
           + kSideArmyHeight * static_cast<double>(card.armies.size())
           + heightOfMuster(troopsOf(scenario, card)) + 6;
}

} // namespace

QStringList troopsOf(const Scenario& scenario, const SideCard& card) {
    QStringList troops;
    if (!card.armies.empty()) return troops;
    for (const MusterLine& line :
         scenario[card.faction].muster.full | std::views::take(kMostTroopLines))
        troops << QString::fromStdString(scenario[line.troop].name);
    return troops;
}

double heightOfMuster(const QStringList& troops) {
    return troops.empty()
               ? 0
               : std::max(124.0, 14 + kSideTroopHeight * static_cast<double>(troops.size()));
}

SidesLayout layoutFor(const Scenario& scenario, const SideCardList& major,
                      const SideCardList& minor, std::size_t battles, QSizeF room) {
    double height = 0;
    for (const SideCard* card : major) height = std::max(height, heightOf(scenario, *card));
    const auto withColumns = [&](int across) {
        const CardRows cards{
            {kSideWidth + kSideGap, height + kSideGap}, static_cast<int>(major.size()), across};
        const double width = std::max(cards.width(), 2 * kPastBattleSize.width());
        return SidesLayout{cards,
                           {kMinorSize, static_cast<int>(minor.size()),
                            static_cast<int>(width / kMinorSize.width())},
                           {kPastBattleSize, static_cast<int>(battles), std::clamp(across, 2, 3)}};
    };
    SidesLayout best = withColumns(1);
    for (int across = 2; across <= std::ssize(major); ++across) {
        // Rows are as even as they can be: two and two, and never three and one.
        const auto rows = (std::ssize(major) + across - 1) / across;
        if (rows * (across - 1) < std::ssize(major)
            && withColumns(across).scaleIn(room) >= best.scaleIn(room))
            best = withColumns(across);
    }
    return best;
}

} // namespace albilande
