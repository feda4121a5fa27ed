#include "plugins/zip/zip_plugin.h"

#include "plugins/entry.h"

#include <deque>
#include <tuple>
#include <utility>
#include <zip.h>

namespace albilande {
namespace {

/// What libzip reads from or writes to. An exception cannot pass through C, so it is kept aside.
class Source {
public:
    explicit Source(std::exception_ptr& thrown) : m_thrown(thrown) {}
    virtual ~Source() = default;

    zip_source_t* create() {
        zip_source_t* source = zip_source_function_create(call, this, nullptr);
        if (!source) throw std::bad_alloc();
        return source;
    }

protected:
    virtual zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) = 0;

private:
    static zip_int64_t call(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto& source = *static_cast<Source*>(self);
        if (command == ZIP_SOURCE_ERROR) {
            const zip_error_t error{ZIP_ER_READ, 0, nullptr};
            return zip_error_to_data(&error, data, length);
        }
        try {
            return source.obey(command, data, length);
        } catch (...) {
            source.m_thrown = std::current_exception();
            return -1;
        }
    }

    std::exception_ptr& m_thrown;
};

class FileSource : public Source {
public:
    FileSource(ZipPlugin::File& file, std::exception_ptr& thrown) : Source(thrown), m_file(file) {}

protected:
    zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) override {
        const auto size = [&] { return static_cast<zip_uint64_t>(m_file.size()); };
        const std::span bytes(static_cast<char*>(data), length);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_OPEN:
        case ZIP_SOURCE_BEGIN_WRITE: return m_at = 0;
        case ZIP_SOURCE_TELL:
        case ZIP_SOURCE_TELL_WRITE: return m_at;
        case ZIP_SOURCE_READ: return advance(m_file.read(m_at, bytes));
        case ZIP_SOURCE_WRITE:
            m_file.write(m_at, {bytes.data(), bytes.size()});
            return advance(std::ssize(bytes));
        case ZIP_SOURCE_SEEK:
        case ZIP_SOURCE_SEEK_WRITE: {
            const zip_int64_t to = zip_source_seek_compute_offset(static_cast<zip_uint64_t>(m_at),
                                                                  size(), data, length, nullptr);
            if (to < 0) return -1;
            m_at = to;
            return 0;
        }
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = size();
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        default: return 0;
        }
    }

private:
    zip_int64_t advance(zip_int64_t count) {
        m_at += count;
        return count;
    }

    ZipPlugin::File& m_file;
    zip_int64_t m_at = 0;
};

class PartSource : public Source {
public:
    PartSource(const ZipPlugin::Part& part, std::exception_ptr& thrown)
        : Source(thrown), m_part(part) {}

protected:
    zip_int64_t obey(zip_source_cmd_t command, void* data, zip_uint64_t length) override {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_OPEN: m_left = m_part.content(); return 0;
        case ZIP_SOURCE_READ: {
            const std::size_t count = m_left.copy(static_cast<char*>(data), length);
            m_left.remove_prefix(count);
            return static_cast<zip_int64_t>(count);
        }
        case ZIP_SOURCE_STAT: return sizeof(zip_stat_t);
        default: return 0;
        }
    }

private:
    const ZipPlugin::Part& m_part;
    std::string_view m_left;
};

class Archive : public ZipPlugin::Reader {
public:
    Archive(ZipPlugin::File& file, int flags) : m_file(file, m_thrown) {
        zip_error_t error;
        zip_error_init(&error);
        zip_source_t* source = m_file.create();
        m_zip.reset(zip_open_from_source(source, flags, &error));
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        if (m_zip) return;
        zip_source_free(source);
        fail(cause);
    }

    std::optional<std::uint64_t> sizeOf(const std::string& name) const override {
        zip_stat_t facts;
        if (zip_stat(m_zip.get(), name.c_str(), 0, &facts) != 0) return std::nullopt;
        return facts.size;
    }

    void read(const std::string& name, std::span<char> bytes) override {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> part(
            zip_fopen(m_zip.get(), name.c_str(), 0), zip_fclose);
        if (!part) fail(zip_strerror(m_zip.get()));
        // The checksum is compared only on reading past the end.
        char beyond = 0;
        if (zip_fread(part.get(), bytes.data(), bytes.size()) != std::ssize(bytes)
            || zip_fread(part.get(), &beyond, 1) != 0)
            fail("a part is not as it was written");
    }

    void write(std::span<const ZipPlugin::Part> parts) {
        for (const ZipPlugin::Part& part : parts) {
            zip_source_t* source = m_parts.emplace_back(part, m_thrown).create();
            const zip_int64_t index =
                zip_file_add(m_zip.get(), part.name.c_str(), source, ZIP_FL_ENC_UTF_8);
            if (index < 0) zip_source_free(source);
            if (index < 0
                || zip_set_file_compression(m_zip.get(), static_cast<zip_uint64_t>(index),
                                            part.compressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 3)
                       != 0)
                fail(zip_strerror(m_zip.get()));
        }
        if (zip_close(m_zip.get()) != 0) fail(zip_strerror(m_zip.get()));
        std::ignore = m_zip.release();
    }

private:
    [[noreturn]] void fail(const std::string& cause) {
        if (m_thrown) std::rethrow_exception(std::exchange(m_thrown, nullptr));
        throw ZipPlugin::Failure(cause);
    }

    std::exception_ptr m_thrown;
    FileSource m_file;
    std::deque<PartSource> m_parts;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
};

class LibZip : public ZipPlugin {
    void write(File& file, std::span<const Part> parts) const override {
        Archive(file, ZIP_CREATE | ZIP_TRUNCATE).write(parts);
    }
    std::unique_ptr<Reader> open(File& file) const override {
        return std::make_unique<Archive>(file, ZIP_RDONLY);
    }
};

} // namespace
} // namespace albilande

const void* albilandePlugin() {
    static const albilande::LibZip kPlugin;
    return static_cast<const albilande::ZipPlugin*>(&kPlugin);
}
