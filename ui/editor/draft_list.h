#pragma once

#include "maker/draft.h"
#include "storage/spreadsheet.h"

#include <functional>

// A list in a draft as rows and columns of text, and what can be done to several rows at once.

namespace albilande {

using Rows = std::vector<std::size_t>;

struct DraftColumn {
    enum class Look : std::uint8_t {
        Plain,
        Prose, ///< takes any text, so it is kept at every key
        Number,
        Tick,
        Colour
    };

    QString title;
    std::function<QString(const Json& draft, std::size_t row)> get;
    /// Throws Error for text that it cannot take. Absent if the column cannot be typed in.
    std::function<void(Json& draft, std::size_t row, const QString& text)> set{};
    /// Each row has as many, in the same order.
    std::function<QStringList(const Json& draft, std::size_t row)> choices{};
    Look look = Look::Plain;
    int width = 110;     ///< none to take the room that is left
    QString usual{};     ///< what an empty cell stands for
    std::string field{}; ///< its key in the entry
    /// Whose arms go before the text.
    std::function<std::optional<FactionId>(const Scenario&, std::size_t row)> arms{};
    bool ordersRows = false; ///< so a row moves when it is set
};

struct DraftList {
    std::string key;
    QString title;
    QString help;
    std::vector<DraftColumn> columns;
    /// Each is absent if that cannot be done here. The second says what else it has mended.
    std::function<void(Json& draft, const std::string& name)> add{};
    std::function<QString(Json& draft, const Rows& rows)> remove{};
    std::size_t rows = 0;
};

/// With no way to add or remove a row, if it `isFixed`.
DraftList unchanging(DraftList list, bool isFixed);

/// Gives the rows what `text` means in the row `model`. These throw Error.
void fillColumn(Json& draft, const DraftColumn& column, const Rows& rows, std::size_t model,
                const QString& text);
/// Adds a row for each, by the headings in the first if it has any, and otherwise in order.
void appendRows(Json& draft, const DraftList& list, Spreadsheet sheet);
/// Over the cells from this one on, adding rows if it runs past the last. Rows under headings are
/// appended instead.
void pasteCells(Json& draft, const DraftList& list, Spreadsheet sheet, std::size_t row,
                std::size_t column);

} // namespace albilande
