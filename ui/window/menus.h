#pragma once

namespace albilande {

class MainWindow;

void addMenus(MainWindow& window);

} // namespace albilande
