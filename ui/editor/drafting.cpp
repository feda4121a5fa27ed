#include "ui/editor/drafting.h"

#include "core/json_changes.h"
#include "maker/needs.h"

namespace albilande {

Drafting::Drafting(Json draft) : m_json(std::move(draft)) {
    take(inspectScenario(json()));
}

bool Drafting::edit(const std::function<void(Json&)>& change) {
    return type({}, change);
}

bool Drafting::type(const QString& field, const std::function<void(Json&)>& change) {
    Json draft = json();
    Inspection inspection;
    try {
        change(draft);
        if (draft == json()) return true;
        inspection = inspectScenario(draft); // which throws past a limit
        if (!inspection.scenario.rulebook) throw Error(inspection.problems.front());
    } catch (const Error& error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    } catch (const Json::exception&) { // it has met a value that the reader has a problem with
        emit refused(tr("Mend the problems first."));
        return false;
    }
    m_redos.clear();
    if (std::exchange(m_typedField, field) == field && !field.isEmpty()) {
        m_json.merge_patch(Json::from_cbor(m_undos.back()));
        m_undos.pop_back();
    }
    become(std::move(draft), m_undos);
    take(std::move(inspection));
    return true;
}

void Drafting::undo() {
    retrace(m_undos, m_redos);
}

void Drafting::redo() {
    retrace(m_redos, m_undos);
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

void Drafting::become(Json draft, Changes& waysBack) {
    constexpr std::size_t kMostUndos = 200;
    waysBack.push_back(Json::to_cbor(changesBetween(draft, m_json)));
    if (waysBack.size() > kMostUndos) waysBack.pop_front();
    m_json = std::move(draft);
}

void Drafting::retrace(Changes& from, Changes& waysBack) {
    if (from.empty()) return;
    m_typedField.clear();
    Json draft = m_json;
    draft.merge_patch(Json::from_cbor(from.back()));
    from.pop_back();
    become(std::move(draft), waysBack);
    take(inspectScenario(m_json));
}

void Drafting::take(Inspection inspection) {
    m_scenario = std::make_shared<const Scenario>(std::move(inspection.scenario));
    m_problems = std::move(inspection.problems);
    m_isPlayable =
        m_problems.empty() && std::ranges::none_of(lacksIn(*m_scenario), &Lack::stopsPlay);
    if (m_selected && indexOf(*m_selected) >= m_scenario->places.size()) m_selected.reset();
    emit changed();
}

} // namespace albilande
