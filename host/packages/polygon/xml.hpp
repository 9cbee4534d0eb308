// XML, with messages that say where an element was written.
#pragma once

#include <pugixml.hpp>

#include "base/types.hpp"

namespace host::packages {

using Element = pugi::xml_node;

/// pugixml expands no entities of a document's own, and does not recurse, so any text is safe.
class XmlFile {
public:
    explicit XmlFile(fs::path path);

    [[nodiscard]] Element root() const { return document_.document_element(); }
    [[nodiscard]] Element child(Element parent, const char* name) const;  ///< it must be there

    /// The number that is a child's text.
    [[nodiscard]] double positive(Element parent, const char* name) const;
    /// The number in an attribute, or 0 if there is none.
    [[nodiscard]] double amount(Element element, const char* attribute) const;
    /// The path that `element` gives as `name`, from this file's folder.
    [[nodiscard]] fs::path resolve(Element element, const std::string& name) const;

    [[noreturn]] void fail(Element element, std::string_view reason) const;

private:
    [[nodiscard]] std::size_t line_of(std::ptrdiff_t offset) const;

    fs::path path_;
    std::string text_;
    pugi::xml_document document_;
};

inline std::string attribute_of(Element element, const char* name) {
    return element.attribute(name).value();
}

}  // namespace host::packages
