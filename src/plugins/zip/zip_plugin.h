#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace albilande {

/// Zip files, a part at a time. Whatever the caller's own code throws comes out as it was thrown.
class ZipPlugin {
public:
    static constexpr auto kName = "zip";

    struct Failure : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    class File {
    public:
        virtual ~File() = default;
        virtual std::int64_t size() const = 0;
        /// Gives how many bytes there were.
        virtual std::int64_t read(std::int64_t at, std::span<char> bytes) = 0;
        virtual void write(std::int64_t at, std::string_view bytes) = 0;
    };

    struct Part {
        std::string name;
        bool compressed = false;
        /// Called when the part's turn comes. The bytes need last only until the next part's.
        std::function<std::string_view()> content;
    };

    class Reader {
    public:
        virtual ~Reader() = default;
        /// As the zip states it; none if there is no such part.
        virtual std::optional<std::uint64_t> sizeOf(const std::string& name) const = 0;
        /// Throws Failure unless the part is of just that size, and its checksum is right.
        virtual void read(const std::string& name, std::span<char> bytes) = 0;
    };

    virtual ~ZipPlugin() = default;
    /// The file must be empty.
    virtual void write(File& file, std::span<const Part> parts) const = 0;
    /// The file must outlast the reader.
    virtual std::unique_ptr<Reader> open(File& file) const = 0;
};

} // namespace albilande
