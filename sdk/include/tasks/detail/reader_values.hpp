// How a Reader takes words, reals and single integers. Only reader.hpp includes this.
#pragma once

#ifdef TASKS_RARE

namespace tasks {

TASKS_RARE void Reader::expect_end() {
    if (supplier_) return;
    if (!at_end()) refuse_found("expected nothing more", next_word());
    if (strict_) (this->*strict_->last_line)();
}

TASKS_RARE double Reader::real(std::string_view name, double min, double max, int decimals) {
    double value = 0;
    if (supplier_) {
        const tasks_bytes label{name.data(), name.size()};
        ask({sizeof(tasks_wanted), TASKS_WANTS_REAL, label, 0, decimals, min, max, {}});
    }
    const char* const start = start_number(name);
    if (const char* const after = detail::read_plain_real(start, text_end(), value)) {
        next_ = offset_at(after);
    } else if (const auto parsed = detail::parse_real(finish_word())) {
        value = *parsed;
    } else {
        refuse_found(text("expected ", name, ", a number"), last_word());
    }
    if (value < min || value > max) refuse_range(name, brief(min), brief(max), last_word());
    if (const auto point = strict_ ? last_word().find('.') : nowhere;
        point != nowhere && std::cmp_greater(last_word().size() - point - 1, decimals)) {
        refuse_found(text(name, " must have at most ", decimals, " decimals"), last_word());
    }
    return value;
}

TASKS_RARE std::string_view Reader::line(std::string_view name) {
    word(name);
    do {
        while (next_ < text_.size() && text_[next_] != '\n' && text_[next_] != '\r') ++next_;
    } while (next_ == text_.size() && hear_more());
    while (detail::is_space(text_[next_ - 1])) --next_;
    return last_word();
}

TASKS_RARE std::vector<std::string_view> Reader::grid(std::string_view name, std::size_t rows,
                                                      std::size_t columns,
                                                      std::string_view alphabet) {
    alphabet_.assign(alphabet);
    std::vector<std::string_view> lines;
    lines.reserve(rows < text_.size() ? rows : text_.size());
    while (lines.size() < rows) {
        if (strict_ && !lines.empty() && !at_end()) take_newline();
        if (supplier_) {
            mark_edge_of_list();
            const auto length = detail::saturate<std::int64_t>(columns);
            ask(TASKS_WANTS_WORD, name, length, length, alphabet);
        }
        const std::size_t stray = take_letters();
        const auto row = last_word();
        const auto label = [&] { return text("row ", lines.size() + 1, " of ", name); };
        if (row.empty()) refuse_missing(label());
        if (stray != nowhere) refuse_character(label(), alphabet, row, stray);
        if (row.size() != columns) refuse_length(label(), columns, columns, row);
        lines.push_back(row);
    }
    mark_edge_of_list();
    return lines;
}

TASKS_RARE std::string_view Reader::rest() {
    catch_up();
    if (supplier_) ask(TASKS_WANTS_TEXT, "the rest");
    while (hear_more()) continue;
    if (strict_ && !std::exchange(gave_rest_, true)) {
        // Only a strict `end_line` takes a newline. A validator must get the same text as a solver.
        while (next_ > 0 && text_[next_ - 1] == '\n') --next_;
        if (const auto found = text_.find('\r', next_); found != nowhere) refuse_spacing(found);
    }
    mark_ = std::exchange(next_, text_.size());
    words_past_mark_ = 0;
    return last_word();
}

TASKS_RARE std::size_t Reader::take_letters() {
    const char* const start = start_word();
    const char* const after = alphabet_.skip(start, text_end());
    next_ = offset_at(after);
    if (after == text_end() || detail::is_space(*after)) return nowhere;
    finish_word();
    return static_cast<std::size_t>(after - start);
}

TASKS_RARE std::int64_t Reader::take_plain_integer(std::string_view name) {
    if (ahead_.next() != not_plain) return ahead_.values[ahead_.taken++];
    const std::size_t in_a_row = integers_in_a_row_;
    const char* const start = start_number(name);
    if (in_a_row >= ReadAhead::least && read_ahead(in_a_row)) return ahead_.values[ahead_.taken++];
    integers_in_a_row_ = in_a_row % ReadAhead::least + 1;
    std::int64_t value = 0;
    const char* const after = detail::read_plain_integer(start, text_end(), value);
    if (!after) return not_plain;
    next_ = offset_at(after);
    return value;
}

TASKS_RARE bool Reader::read_ahead(std::size_t count) {
    if (!scan_ || dialogue_) return false;
    ahead_.end = next_ = mark_;
    ahead_.count = scan_({text_.data(), text_.size()}, &ahead_.end, ahead_.values.data(),
                         count < ReadAhead::most ? count : ReadAhead::most);
    ahead_.values[ahead_.count] = not_plain;
    integers_in_a_row_ = 2 * ahead_.count;
    return ahead_.count > 0;
}

TASKS_RARE void Reader::drop_read_ahead() const {
    if (ahead_.taken == ahead_.count) {
        mark_ = ahead_.end;
        while (mark_ > next_ && !detail::is_space(text_[mark_ - 1])) --mark_;
        next_ = ahead_.end;
    } else {
        for (; ahead_.taken > 0; --ahead_.taken) {
            mark_ = skip_spaces(next_);
            next_ = skip_word(mark_);
        }
    }
    ahead_.count = ahead_.taken = 0;
    ahead_.values[0] = not_plain;
}

TASKS_RARE void Reader::prepare_word() {
    mark_ = await_word();
    words_past_mark_ = 0;
    if (strict_) (this->*strict_->gap)();
}

TASKS_RARE void Reader::prepare_number(std::string_view name) {
    prepare_word();
    if (strict_) (this->*strict_->spelling)(name);
}

}  // namespace tasks

#endif
