// The whole text of a file, with as few copies and page faults as can be.
#pragma once

#include <string>
#include <string_view>

#include "base/files/file_system.hpp"
#include "base/system/descriptor.hpp"

namespace host {

/// A large regular file is mapped, and anything else is read. A NUL follows the text.
class FileText {
public:
    /// An input as a solution gets it. It throws as `read_file` does. Only one may live at a time.
    FileText(const fs::path& path, bool raw);

    FileText(std::string name, std::string_view text);

    [[nodiscard]] const std::string& name() const { return name_; }

    /// The size so far: the first `view` may drop some bytes.
    [[nodiscard]] std::size_t size() const { return size_; }

    /// The first call is the first to touch a mapped file. Leave that to the process that needs it.
    std::string_view view();

    /// A mapped file may be rewritten or cut short by anyone, and then reads as any bytes at all.
    /// So call this before trusting what was made of the text.
    void require_unchanged() const;

private:
    /// Memory that starts as zeros.
    class Pages {
    public:
        Pages() = default;
        Pages(const Pages&) = delete;
        Pages& operator=(const Pages&) = delete;
        ~Pages() { release(); }

        [[nodiscard]] char* data() const { return data_; }

        /// Keeps the contents, but may move them.
        char* reserve(std::size_t bytes);
        void release();

    private:
        char* data_ = nullptr;
        std::size_t capacity_ = 0;
    };

    /// False, with nothing done, unless the file is large, regular and at its start.
    bool map(int descriptor);

    std::string name_;
    Pages pages_;
    std::size_t size_ = 0;
    bool is_clean_ = true;
    Descriptor mapped_input_;
    FileStamp stamp_;
};

}  // namespace host
