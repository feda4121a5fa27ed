// Changing bytes nearly always breaks the syntax, so most changes to JSON are made to its values.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <random>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

namespace {

using Json = nlohmann::json;

void gather(Json& value, std::multimap<std::string, Json*>& byKey, const std::string& key) {
    byKey.emplace(key, &value);
    if (!value.is_structured()) return;
    for (const auto& child : value.items())
        gather(child.value(), byKey, value.is_object() ? child.key() : key + '*');
}

void mutate(Json& document, std::minstd_rand& random) {
    std::multimap<std::string, Json*> byKey;
    gather(document, byKey, "");
    const auto anyOf = [&](const auto& first, const auto& last) {
        return std::next(first, static_cast<std::ptrdiff_t>(random()) % std::distance(first, last));
    };
    const auto& [key, value] = *anyOf(byKey.begin(), byKey.end());
    const auto [first, last] = byKey.equal_range(key);
    const Json oddities = Json::parse(
        R"([null, "", [], {}, true, false, -1, 0, 1, 2, 7, 2000, 1000000, 2147483647, -2147483648, 1e9, 1e-9])");
    if (random() % 2 == 0)
        *value = Json(*anyOf(first, last)->second); // which is likely to be valid, but wrong
    else if (!value->is_structured() || value->empty())
        *value = *anyOf(oddities.begin(), oddities.end());
    else if (value->is_array() && random() % 2 == 0)
        value->push_back(Json(value->front()));
    else
        value->erase(anyOf(value->begin(), value->end()));
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    Json document = Json::parse(std::string_view(data, size), nullptr, false);
    if (!document.is_structured() || random() % 8 == 0) return LLVMFuzzerMutate(data, size, room);
    mutate(document, random);
    return document.dump().copy(data, room);
}
