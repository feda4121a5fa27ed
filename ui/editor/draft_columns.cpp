#include "ui/editor/draft_columns.h"

#include "core/say.h"
#include "core/spelling.h"
#include "maker/needs.h"
#include "rules/attribute_values.h"
#include "storage/spreadsheet.h"
#include "text/words.h"

namespace albilande {

Json numberFrom(const Json&, const QString& typed) {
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

std::function<Choices(const Json&)> entriesOf(const std::string& list, bool optional) {
    return [list, optional](const Json& draft) {
        Choices choices;
        if (optional) choices.emplace_back("", Json());
        for (const Json& entry : draft[list])
            choices.emplace_back(textOf(entry["name"]), entry["id"]);
        return choices;
    };
}

std::function<void(Json&, const std::string&)> adding(const std::string& list,
                                                      const std::string& nameKey) {
    return [=](Json& draft, const std::string& name) {
        draft[list].push_back({{"id", freeId(draft[list], name)}, {nameKey, name}});
    };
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

DraftColumn Columns::of(const QString& title, const Path& path,
                        const std::function<Json(const Json&, const QString&)>& parse,
                        int width) const {
    return {.title = title,
            .get = [list = m_list,
                    path](const Json& draft,
                          std::size_t row) { return textOf(valueAt(draft[list][row], path)); },
            .set =
                [list = m_list, path, parse](Json& draft, std::size_t row, const QString& text) {
                    put(draft[list][row], path, parse(draft, text));
                },
            .width = width};
}

DraftColumn Columns::text(const QString& title, const std::string& key, int width) const {
    DraftColumn column = of(
        title, Path() / key,
        [](const Json&, const QString& typed) { return Json(typed.toStdString()); }, width);
    column.takesAnyText = true;
    return column;
}

DraftColumn Columns::number(const QString& title, const Path& path) const {
    return of(title, path, numberFrom, 70);
}

DraftColumn Columns::choice(const QString& title, const Path& path,
                            const std::function<Choices(const Json&)>& choices) const {
    DraftColumn column = of(
        title, path,
        [choices](const Json& draft, const QString& typed) {
            return chosenFrom(choices(draft), typed);
        },
        130);
    column.get = [list = m_list, path, choices](const Json& draft, std::size_t row) {
        const Choices all = choices(draft);
        const Json value = valueAt(draft[list][row], path);
        const auto found = std::ranges::find(all, value, &Choices::value_type::second);
        return found == all.end() ? textOf(value) : found->first;
    };
    column.choices = [choices](const Json& draft) {
        QStringList labels;
        for (const auto& each : choices(draft)) labels << each.first;
        return labels;
    };
    return column;
}

DraftColumn Columns::flag(const QString& title, const Path& path) const {
    DraftColumn column = choice(title, path, [](const Json&) {
        return Choices{{"", Json()}, {tr("yes"), true}, {tr("no"), false}};
    });
    column.width = 70;
    return column;
}

void Columns::addAttributes(std::vector<DraftColumn>& columns, const Rulebook& rulebook,
                            Kind kind) const {
    using AttributeForm = rulebook::Attribute::Form;
    static const std::map<Kind, std::string> kLists{
        {Kind::Faction, "factions"}, {Kind::Place, "places"}, {Kind::Army, "armies"}};
    for (const rulebook::Attribute& attribute : settableAttributes(rulebook, kind)) {
        const QString title = Words::capitalised(Words::of(inWords(attribute.name)));
        const Path path = Path("/has") / attribute.name;
        Choices words{{"", Json()}};
        for (const std::string& word : attribute.words)
            words.emplace_back(Words::of(inWords(word)), word);
        if (attribute.form == AttributeForm::Counter)
            columns.push_back(number(title, path));
        else if (attribute.form == AttributeForm::Mark)
            columns.push_back(flag(title, path));
        else if (attribute.form == AttributeForm::Words)
            columns.push_back(choice(title, path, [words](const Json&) { return words; }));
        else if (kLists.contains(attribute.linked))
            columns.push_back(choice(title, path, entriesOf(kLists.at(attribute.linked), true)));
    }
}

} // namespace albilande
