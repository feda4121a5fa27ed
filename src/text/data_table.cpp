#include "text/data_table.h"

namespace albilande {

DataTable DataTable::usedFor(Column::Use use) const {
    DataTable kept{title};
    kept.rows.reserve(rows.size());
    for (const Row& row : rows) kept.rows.push_back({{}, row.battles});
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const auto isFilled = [&](const Row& row) { return !row.cells[column].text.isEmpty(); };
        if ((columns[column].use != use && columns[column].use != Column::Use::Everywhere)
            || (!rows.empty() && std::ranges::none_of(rows, isFilled)))
            continue;
        kept.columns.push_back(columns[column]);
        for (std::size_t row = 0; row < rows.size(); ++row)
            kept.rows[row].cells.push_back(rows[row].cells[column]);
    }
    return kept;
}

} // namespace albilande
