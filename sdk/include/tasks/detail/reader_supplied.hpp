// How a Reader asks the host for its input a word at a time. Only reader.hpp includes this.
#pragma once

#ifdef TASKS_RARE

namespace tasks {

TASKS_RARE void Reader::ask(const tasks_wanted& wanted) const {
    const auto [data, size] = supplier_->supply(supplier_, &wanted);
    text_ = {data, size};
    if (wanted.kind <= TASKS_WANTS_TEXT) mark_ = skip_spaces(next_);
}

TASKS_RARE void Reader::ask(std::uint32_t kind, std::string_view name, std::int64_t min,
                            std::int64_t max, std::string_view alphabet) const {
    ask({sizeof(tasks_wanted),
         kind,
         {name.data(), name.size()},
         min,
         max,
         0,
         0,
         {alphabet.data(), alphabet.size()}});
}

TASKS_RARE bool Reader::is_promised_more() const {
    if (!text_.ends_with(' ')) ask(TASKS_WANTS_MORE);
    return text_.ends_with(' ');
}

TASKS_RARE std::string_view Reader::missing_word(std::string_view name) {
    if (supplier_) ask(TASKS_WANTS_TEXT, name);
    if (finish_word().empty()) refuse_missing(name);
    return last_word();
}

TASKS_RARE std::string_view Reader::missing_word(std::string_view name, std::size_t min_length,
                                                 std::size_t max_length,
                                                 std::string_view alphabet) {
    if (supplier_) {
        ask(TASKS_WANTS_WORD, name, detail::saturate<std::int64_t>(min_length),
            detail::saturate<std::int64_t>(max_length), alphabet);
    }
    if (finish_word().empty()) refuse_missing(name);
    return last_word();
}

}  // namespace tasks

#endif
