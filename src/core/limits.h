#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace albilande::limits {

inline constexpr std::size_t kPlaces = 1000;
inline constexpr std::size_t kFactions = 32;
inline constexpr std::size_t kArmies = 200;
inline constexpr std::size_t kCards = 1000;
inline constexpr std::size_t kTroopTypes = 1000;
inline constexpr int kDiceInARoll = 100;
inline constexpr int kDieSides = 100;
inline constexpr int kUnitsInAList = 200;
inline constexpr int kUnitsOnTheTable = 1000;
inline constexpr std::size_t kRows = 100'000; ///< of a sheet, or features of a map
inline constexpr std::size_t kUnits = 10'000; ///< that a war's armies have ever had
inline constexpr std::size_t kBattlesInATurn = 1000;
inline constexpr int kStepsWithNoQuestion = 100'000;
inline constexpr int kQuestionsInATurn = 20'000;    ///< unattended, as a rulebook can ask for ever
inline constexpr std::size_t kNumbersInAList = 100; ///< of a house rule
inline constexpr int kNumbersOnOffer = 10'000;
inline constexpr int kLargestNumber = 1'000'000'000;
inline constexpr int kTurns = 2000;
inline constexpr std::size_t kScenarioValues = 2'000'000; ///< numbers, texts and lists in all
inline constexpr std::size_t kJsonDepth = 64;
inline constexpr std::int64_t kMegapixels = 100;
inline constexpr std::int64_t kMegabyte = std::int64_t{1024} * 1024;
inline constexpr std::int64_t kFileBytes = 64 * kMegabyte;
inline constexpr std::int64_t kSaveBytes = 512 * kMegabyte;

constexpr int bounded(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -kLargestNumber, kLargestNumber));
}

} // namespace albilande::limits
