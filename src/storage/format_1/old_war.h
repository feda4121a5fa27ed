#pragma once

#include "core/codec.h"
#include "core/terms.h"
#include "rulebook/rulebook.h"

#include <memory>

namespace albilande::format_1 {

/// Follows a war of release 1.0 from step to step, and says how each step changed today's form of
/// its state. It only copies what was recorded, and runs no rule.
class OldWar {
public:
    OldWar(const OldWar&) = delete;
    OldWar& operator=(const OldWar&) = delete;
    virtual ~OldWar() = default;

    const Scenario& scenario() const { return *m_scenario; }
    virtual void revise(std::shared_ptr<const Scenario> revised) {
        m_scenario = std::move(revised);
    }

    /// An old fact of the step whose changes come next.
    virtual void note(const JsonCursor&) {}
    /// Replaces a step's patch. Throws Error if it makes no sense.
    void upgrade(Json& changes);

protected:
    explicit OldWar(std::shared_ptr<const Scenario> scenario)
        : m_scenario(std::move(scenario)), m_rules(m_scenario->rulebook) {}

    /// Called with the patch, which is then applied to the old state but for what has been moved.
    virtual void keep(Json& old, Json& changes) = 0;
    /// Called once the old state is up to date, to `refresh` whatever the patch has touched.
    virtual void derive(const Json& old, Json& changes) = 0;

    static void move(Json& old, Json& changes, std::initializer_list<const char*> keys);
    static bool touches(const Json& old, std::initializer_list<const char*> keys);
    /// Adds to the changes whatever turns some top-level members into their new values.
    static void refresh(Json& members, Json fresh, Json& changes);

    const Rulebook& rules() const { return *m_rules; }
    JsonCursor state() const { return JsonCursor(m_state); }
    /// Empty if it has none.
    std::string topic() const;
    bool ranOutOfTime() const;

private:
    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Rulebook> m_rules;
    Json m_state = Json::object();
    Json m_ending = Json::object();
    bool m_begun = false;
};

std::unique_ptr<OldWar> warOfShires(const std::shared_ptr<const Scenario>& scenario);
std::unique_ptr<OldWar> warOnRoads(const std::shared_ptr<const Scenario>& scenario);

/// Of the war, from 1.
int yearIn(const Scenario& scenario, const JsonCursor& date);
Outcome outcomeIn(const Scenario& scenario, const JsonCursor& at);

} // namespace albilande::format_1
