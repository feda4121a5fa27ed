#pragma once

#include "storage/scenario_file.h"
#include "tests/support/script.h"
#include "text/log_line.h"
#include "text/story/story.h"

#include <QFile>

namespace albilande {

inline QString sampleScenario(const QString& rulebook) {
    return ALBILANDE_SOURCE_DIR "/tests/scenarios/" + rulebook + ".json";
}

inline Script sampleWar(const QString& rulebook) {
    return Script({}, loadScenario(sampleScenario(rulebook)));
}

/// Red and Blue, each with a host, on the five positions from Ashby to Elton.
inline Script warUnder(const QString& rules) {
    QFile file(sampleScenario("ladder"));
    file.open(QIODevice::ReadOnly);
    Json scenario = Json::parse(file.readAll().toStdString());
    scenario["rules"] = {R"(rulebook "Test")"};
    for (const QString& line : rules.split('\n')) scenario["rules"].push_back(line.toStdString());
    return Script({}, scenarioFrom(scenario));
}

/// The side chronicle, as a line for each fact.
inline std::string newsIn(const Campaign& campaign) {
    QStringList lines;
    for (const Entry& entry : campaign.annals().entries) {
        if (entry.struck || !isTold(*entry.fact)) continue;
        const LogLine logLine =
            logLineFor(Words(campaign.scenario()), campaign.annals(), *entry.fact);
        lines << logLine.headline + (logLine.detail.isEmpty() ? "" : " (" + logLine.detail + ')');
    }
    return lines.join('\n').toStdString();
}

inline std::string storyIn(const Campaign& campaign) {
    QStringList paragraphs;
    const Story story = storyOf(campaign, chaptersOf(campaign));
    for (const ToldTurn& turn : story.turns)
        for (const Episode& episode : turn.episodes) paragraphs << episode.text;
    for (const Episode& episode : story.summingUp) paragraphs << episode.text;
    paragraphs.removeAll({});
    return paragraphs.join('\n').toStdString();
}

} // namespace albilande
