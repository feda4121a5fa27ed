#pragma once

#include <stdexcept>

namespace albilande {

/// Something was refused and nothing has changed. The message is for the player.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace albilande
