// Turns yaml-cpp's nodes into Settings, and reads typed values from those.
#include "packages/shared/yaml.hpp"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"

namespace host::packages {
namespace {

constexpr std::size_t most_yaml_bytes = 16 * mebibyte;
constexpr std::size_t most_yaml_depth = 32;

/// Beyond any real limit or count, and small enough to be multiplied into bytes.
constexpr double largest_amount = 1e9;

bool is_about_display(std::string_view key) {
    return mentions(key, "visualizer") ||
           is_one_of(key, {"author", "authors", "category", "comment", "credits", "description",
                           "difficulty", "hint", "keywords", "license", "tags", "uuid", "version"});
}

/// A hint for a syntax error that a CR, a tab or a no-break space may have caused.
std::string_view name_stray_character(std::string_view text, int line_index) {
    const auto lines = split(text, '\n');
    if (line_index < 0 || line_index >= std::ssize(lines)) return "";
    const std::string_view line = lines[static_cast<std::size_t>(line_index)];
    if (mentions(line, "\r")) return "; save it with LF or CRLF line ends";
    if (mentions(line, "\t")) return "; YAML is indented with spaces, and this line has a tab";
    return mentions(text, "\u00a0") ? "; the file has a no-break space" : "";
}

}  // namespace

/// Each YAML alias becomes a copy, so a small file can grow hugely. `bytes` guards against that.
struct Setting::Converter {
    std::size_t bytes = 0;

    void fill(Setting& setting, const YAML::Node& node, std::size_t depth) {
        if (node.IsScalar()) {
            setting.kind_ = Kind::text;
            setting.text_ = node.Scalar();
            setting.is_quoted_ = node.Tag() == "!" || node.Tag().ends_with(":str");
        }
        bytes += sizeof setting + setting.full_key_.size() + setting.text_.size();
        if (bytes > most_yaml_bytes) setting.fail("the file is too large once it is expanded");
        if (depth > most_yaml_depth) setting.fail("it is nested too deeply");
        if (node.IsSequence()) {
            setting.kind_ = Kind::list;
            for (const auto& item : node) fill(add_child(setting, item, ""), item, depth + 1);
        } else if (node.IsMap()) {
            setting.kind_ = Kind::map;
            for (const auto& entry : node) {
                if (!entry.first.IsScalar()) setting.fail("a key has to be text");
                fill(add_child(setting, entry.first, entry.first.Scalar()), entry.second,
                     depth + 1);
            }
            merge(setting);
        }
    }

    static Setting& add_child(Setting& parent, const YAML::Node& place, const std::string& key) {
        Setting& child = parent.children_.emplace_back();
        child.file_ = parent.file_;
        child.line_ = std::max(place.Mark().line + 1, parent.line_);
        child.key_ = key;
        child.full_key_ =
            parent.full_key_ + (parent.full_key_.empty() || key.empty() ? "" : ".") + key;
        return child;
    }

