#include "core/agreement.h"

#include <gtest/gtest.h>

namespace albilande {

namespace {

std::string agreed(std::string_view english, std::string name, Manner manner = {Pronoun::They}) {
    std::string pattern(english);
    agree(pattern, "%1", name, manner);
    return pattern;
}

TEST(Agreement, APluralSubjectTakesPluralVerbsAndPronouns) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"%1 wins the war", "%1 win the war"},
        {"%1 passes its roll for %2", "%1 pass their roll for %2"},
        {"%1 marches, rallies and then dies.", "%1 march, rally and then die."},
        {"If %1 wins, %2 is out.", "If %1 win, %2 is out."},
        {"%1 is no longer tired, and goes home", "%1 are no longer tired, and go home"},
        {"%1 then deploys opposite, and moves first.", "%1 then deploy opposite, and move first."},
        {"%1 holds its ground, and %2 keeps its own", "%1 hold their ground, and %2 keeps its own"},
        {"%2 had word that %1 was coming.", "%2 had word that %1 were coming."},
        {"In %2 %1 was beaten", "In %2 %1 were beaten"},
        {"With its last region gone, %1 bent the knee.",
         "With their last region gone, %1 bent the knee."},
        {"%2 kept to itself, and %1 was glad.", "%2 kept to itself, and %1 were glad."},
        {"Whose side is %1 on?", "Whose side are %1 on?"},
        {"Will %1 use its fleet?", "Will %1 use their fleet?"},
        {"%1's army is here", "%1' army is here"},
        {"“%1 has won”. Its end is near", "“%1 have won”. Its end is near"}};
    for (const auto& [singular, plural] : cases) EXPECT_EQ(agreed(singular, "Royalists"), plural);
    EXPECT_EQ(agreed("%1's army", "The French"), "The %1's army");
}

TEST(Agreement, ANameThatIsNoSubjectChangesNothing) {
    for (const std::string_view pattern :
         {"The army of %1 is late, and loses its way.", "%2 attacks %1", "The winner is %1.",
          "A win brings %1 spoils", "%1 took guns and horses", "%1: its guns", "%10 wins", "%1",
          ""})
        EXPECT_EQ(agreed(pattern, "Royalists"), pattern);
}

TEST(Agreement, APersonIsHeOrShe) {
    EXPECT_EQ(agreed("%1 picks its purchase, and pays for it itself", "Maud", {Pronoun::She}),
              "%1 picks her purchase, and pays for it herself");
    EXPECT_EQ(agreed("With its last city gone, %1 was beaten.", "Eumenes", {Pronoun::He}),
              "With his last city gone, %1 was beaten.");
}

TEST(Agreement, ANameTakesTheInASentenceButNotInALabel) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"%1 marches", "The %1 marches"},
        {"Will %1 march?", "Will the %1 march?"},
        {"It ended. %1 won", "It ended. The %1 won"},
        {"A point for %1", "A point for the %1"},
        {"From %2, %1 came on", "From %2, the %1 came on"},
        {"the %1 camp", "the %1 camp"},
        {"%1: %2", "%1: %2"},
        {"%2 (%1)", "%2 (%1)"},
        {"%1 %2", "%1 %2"}};
    for (const auto& [bare, sentence] : cases)
        EXPECT_EQ(agreed(bare, "Eighth Army", {.takesThe = true}), sentence);
}

TEST(Agreement, ANamesOwnArticleLosesItsCapitalInMidSentence) {
    EXPECT_EQ(agreed("%2 hires %1", "The Exiles"), "%2 hires the %1");
    EXPECT_EQ(agreed("%2 draws “%1”", "The Exiles"), "%2 draws “The %1”");
}

TEST(Agreement, TroopsAreKnownByTheirNames) {
    EXPECT_EQ(mannerOfTroops("Levy of Nippur"), (Manner{Pronoun::It, true}));
    EXPECT_EQ(mannerOfTroops("15th Panzer"), (Manner{Pronoun::It, true}));
    EXPECT_EQ(mannerOfTroops("Second Corps"), (Manner{Pronoun::It, true}));
    EXPECT_EQ(mannerOfTroops("Gristle's Grumblers"), (Manner{Pronoun::They, false}));
    EXPECT_EQ(mannerOfTroops("The Little Sisters of Wrath"), (Manner{Pronoun::They, false}));
    for (const char* bare : {"Wellington's Army", "Ariete", "Prince Rupert", "Antigonus", ""})
        EXPECT_EQ(mannerOfTroops(bare), Manner{}) << bare;
}

} // namespace

} // namespace albilande
