// How a strict Reader holds the layout of its input to a judge's standard. Only reader.hpp includes
// this.
#pragma once

#ifdef TASKS_RARE

namespace tasks {

TASKS_RARE void Reader::be_strict() {
    if (next_ > 0) refuse_at(0, "the input must not start with a byte order mark");
    if (had_ctrl_z_) refuse_at(text_.size(), "the input must not end with a Ctrl-Z");
    static constexpr StrictChecks checks{&Reader::check_gap, &Reader::check_spelling,
                                         &Reader::check_last_line};
    strict_ = &checks;
    scan_ = nullptr;
}

TASKS_RARE void Reader::check_gap() {
    if (mark_ == text_.size()) return;  // the missing value is the better complaint
    std::size_t offset = next_;
    if (!detail::starts_line(text_, offset)) {
        if (text_[offset] == '\n' && stray_newline_ == nowhere) stray_newline_ = offset;
        if (text_[offset] == '\n' || text_[offset] == ' ') ++offset;
    }
    if (offset < mark_) refuse_spacing(offset);
    check_no_stray_newline();
}

TASKS_RARE void Reader::check_last_line() {
    check_no_stray_newline();
    if (!detail::starts_line(text_, next_)) take_newline();
    if (next_ < text_.size()) refuse_spacing(next_);
}

TASKS_RARE void Reader::check_no_stray_newline() const {
    if (!knows_lines_ || stray_newline_ == nowhere) return;
    refuse_at(stray_newline_, "expected a space, found the end of the line");
}

TASKS_RARE void Reader::take_newline() {
    if (next_ < text_.size() && text_[next_] == '\n') {
        ++next_;
        return;
    }
    const std::size_t start = skip_spaces(next_);
    const auto found = text_.substr(start, skip_word(start) - start);
    const bool is_on_this_line = text_.find('\n', next_) > start;
    if (is_on_this_line && (!found.empty() || detail::starts_line(text_, start))) {
        mark_ = start;
        refuse_found("expected the end of the line", found);
    }
    refuse_spacing(next_);
}

TASKS_RARE void Reader::check_spelling(std::string_view name) const {
    const auto number = text_.substr(mark_, skip_word(mark_) - mark_);
    const char* const fault = detail::misspelling(number);
    if (fault && detail::parse_real(number)) {
        refuse_found(text(name, " must not have ", fault), number);
    }
}

}  // namespace tasks

#endif
