#include "storage/result_export.h"

#include "storage/spreadsheet.h"

namespace albilande {

namespace {

Spreadsheet resultsOf(const Campaign& campaign) {
    const Scenario& scenario = campaign.scenario();
    Spreadsheet rows{{"code", "battle", "turn", "region", "attacker", "defender", "winner", "date",
                      "margin", "attacker_losses", "defender_losses", "notes"}};
    for (const BattleRecord& record : campaign.annals().battles) {
        const BattleReady& battle = *record.ready;
        const BattleNotes notes = campaign.notebook().notesOn(battle.code);
        std::string winner = record.fought ? "draw" : "";
        if (const auto side = record.winner()) winner = scenario[*side].name;
        QStringList& row = rows.emplace_back();
        for (const std::string& cell :
             {battle.code, std::to_string(battle.battle), std::to_string(record.turn),
              scenario[battle.place].name, scenario[battle.attacker].name,
              scenario[battle.defender].name, winner})
            row << QString::fromStdString(cell);
        for (const auto text : BattleNotes::kTexts) row << QString::fromStdString(notes.*text);
    }
    return rows;
}

QByteArray resultsJson(const Campaign& campaign) {
    const Spreadsheet rows = resultsOf(campaign);
    auto list = nlohmann::ordered_json::array();
    for (const QStringList& row : rows | std::views::drop(1)) {
        auto& object = list.emplace_back();
        for (qsizetype i = 0; i < row.size(); ++i) {
            const std::string key = rows[0][i].toStdString();
            if (key == "battle" || key == "turn")
                object[key] = row[i].toInt();
            else
                object[key] = row[i].toStdString();
        }
    }
    return QByteArray::fromStdString(list.dump(2) + '\n');
}

} // namespace

QStringList resultsFormats() {
    return {"csv", "json"};
}

QByteArray resultsFile(const Campaign& campaign, const QString& format) {
    return format == "csv" ? csvOf(resultsOf(campaign)) : resultsJson(campaign);
}

} // namespace albilande
