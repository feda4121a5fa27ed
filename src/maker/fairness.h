#pragma once

#include "maker/dealer.h"

#include <stop_token>

namespace albilande {

/// Deals until the forecast gives the sides an even chance, or else takes the fairest that it
/// found. It counts its work and not its time, so every machine finds the same.
/// Throws ForecastStopped.
Scenario fairestDeal(Dealer& dealer, const std::stop_token& stop);

} // namespace albilande
