// YAML, as values that know where they were written.
#pragma once

#include <cstdint>

#include "packages/shared/files.hpp"

namespace host::packages {

/// A value, a list or a map. Asking for the wrong kind throws, with its file, line and key.
class Setting {
public:
    /// A map, which is empty if there is no such file.
    static Setting load(const fs::path& file, const std::vector<Constant>& constants = {});

    /// False if it is absent or null.
    explicit operator bool() const { return kind_ != Kind::absent; }
    [[nodiscard]] bool is_map() const { return kind_ == Kind::map; }
    [[nodiscard]] bool is_list() const { return kind_ == Kind::list; }
    [[nodiscard]] bool is_text() const { return kind_ == Kind::text; }

    [[nodiscard]] const std::string& key() const { return key_; }
    const Setting& operator[](std::string_view key) const;
    /// The value of the first of these keys that is set.
    [[nodiscard]] const Setting& any_of(Names keys) const;
    [[nodiscard]] const std::vector<Setting>& entries() const;  ///< of a map
    [[nodiscard]] const std::vector<Setting>& items() const;    ///< of a list

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::string text_or(std::string_view otherwise) const;
    /// The text, but a number in a form that only YAML knows, such as 1_000, is in plain decimal.
    [[nodiscard]] std::string value() const;
    /// A list's items, or the words of a text.
    [[nodiscard]] Words words() const;
    [[nodiscard]] bool is_true() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] double number_or(double otherwise) const;
    [[nodiscard]] double positive() const;
    [[nodiscard]] double positive_or(double otherwise) const;
    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::uint64_t mebibytes_or(std::uint64_t otherwise) const;  ///< in bytes

    /// A key that we do not know might change verdicts, unless it is about display.
    void refuse_other_keys(Names known) const;
    [[noreturn]] void fail(std::string_view reason) const;

private:
    enum class Kind : std::uint8_t { absent, text, list, map };
    struct Converter;

    Kind kind_ = Kind::absent;
    std::shared_ptr<const std::string> file_;
    int line_ = 1;
    std::string key_;
    std::string full_key_;  ///< such as limits.memory
    std::string text_;
    bool is_quoted_ = false;
    std::vector<Setting> children_;
};

}  // namespace host::packages
