#pragma once

#include "core/json_cursor.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace albilande {

/// Whatever the status said then, it still says; it may say more.
inline testing::AssertionResult saysAllOf(const Json& now, const Json& then,
                                          const std::string& at = {}) {
    if (then.is_object() && now.is_object()) {
        for (const auto& [key, value] : then.items()) {
            if (key == "reason" && now.value(key, Json()).is_string()) continue; // now in words
            if (auto said = saysAllOf(now.value(key, Json()), value,
                                      std::string(at).append("/").append(key));
                !said)
                return said;
        }
    } else if (then.is_array() && now.is_array() && then.size() == now.size()) {
        for (std::size_t i = 0; i < then.size(); ++i)
            if (auto said = saysAllOf(now[i], then[i], at + '/' + std::to_string(i)); !said)
                return said;
    } else if (now != then) {
        return testing::AssertionFailure() << at << " is " << now << ", and was " << then;
    }
    return testing::AssertionSuccess();
}

} // namespace albilande
