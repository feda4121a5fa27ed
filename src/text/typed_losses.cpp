#include "text/typed_losses.h"

#include <QLocale>
#include <QRegularExpression>

namespace albilande {

QString typedLossesIn(const Campaign& campaign, const BattleRecord& battle, bool attacked) {
    const auto& notes = campaign.notebook().battles;
    const auto found = notes.find(battle.ready->code);
    if (found == notes.end()) return {};
    return QString::fromStdString(attacked ? found->second.attackerLosses
                                           : found->second.defenderLosses)
        .simplified();
}

TypedLosses::TypedLosses(const Statistics& statistics) {
    for (const BattleRecord* battle : statistics.battles)
        for (const bool attacked : {true, false})
            add(typedLossesIn(statistics.campaign, *battle, attacked), sideIn(*battle, attacked),
                std::min(battle->turn, statistics.turns()));
}

void TypedLosses::add(const QString& typed, FactionId side, int turn) {
    static const QRegularExpression kAmount(
        R"(\A([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?: (\p{L}+))?\z)");
    if (typed.isEmpty()) return;
    const QRegularExpressionMatch match = kAmount.match(typed);
    if (!match.hasMatch()) {
        ++m_inWords[side];
        return;
    }
    const QString noun = match.captured(2).toLower();
    Measure& measure = m_measures[noun.endsWith('s') ? noun.chopped(1) : noun];
    if (noun.size() > measure.noun.size()) measure.noun = noun;
    ++measure.entries;
    measure.byTurn[side][turn] += match.captured(1).remove(',').toLongLong();
}

QString TypedLosses::of(FactionId side) const {
    QStringList parts;
    for (const auto& [stem, measure] : m_measures) {
        if (!measure.byTurn.contains(side)) continue;
        qint64 sum = 0;
        for (const auto& [turn, amount] : measure.byTurn.at(side)) sum += amount;
        parts << (QLocale(QLocale::English).toString(sum) + ' ' + measure.noun).trimmed();
    }
    if (const auto others = m_inWords.find(side); others != m_inWords.end())
        parts << (others->second == 1 ? tr("1 battle told in words")
                                      : tr("%1 battles told in words").arg(others->second));
    return parts.join("; ");
}

const TypedLosses::Measure* TypedLosses::commonest() const {
    const auto most = std::ranges::max_element(
        m_measures, {}, [](const auto& each) { return each.second.entries; });
    return most == m_measures.end() ? nullptr : &most->second;
}

} // namespace albilande
