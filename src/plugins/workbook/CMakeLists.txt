albilande_plugin(workbook xlsxwriter)
