// Reads typed values from an XML file, and reports a fault with its line.
#include "packages/polygon/xml.hpp"

#include "base/error.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "packages/shared/files.hpp"

namespace host::packages {

XmlFile::XmlFile(fs::path path) : path_(std::move(path)), text_(read_settings(path_)) {
    const auto parsed =
        document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed) {
        throw Error("{}:{}: {}", path_.native(), line_of(parsed.offset),
                    to_lower(parsed.description()));
    }
}

Element XmlFile::child(Element parent, const char* name) const {
    const Element found = parent.child(name);
    if (!found) fail(parent, format("it has no <{}>", name));
    return found;
}

double XmlFile::positive(Element parent, const char* name) const {
    constexpr double largest = 1e15;
    const Element element = child(parent, name);
    const auto value = parse_number(trimmed(element.child_value()));
    if (!value || *value <= 0 || *value > largest) fail(element, "expected a number above 0");
    return *value;
}

double XmlFile::amount(Element element, const char* attribute) const {
    const auto value = parse_number(element.attribute(attribute).as_string("0"));
    if (!value || *value < 0) fail(element, format("{} has to be a number, 0 or more", attribute));
    return *value;
}

fs::path XmlFile::resolve(Element element, const std::string& name) const {
    const auto path = path_within(path_.parent_path(), replace_all(name, "\\", "/"));
    if (!path) fail(element, format("'{}' is not a path within the package", name));
    return *path;
}

void XmlFile::fail(Element element, std::string_view reason) const {
    throw Error("{}:{}: <{}>: {}", path_.native(), line_of(element.offset_debug()),
                shorten(element.name(), 40), reason);
}

std::size_t XmlFile::line_of(std::ptrdiff_t offset) const {
    const auto within = std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_));
    return position_in(text_, static_cast<std::size_t>(within)).line;
}

}  // namespace host::packages
