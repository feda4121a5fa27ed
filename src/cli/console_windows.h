#pragma once

namespace albilande::cli {

/// While it lives, the console speaks UTF-8, and output is the same bytes as on other systems.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    // The console outlives the program, so its own code pages are put back.
    unsigned m_inputPage;
    unsigned m_outputPage;
};

} // namespace albilande::cli
