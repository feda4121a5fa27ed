#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace albilande {

/// A worksheet to fill in. Every cell is text, so that a spreadsheet leaves "3-1" as it is typed.
struct BlankForm {
    std::string name;
    std::vector<std::vector<std::string>> rows; ///< the headings first
    std::vector<double> widths;                 ///< of each column, in letters
    /// This column offers a list, which is kept on a hidden worksheet.
    std::uint16_t choiceColumn = 0;
    std::string choicesName;
    std::vector<std::string> choices;
};

/// A worksheet to read, sort and make charts from.
struct DataSheet {
    std::string name;
    std::vector<std::vector<std::variant<std::string, int>>> rows; ///< the headings first
    std::vector<double> widths;                                    ///< of each column, in letters
};

class WorkbookPlugin {
public:
    static constexpr const char* kName = "workbook";

    virtual ~WorkbookPlugin() = default;

    /// Writes .xlsx, with its working files in `folder`.
    virtual void write(const BlankForm& form, const std::string& path,
                       std::string folder) const = 0;
    virtual void write(const std::vector<DataSheet>& sheets, const std::string& path,
                       std::string folder) const = 0;
};

} // namespace albilande
