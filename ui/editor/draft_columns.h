#pragma once

#include "rulebook/rulebook.h"
#include "ui/editor/draft_table.h"

#include <QCoreApplication>

// How a value in a draft is shown as text, and typed back in.
namespace albilande {

using Path = Json::json_pointer;
using Choices = DraftColumn::Choices;

QString textOf(const Json& value);
/// Null for no text. Throws Error if it is not a whole number.
Json numberFrom(const Json& draft, const QString& typed);
Json valueAt(const Json& entry, const Path& path);
/// A null takes the key away.
void put(Json& entry, const Path& path, const Json& value);

template <NamedEnum E>
std::function<Choices(const Json&)> valuesOf(bool optional = false) {
    return [optional](const Json&) {
        Choices choices;
        if (optional) choices.emplace_back("", Json());
        for (const std::string_view name : namesOf(E{}))
            choices.emplace_back(QString::fromUtf8(name), name);
        return choices;
    };
}

std::function<Choices(const Json&)> entriesOf(const std::string& list, bool optional = false);
/// Throws Error if the text is none of them.
Json chosenFrom(const Choices& choices, const QString& text);

/// Adds an entry that has only an id and a name.
std::function<void(Json&, const std::string&)> adding(const std::string& list,
                                                      const std::string& nameKey = "name");

/// Makes the columns of one list.
class Columns {
    Q_DECLARE_TR_FUNCTIONS(Columns)

public:
    explicit Columns(std::string list) : m_list(std::move(list)) {}

    DraftColumn text(const QString& title, const std::string& key, int width = 180) const;
    DraftColumn number(const QString& title, const Path& path) const;
    DraftColumn choice(const QString& title, const Path& path,
                       const std::function<Choices(const Json&)>& choices) const;
    DraftColumn flag(const QString& title, const Path& path) const;
    /// What each entry begins with, of all that the rulebook declares for its kind.
    void addAttributes(std::vector<DraftColumn>& columns, const Rulebook& rulebook,
                       Kind kind) const;

    template <NamedEnum E>
    void addWeights(std::vector<DraftColumn>& columns) const {
        columns.push_back(number(tr("Weight"), Path("/weight")));
        for (const std::string_view name : namesOf(E{}))
            columns.push_back(
                number(QString::fromUtf8(name), Path("/weights") / std::string(name)));
    }

private:
    DraftColumn of(const QString& title, const Path& path,
                   const std::function<Json(const Json&, const QString&)>& parse, int width) const;

    std::string m_list;
};

} // namespace albilande
