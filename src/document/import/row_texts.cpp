#include "document/import/row_texts.h"

#include "document/import/typed_result.h"

#include <QRegularExpression>

namespace albilande {

namespace {

/// The text that a cell belongs in, if it has one.
std::optional<Column> textFor(Meaning meaning, const BattleReady& battle,
                              std::optional<FactionId> winner) {
    const auto lossesOf = [](bool attacker) {
        return attacker ? Column::AttackerLosses : Column::DefenderLosses;
    };
    switch (meaning.column) {
    case Column::WinnerLosses:
    case Column::LoserLosses:
        if (!winner) return std::nullopt;
        return lossesOf((winner == battle.attackers.front())
                        == (meaning.column == Column::WinnerLosses));
    case Column::Losses: {
        const bool attacked = std::ranges::count(battle.attackers, meaning.faction) > 0;
        const bool defended = std::ranges::count(battle.defenders, meaning.faction) > 0;
        return attacked == defended ? std::nullopt : std::optional(lossesOf(attacked));
    }
    case Column::LostUnits: return std::nullopt;
    case Column::Grade:
    case Column::Winner:
    case Column::Loser: return Column::Margin;
    default: return meaning.column;
    }
}

/// What a winner's cell says of the margin: its aside, or else all of it with no nickname.
QString marginIn(QString cell, const KnownNames& names) {
    static const QRegularExpression kAside(R"(\A([^(]+?)\s*\(([^()]+)\)\z)");
    const TypedResult said = readResult(cell, names);
    if (!said.known) return cell;
    if (const auto aside = kAside.match(cell); aside.captured(1) == said.name)
        return aside.captured(2);
    const std::vector<FactionId> meant = names.factions(said.name);
    if (names.isAlias(said.name) && meant.size() == 1)
        cell.replace(said.name, QString::fromStdString(names.scenario()[meant[0]].name));
    return cell;
}

} // namespace

RowTexts textsOf(const ResultRow& row, const BattleReady& battle, std::optional<FactionId> winner,
                 const KnownNames& names) {
    struct Placed {
        const ResultCell* cell;
        std::optional<Column> text;
    };
    std::vector<Placed> placed;
    for (const ResultCell& cell : row.cells) {
        const Column column = cell.meaning.column;
        if (saysWhichBattle(column)) continue;
        if (saysWhoWon(column))
            if (const TypedResult said = readResult(cell.text, names); said.known && !said.saysMore)
                continue;
        const auto text = textFor(cell.meaning, battle, winner);
        const bool isAbsent =
            column == Column::Losses && !text && (cell.text == u"0" || meansNotYet(cell.text));
        if (!isAbsent) placed.push_back({&cell, text});
    }

    // A score comes before a remark on it.
    std::ranges::stable_partition(
        placed, [](const Placed& each) { return !saysWhoWon(each.cell->meaning.column); });

    RowTexts texts;
    for (const auto& [cell, text] : placed) {
        // The losses of two allies share one text.
        const bool isShared = cell->meaning.column == Column::Losses
                              && std::ranges::count(placed, text, &Placed::text) > 1;
        const bool needsHeading =
            !text || isShared || (cell->needsHeading && !saysWhoWon(cell->meaning.column));
        const auto field =
            std::ranges::find(kTextColumns, text.value_or(Column::Notes)) - kTextColumns.begin();
        const QString words =
            saysWhoWon(cell->meaning.column) ? marginIn(cell->text, names) : cell->text;
        texts.at(static_cast<std::size_t>(field))
            << (needsHeading ? cell->heading + ": " + words : words);
    }
    return texts;
}

} // namespace albilande
