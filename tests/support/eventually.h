#pragma once

#include <QTest>

namespace albilande {

/// Runs the event loop until it is so. The limit is only for a hang: a busy machine must pass.
[[nodiscard]] bool eventually(const auto& isSo) {
    return QTest::qWaitFor(isSo, 120'000);
}

} // namespace albilande
