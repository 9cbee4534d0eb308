// How a Reader words its refusals. Only reader.hpp includes this.
#pragma once

#ifdef TASKS_RARE

namespace tasks {

TASKS_RARE void Reader::refuse(std::string message) const {
    catch_up();
    std::size_t offset = skip_spaces(mark_);
    for (std::size_t i = 0; i < words_past_mark_; ++i) offset = skip_spaces(skip_word(offset));
    refuse_at(offset, std::move(message));
}

TASKS_RARE void Reader::refuse_at(std::size_t offset, std::string message) const {
    throw Refusal{this, offset, std::move(message)};
}

TASKS_RARE void Reader::refuse_integer(std::string_view name, detail::Widest min,
                                       detail::Widest max, std::string_view found) const {
    refuse_integer<detail::Widest, detail::Widest>(name, min, max, found);
}

TASKS_RARE void Reader::refuse_character(std::string_view name, std::string_view alphabet,
                                         std::string_view found, std::size_t index) {
    mark_ += index;
    refuse_found(text(name, " may hold only '", alphabet, "'"), found.substr(index));
}

TASKS_RARE void Reader::refuse_length(std::string_view name, std::size_t min, std::size_t max,
                                      std::string_view found) const {
    const auto lengths = min == max ? text(min) : text(min, " to ", max);
    refuse(text(name, " must have ", lengths, " characters, found ", found.size()));
}

TASKS_RARE void Reader::refuse_missing(std::string_view name) const {
    refuse_found(text("expected ", name), {});
}

TASKS_RARE void Reader::refuse_spacing(std::size_t offset) const {
    refuse_at(offset, detail::spacing_fault(text_, offset));
}

TASKS_RARE void Reader::refuse_range(std::string_view name, std::string_view min,
                                     std::string_view max, std::string_view found) const {
    refuse(text(name, " must be from ", min, " to ", max, ", found ", shorten(found)));
}

TASKS_RARE void Reader::refuse_found(std::string_view wanted, std::string_view found) const {
    refuse(found.empty() ? text(wanted, ", found the end of the input")
                         : text(wanted, ", found '", shorten(found), "'"));
}

TASKS_RARE std::string Reader::shorten(std::string_view found) {
    if (found.size() <= longest_quote) return std::string(found);
    std::size_t cut = longest_quote;
    while (cut > 0 && (found[cut] & 0xC0) == 0x80) --cut;  // not inside a UTF-8 character
    return text(found.substr(0, cut), "...");
}

TASKS_RARE std::string Reader::brief(double bound) {
    if (auto plain = text(bound); plain.size() <= longest_quote) return plain;
    detail::Digits<double> room;
    return {room.data(), std::to_chars(room.data(), room.data() + room.size(), bound).ptr};
}

}  // namespace tasks

#endif
