#pragma once

/// Each plugin defines this, to give its one object as a pointer to its interface. A plugin uses
/// no Qt and no other layer, and reports a failure as std::runtime_error.
extern "C"
#ifdef _WIN32
    __declspec(dllexport)
#endif
    const void*
    albilandePlugin();
