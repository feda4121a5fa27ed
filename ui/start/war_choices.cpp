#include "ui/start/war_choices.h"

#include <QColor>

namespace albilande {

namespace {

void personaliseFaction(Json& faction, const FactionChoice& choice) {
    if (!choice.name.empty()) faction["name"] = choice.name;
    if (choice.colour) faction["colour"] = QColor::fromRgb(*choice.colour).name().toStdString();
    if (choice.pattern) faction["flag"]["pattern"] = nameOf(*choice.pattern);
    if (choice.emblem) faction["flag"]["emblem"] = nameOf(*choice.emblem);
}

} // namespace

void personalise(Json& draft, const WarChoices& choices) {
    if (!choices.title.empty()) draft["title"] = choices.title;
    if (choices.firstYear) draft["calendar"]["first_year"] = *choices.firstYear;
    if (draft.contains("backdrop") && draft["backdrop"].contains("picture"))
        draft["backdrop"]["play_on_picture"] = choices.playOnPicture;

    Json factions = Json::array();
    int sides = 0;
    int minors = 0;
    for (Json& faction : draft["factions"]) {
        const bool isSide = faction["rank"] == "main";
        const auto& chosen = isSide ? choices.sides : choices.minors;
        int& position = isSide ? sides : minors;
        if (const auto found = chosen.find(position++); found != chosen.end())
            personaliseFaction(faction, found->second);
        faction["id"] = freeId(factions, faction["name"]);
        factions.push_back(std::move(faction));
    }
    draft["factions"] = std::move(factions);
}

} // namespace albilande
