albilande_plugin(workbook libzip xlsxwriter)
