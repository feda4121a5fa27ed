#pragma once

#include "rulebook/rulebook.h"
#include "ui/editor/draft_list.h"

#include <QCoreApplication>

// How a value in a draft is shown as text, and typed back in.
namespace albilande {

using Path = Json::json_pointer;
using Choices = std::vector<std::pair<QString, Json>>;

QString textOf(const Json& value);
/// Null for no text. Throws Error if it is not a whole number.
Json numberFrom(const QString& typed);
Json valueAt(const Json& entry, const Path& path);
/// A null takes the key away.
void put(Json& entry, const Path& path, const Json& value);

/// With an empty choice first, if it is `optional`.
template <NamedEnum E>
Choices valuesOf(bool optional = false) {
    Choices choices;
    if (optional) choices.emplace_back("", Json());
    for (const std::string_view name : namesOf(E{}))
        choices.emplace_back(QString::fromUtf8(name), name);
    return choices;
}

Choices entriesOf(const Json& draft, const std::string& list, bool optional = false);
/// Throws Error if the text is none of them.
Json chosenFrom(const Choices& choices, const QString& text);
QString titleOf(const rulebook::Attribute& attribute);
/// The key of the list that holds things of this kind; empty for units.
std::string listOf(Kind kind);

/// Makes the columns of one list, and the list.
class Columns {
    Q_DECLARE_TR_FUNCTIONS(Columns)

public:
    Columns(const Json& draft, std::string list) : m_draft(draft), m_list(std::move(list)) {}

    DraftColumn text(const QString& title, const std::string& key, int width = 200) const;
    DraftColumn number(const QString& title, const Path& path, const QString& usual = {}) const;
    DraftColumn choice(const QString& title, const Path& path, const Choices& choices,
                       const QString& usual = {}) const;
    DraftColumn tick(const QString& title, const Path& path) const;
    /// What each entry begins with, of all that the rulebook declares for its kind.
    std::vector<DraftColumn> attributes(const Rulebook& rulebook, Kind kind) const;

    template <NamedEnum E>
    void addWeights(std::vector<DraftColumn>& columns) const {
        columns.push_back(number(tr("Weight"), Path("/weight"), "1"));
        for (const std::string_view name : namesOf(E{}))
            columns.push_back(number(QString::fromUtf8(name).replace(' ', '\n'),
                                     Path("/weights") / std::string(name)));
    }

    /// Its rows are added with only an id and the first column, and removed with all that names
    /// them.
    DraftList list(const QString& title, const QString& help,
                   std::vector<DraftColumn> columns) const;

private:
    DraftColumn of(const QString& title, const Path& path,
                   const std::function<Json(const QString&)>& parse, int width) const;

    const Json& m_draft;
    std::string m_list;
};

} // namespace albilande
