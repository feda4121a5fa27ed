#include "core/agreement.h"

#include <gtest/gtest.h>

namespace albilande {

namespace {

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
        {"Whose side is %1 on?", "Whose side are %1 on?"},
        {"Will %1 use its fleet?", "Will %1 use their fleet?"},
        {"%1's army is here", "%1' army is here"},
        {"“%1 has won”. Its end is near", "“%1 have won”. Its end is near"}};
    for (const auto& [singular, plural] : cases)
        EXPECT_EQ(withPlural(singular, "%1", "Royalists"), plural);
    EXPECT_EQ(withPlural("%1's army", "%1", "The French"), "%1's army");
}

TEST(Agreement, ANameThatIsNoSubjectChangesNothing) {
    for (const std::string_view pattern :
         {"The army of %1 is late, and loses its way.", "%2 attacks %1", "The winner is %1.",
          "A win brings %1 spoils", "%1 took guns and horses", "%1: its guns", "%10 wins", "%1",
          ""})
        EXPECT_EQ(withPlural(pattern, "%1", "Royalists"), pattern);
}

} // namespace

} // namespace albilande
