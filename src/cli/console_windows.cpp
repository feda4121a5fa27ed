#include "cli/console_windows.h"

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace albilande::cli {

Utf8Console::Utf8Console() : m_inputPage(GetConsoleCP()), m_outputPage(GetConsoleOutputCP()) {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

Utf8Console::~Utf8Console() {
    std::fflush(nullptr);
    SetConsoleCP(m_inputPage);
    SetConsoleOutputCP(m_outputPage);
}

} // namespace albilande::cli
