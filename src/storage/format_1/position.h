#pragma once

#include "core/json_cursor.h"
#include "rulebook/rulebook.h"

#include <nlohmann/json.hpp>

namespace albilande::format_1 {

/// Where a shipped rulebook stands, as a save has it, built from the outermost rule inwards. Lines
/// are found by what they do, so that a rulebook's text is free to move.
class Position {
public:
    explicit Position(const Rulebook& rulebook) : m_book(rulebook) {}

    // Each of these adds a frame, at a step of the rule or hook of that name.
    Position& calling(std::string_view block, std::string_view rule, int earlierCalls = 0);
    Position& asking(std::string_view block, std::string_view topic);
    Position& fighting(std::string_view block, bool toAFinish = false);

    // And these say more of the latest frame.
    Position& with(const std::string& variable, const std::string& id);
    Position& with(const std::string& variable, int number);
    /// The loop that it is in has taken so many of its members.
    Position& looping(std::size_t taken, Json members = {});
    /// It is the hook of the turn's first battle, which is in hand.
    Position& forTheBattle();
    /// When play goes on, it is left.
    Position& leaving();

    /// The latest roll, which passed if it could.
    Position& rolled(int total = 0);

    /// With a flag that has the question's lead-in fill the other variables.
    void store(Json& state);

private:
    void enter(std::string_view name, const std::function<bool(const rulebook::Step&)>& isIt);

    const Rulebook& m_book;
    rulebook::StepId m_step = 0;
    Json m_frames = Json::array();
    Json m_memory{{"variables", Json::object()}, {"loops", Json::object()}};
};

} // namespace albilande::format_1
