#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace albilande {

/// The zip that a workbook is kept in.
class WorkbookArchive {
public:
    virtual ~WorkbookArchive() = default;

    /// Unpacked, as the archive declares it. None if there is no such part.
    virtual std::optional<std::uint64_t> sizeOf(const std::string& part) const = 0;
    /// Throws unless the part is whole and fills `bytes` exactly.
    virtual void read(const std::string& part, std::span<char> bytes) const = 0;
};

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

    /// The bytes must outlive the archive.
    virtual std::unique_ptr<WorkbookArchive> open(std::string_view bytes) const = 0;
    /// Writes .xlsx, with its working files in `folder`.
    virtual void write(const BlankForm& form, const std::string& path,
                       std::string folder) const = 0;
    virtual void write(const std::vector<DataSheet>& sheets, const std::string& path,
                       std::string folder) const = 0;
};

} // namespace albilande
