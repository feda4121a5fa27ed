#pragma once

#include <concepts>
#include <future>
#include <memory>
#include <mutex>
#include <utility>

namespace albilande {

/// Does the work on a thread of its own. The future waits for it when it is read or destroyed.
///
/// The work is held back until the thread has been made: GCC's library for Windows reads a new
/// thread's handle from memory that the thread frees as it ends, so a quick job could lose it.
template <std::invocable Work>
[[nodiscard]] auto alongside(Work work) {
    const auto gate = std::make_shared<std::mutex>();
    const std::scoped_lock shut(*gate);
    return std::async(std::launch::async, [gate, work = std::move(work)] {
        const std::scoped_lock open(*gate);
        return work();
    });
}

} // namespace albilande
