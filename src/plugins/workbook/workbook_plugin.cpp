#include "plugins/workbook/workbook_plugin.h"

#include "plugins/entry.h"

#include <memory>
#include <stdexcept>
#include <xlsxwriter.h>

namespace albilande {

namespace {

void succeed(lxw_error error) {
    if (error != LXW_NO_ERROR) throw std::runtime_error(lxw_strerror(error));
}

lxw_format* textFormat(lxw_workbook* book) {
    lxw_format* format = workbook_add_format(book);
    format_set_num_format(format, "@");
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    format_set_text_wrap(format);
    return format;
}

lxw_format* headingFormat(lxw_workbook* book) {
    lxw_format* heading = textFormat(book);
    format_set_bold(heading);
    format_set_bg_color(heading, 0xECE5D4);
    format_set_bottom(heading, LXW_BORDER_THIN);
    return heading;
}

void addRows(lxw_workbook* book, lxw_worksheet* sheet, const BlankForm& form) {
    lxw_format* text = textFormat(book);
    lxw_format* heading = headingFormat(book);
    for (lxw_col_t column = 0; const double width : form.widths) {
        succeed(worksheet_set_column(sheet, column, column, width, text));
        ++column;
    }
    for (lxw_row_t row = 0; row < form.rows.size(); ++row)
        for (lxw_col_t column = 0; const std::string& cell : form.rows[row])
            succeed(worksheet_write_string(sheet, row, column++, cell.c_str(),
                                           row == 0 ? heading : text));
    worksheet_freeze_panes(sheet, 1, 0);
}

/// A list that is written into the rule itself could hold no comma, and only 255 letters.
void addChoices(lxw_workbook* book, lxw_worksheet* sheet, const BlankForm& form) {
    lxw_worksheet* list = workbook_add_worksheet(book, form.choicesName.c_str());
    worksheet_hide(list);
    for (lxw_row_t row = 0; const std::string& choice : form.choices)
        succeed(worksheet_write_string(list, row++, 0, choice.c_str(), nullptr));
    std::string range =
        "='" + form.choicesName + "'!$A$1:$A$" + std::to_string(form.choices.size());
    lxw_data_validation rule{};
    rule.validate = LXW_VALIDATION_TYPE_LIST_FORMULA;
    rule.value_formula = range.data();
    rule.show_error = LXW_VALIDATION_OFF; // other words may be typed
    succeed(worksheet_data_validation_range(sheet, 1, form.choiceColumn, LXW_ROW_MAX - 1,
                                            form.choiceColumn, &rule));
}

void addFigures(lxw_workbook* book, const DataSheet& figures) {
    succeed(workbook_validate_sheet_name(book, figures.name.c_str()));
    lxw_worksheet* sheet = workbook_add_worksheet(book, figures.name.c_str());
    lxw_format* heading = headingFormat(book);
    lxw_format* text = workbook_add_format(book);
    format_set_num_format(text, "@");
    lxw_col_t columns = 0;
    for (const double width : figures.widths) {
        succeed(worksheet_set_column(sheet, columns, columns, width, nullptr));
        ++columns;
    }
    const auto rows = static_cast<lxw_row_t>(figures.rows.size());
    for (lxw_row_t row = 0; row < rows; ++row)
        for (lxw_col_t column = 0; column < columns; ++column) {
            const auto& cell = figures.rows[row][column];
            if (const int* number = std::get_if<int>(&cell))
                succeed(worksheet_write_number(sheet, row, column, *number, nullptr));
            else if (const auto& words = std::get<std::string>(cell); !words.empty())
                succeed(worksheet_write_string(sheet, row, column, words.c_str(),
                                               row == 0 ? heading : text));
        }
    worksheet_freeze_panes(sheet, 1, 0);
    succeed(worksheet_autofilter(sheet, 0, 0, rows - 1, static_cast<lxw_col_t>(columns - 1)));
}

void writeBook(const std::string& path, std::string& folder, const auto& fill) {
    lxw_workbook_options options{};
    options.tmpdir = folder.data();
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book(
        workbook_new_opt(path.c_str(), &options), lxw_workbook_free);
    if (!book) succeed(LXW_ERROR_MEMORY_MALLOC_FAILED);
    fill(book.get());
    succeed(workbook_close(book.release()));
}

class Workbooks : public WorkbookPlugin {
public:
    void write(const BlankForm& form, const std::string& path, std::string folder) const override {
        writeBook(path, folder, [&](lxw_workbook* book) {
            lxw_worksheet* sheet = workbook_add_worksheet(book, form.name.c_str());
            addRows(book, sheet, form);
            addChoices(book, sheet, form);
        });
    }

    void write(const std::vector<DataSheet>& sheets, const std::string& path,
               std::string folder) const override {
        writeBook(path, folder, [&](lxw_workbook* book) {
            for (const DataSheet& sheet : sheets) addFigures(book, sheet);
        });
    }
};

} // namespace

} // namespace albilande

const void* albilandePlugin() {
    static const albilande::Workbooks kPlugin;
    return static_cast<const albilande::WorkbookPlugin*>(&kPlugin);
}
