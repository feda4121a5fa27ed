#include "ui/editor/draft_columns.h"

#include "core/say.h"
#include "core/spelling.h"
#include "maker/needs.h"
#include "rules/attribute_values.h"
#include "text/words.h"

namespace albilande {

Json numberFrom(const QString& typed) {
    if (typed.isEmpty()) return {};
    const auto value = parseInteger(typed.toStdString());
    if (!value) throw Error(Say::tr("%1 is not a whole number", inQuotes(typed.toStdString())));
    return *value;
}

QString textOf(const Json& value) {
    if (value.is_null()) return {};
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

Json valueAt(const Json& entry, const Path& path) {
    return entry.contains(path) ? entry[path] : Json();
}

void put(Json& entry, const Path& path, const Json& value) {
    if (!value.is_null())
        entry[path] = value;
    else if (entry.contains(path))
        entry[path.parent_pointer()].erase(path.back());
}

Choices entriesOf(const Json& draft, const std::string& list, bool optional) {
    Choices choices;
    if (optional) choices.emplace_back("", Json());
    for (const Json& entry : draft[list]) choices.emplace_back(textOf(entry["name"]), entry["id"]);
    return choices;
}

Json chosenFrom(const Choices& choices, const QString& text) {
    std::vector<std::string> labels;
    for (const auto& [label, value] : choices) {
        if (folded(label) == folded(text) || textOf(value) == text) return value;
        labels.push_back(label.toStdString());
    }
    throw Error(Say::tr("%1 is not one of the choices", inQuotes(text.toStdString()))
                + hintFor(text.toStdString(), {labels.begin(), labels.end()}));
}

QString titleOf(const rulebook::Attribute& attribute) {
    return Words::capitalised(Words::of(inWords(attribute.name)));
}

std::string listOf(Kind kind) {
    if (kind == Kind::Faction) return "factions";
    if (kind == Kind::Place) return "places";
    return kind == Kind::Army ? "armies" : "";
}

DraftColumn Columns::of(const QString& title, const Path& path,
                        const std::function<Json(const QString&)>& parse, int width) const {
    return {.title = title,
            .get = [list = m_list,
                    path](const Json& draft,
                          std::size_t row) { return textOf(valueAt(draft[list][row], path)); },
            .set = [list = m_list, path,
                    parse](Json& draft, std::size_t row,
                           const QString& text) { put(draft[list][row], path, parse(text)); },
            .width = width,
            .field = path.back()};
}

DraftColumn Columns::text(const QString& title, const std::string& key, int width) const {
    DraftColumn column = of(
        title, Path() / key, [](const QString& typed) { return Json(typed.toStdString()); }, width);
    column.look = DraftColumn::Look::Prose;
    return column;
}

DraftColumn Columns::number(const QString& title, const Path& path, const QString& usual) const {
    DraftColumn column = of(title, path, numberFrom, 64);
    column.look = DraftColumn::Look::Number;
    column.usual = usual;
    return column;
}

DraftColumn Columns::choice(const QString& title, const Path& path, const Choices& choices,
                            const QString& usual) const {
    DraftColumn column = of(
        title, path,
        [choices](const QString& typed) {
            return typed.isEmpty() ? Json() : chosenFrom(choices, typed);
        },
        140);
    column.get = [list = m_list, path, choices](const Json& draft, std::size_t row) {
        const Json value = valueAt(draft[list][row], path);
        const auto found = std::ranges::find(choices, value, &Choices::value_type::second);
        return found == choices.end() ? textOf(value) : found->first;
    };
    QStringList labels;
    for (const auto& each : choices) labels << each.first;
    column.choices = [labels](const Json&, std::size_t) { return labels; };
    column.usual = usual;
    return column;
}

DraftColumn Columns::tick(const QString& title, const Path& path) const {
    const Choices answers{{tr("yes"), true}, {tr("no"), Json()}, {"yes", true},
                          {"x", true},       {"1", true},        {"0", Json()},
                          {"true", true},    {"false", Json()},  {"", Json()}};
    DraftColumn column =
        of(title, path, [answers](const QString& typed) { return chosenFrom(answers, typed); }, 64);
    column.get = [list = m_list, path](const Json& draft, std::size_t row) {
        const Json value = valueAt(draft[list][row], path);
        return value == true || value == "true" || value == "yes" ? tr("yes") : QString();
    };
    column.choices = [](const Json&, std::size_t) { return QStringList{tr("yes"), tr("no")}; };
    column.look = DraftColumn::Look::Tick;
    return column;
}

std::vector<DraftColumn> Columns::attributes(const Rulebook& rulebook, Kind kind) const {
    using AttributeForm = rulebook::Attribute::Form;
    std::vector<DraftColumn> columns;
    for (const rulebook::Attribute& attribute : settableAttributes(rulebook, kind)) {
        const QString title = titleOf(attribute);
        const Path path = Path("/has") / attribute.name;
        Choices words;
        for (const std::string& word : attribute.words)
            words.emplace_back(Words::of(inWords(word)), word);
        const std::string linked = listOf(attribute.linked);
        if (attribute.form == AttributeForm::Counter)
            columns.push_back(number(title, path, Words::of(attribute.initial)));
        else if (attribute.form == AttributeForm::Mark)
            columns.push_back(tick(title, path));
        else if (attribute.form == AttributeForm::Words)
            columns.push_back(choice(title, path, words,
                                     words.at(static_cast<std::size_t>(attribute.initial)).first));
        else if (!linked.empty())
            columns.push_back(choice(title, path, entriesOf(m_draft, linked, true)));
    }
    return columns;
}

DraftList Columns::list(const QString& title, const QString& help,
                        std::vector<DraftColumn> columns) const {
    const auto add = [key = m_list, named = columns.front().field](Json& draft,
                                                                   const std::string& name) {
        draft[key].push_back({{"id", freeId(draft[key], name)}, {named, name}});
    };
    const auto remove = [key = m_list](Json& draft, const Rows& rows) {
        for (const std::size_t row : rows | std::views::reverse) removeEntry(draft, key, row);
        return QString();
    };
    return {m_list,
            title,
            help,
            std::move(columns),
            add,
            remove,
            m_draft.contains(m_list) ? m_draft[m_list].size() : 0};
}

} // namespace albilande
