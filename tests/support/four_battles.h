#pragma once

#include "document/document.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace albilande {

/// The campaign that the files in tests/sheets go with. Crivenshire won at Whiffy, and
/// Tuttinghammeshire at Lumoxshire and Hampage-on-Fosse. Battle 4 waits: Crivenshire attacks
/// Lumoxshire again.
class FourBattles : public testing::Test {
protected:
    FourBattles() { startAgain(); }

    static QString sheet(const QString& name) {
        return ALBILANDE_SOURCE_DIR "/tests/sheets/" + name;
    }

    /// As on another computer, which has exported nothing.
    void startAgain() {
        const Campaign saved = readCampaign(sheet("four_battles.albilande"));
        Origin origin = saved.origin();
        origin.identity = Campaign::begin(origin.scenario).origin().identity;
        war = folder.path(QString::fromStdString(origin.identity) + ".albilande");
        Document::create(war, Campaign(origin, saved.history(), saved.notebook()))->flush();
    }

    Ran importFile(const QString& path, const QStringList& options = {}) const {
        return runCli(QStringList{"import", war, path} + options);
    }
    Ran import(const QByteArray& text, const QStringList& options = {}) const {
        return importFile(folder.write("sheet.csv", text), options);
    }
    QByteArray exported(const QString& format) const {
        runCli({"export", war, folder.path("out." + format), "--what", "results", "--force"});
        return folder.read("out." + format);
    }

    /// The winner's id, "draw" or "waits".
    std::string resultOf(int battle) const {
        const Campaign campaign = readCampaign(war);
        const BattleRecord& record = *campaign.annals().battle(battle);
        if (!record.fought) return "waits";
        return record.winner() ? campaign.scenario()[*record.winner()].id : "draw";
    }
    BattleNotes notes(int battle) const {
        const Campaign campaign = readCampaign(war);
        return campaign.notebook().notesOn(campaign.annals().battle(battle)->ready->code);
    }
    /// As in the window.
    void type(int battle, const BattleNotes& typed) const {
        const auto document = Document::open(war);
        const std::string code = document->campaign().annals().battle(battle)->ready->code;
        document->annotate([&](Notebook& notebook) { notebook.setNotes(code, typed); });
        document->flush();
    }

    Folder folder;
    QString war;
};

} // namespace albilande