    /// Obeys `<<: *other`. Its keys go first, since the last of a name wins.
    static void merge(Setting& map) {
        const auto merged = std::ranges::find(map.children_, "<<", &Setting::key_);
        if (merged == map.children_.end()) return;
        const std::vector<Setting> inherited = merged->entries();
        map.children_.erase(merged);
        map.children_.insert(map.children_.begin(), inherited.begin(), inherited.end());
    }
};

Setting Setting::load(const fs::path& file, const std::vector<Constant>& constants) {
    Setting root;
    root.file_ = std::make_shared<const std::string>(file);
    if (!fs::exists(fs::symlink_status(file))) return root;
    std::string text = read_settings(file);
    for (const auto& [placeholder, value] : constants) {
        if (value.size() * static_cast<std::size_t>(std::ranges::count(text, '}')) + text.size() >
            most_yaml_bytes) {
            root.fail("the file is too large once its constants are expanded");
        }
        text = replace_all(text, placeholder, value);
    }
    try {
        Converter().fill(root, YAML::Load(text), 0);
    } catch (const YAML::DeepRecursion& error) {
        throw Error("{}:{}: it is nested too deeply", file.native(), error.mark.line + 1);
    } catch (const YAML::Exception& error) {
        throw Error("{}:{}: {}{}", file.native(), error.mark.line + 1, error.msg,
                    name_stray_character(text, error.mark.line));
    }
    if (root && !root.is_map()) root.fail("expected keys with values");
    return root;
}

const Setting& Setting::operator[](std::string_view key) const {
    static const Setting absent;
    const Setting* found = &absent;
    for (const Setting& entry : entries()) {
        if (entry.key_ == key) found = &entry;
    }
    return *found;
}

const Setting& Setting::any_of(Names keys) const {
    const auto* const set =
        std::ranges::find_if(keys, [&](std::string_view name) { return bool{(*this)[name]}; });
    return (*this)[set == keys.end() ? *keys.begin() : *set];
}

const std::vector<Setting>& Setting::entries() const {
    if (*this && !is_map()) fail("expected keys with values");
    return children_;
}

const std::vector<Setting>& Setting::items() const {
    if (*this && !is_list()) fail("expected a list");
    return children_;
}

const std::string& Setting::text() const {
    if (!is_text()) fail("expected a single value");
    return text_;
}

std::string Setting::text_or(std::string_view otherwise) const {
    return *this ? text() : std::string(otherwise);
}

std::string Setting::value() const {
    if (is_quoted_ || text().starts_with('_')) return text();
    const std::string digits = replace_all(text(), "_", "");
    for (const auto& [prefix, base] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}}) {
        if (!digits.starts_with(prefix)) continue;
        std::uint64_t number = 0;
        const char* const end = digits.data() + digits.size();
        const auto [stop, error] = std::from_chars(digits.data() + 2, end, number, base);
        if (error == std::errc() && stop == end) return std::to_string(number);
    }
    return parse_number(digits) ? digits : text();
}

Words Setting::words() const {
    if (is_text()) return words_in(text_);
    Words all;
    for (const Setting& item : items()) all.push_back(item.text());
    return all;
}

bool Setting::is_true() const {
    const std::string word = to_lower(text_or("false"));
    if (is_one_of(word, {"true", "yes", "on"})) return true;
    if (!is_one_of(word, {"false", "no", "off"})) fail("expected true or false");
    return false;
}

double Setting::number() const {
    const auto parsed = parse_number(value());
    if (!parsed) fail(format("expected a number, not '{}'", shorten(text_, 40)));
    return *parsed;
}

double Setting::number_or(double otherwise) const { return *this ? number() : otherwise; }

double Setting::positive() const {
    const double value = number();
    if (value <= 0) fail("it has to be more than 0");
    if (value > largest_amount) fail("it is too large");
    return value;
}

double Setting::positive_or(double otherwise) const { return *this ? positive() : otherwise; }

std::size_t Setting::count() const {
    const double value = number();
    if (value < 0 || value != std::floor(value)) fail("expected a whole number");
    if (value > largest_amount) fail("it is too large");
    return static_cast<std::size_t>(value);
}

std::uint64_t Setting::mebibytes_or(std::uint64_t otherwise) const {
    return *this ? static_cast<std::uint64_t>(positive() * mebibyte) : otherwise * mebibyte;
}

void Setting::refuse_other_keys(Names known) const {
    for (const Setting& entry : entries()) {
        if (entry && !is_one_of(entry.key_, known) && !is_about_display(entry.key_)) {
            entry.fail(format("this key is not supported here, and it might change verdicts; {}",
                              suggest(entry.key_, Words(known.begin(), known.end()))));
        }
    }
}

void Setting::fail(std::string_view reason) const {
    const std::string place = full_key_.empty() ? "" : shorten(full_key_, 100) + ": ";
    throw Error("{}:{}: {}{}", file_ ? *file_ : "", line_, place, reason);
}

}  // namespace host::packages
