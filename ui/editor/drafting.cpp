#include "ui/editor/drafting.h"

#include "core/limits.h"

namespace albilande {

Drafting::Drafting(Json draft) : m_versions{std::make_shared<const Json>(std::move(draft))} {
    take(inspectScenario(json()));
}

bool Drafting::edit(const std::function<void(Json&)>& change) {
    constexpr std::size_t kMostUndos = 200;
    Json draft = json();
    Inspection inspection;
    try {
        change(draft);
        if (draft == json()) return true;
        inspection = inspectScenario(draft); // which throws past a limit
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
    m_versions.resize(m_cursor + 1);
    m_versions.push_back(std::make_shared<const Json>(std::move(draft)));
    if (m_versions.size() > kMostUndos) m_versions.erase(m_versions.begin());
    m_cursor = m_versions.size() - 1;
    take(std::move(inspection));
    return true;
}

void Drafting::undo() {
    if (!canUndo()) return;
    --m_cursor;
    take(inspectScenario(json()));
}

void Drafting::redo() {
    if (!canRedo()) return;
    ++m_cursor;
    take(inspectScenario(json()));
}

void Drafting::select(std::optional<PlaceId> place) {
    if (std::exchange(m_selected, place) != place) emit selectionChanged();
}

std::string Drafting::newName() {
    for (;;)
        if (std::string name = m_names.place();
            std::ranges::count(scenario().places, name, &Place::name) == 0)
            return name;
}

void Drafting::take(Inspection inspection) {
    m_scenario = std::make_shared<const Scenario>(std::move(inspection.scenario));
    m_problems = std::move(inspection.problems);
    if (m_selected && indexOf(*m_selected) >= m_scenario->places.size()) m_selected.reset();
    emit changed();
}

} // namespace albilande
