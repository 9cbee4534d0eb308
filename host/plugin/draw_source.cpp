#include "plugin/draw_source.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace host {

std::uint64_t DrawSource::draw(std::uint64_t max) {
    if (script_ && drawn_ >= most_draws_after(*script_)) {
        throw Error("the generator drew far more than its script holds");
    }
    const std::uint64_t value = script_ && drawn_ < script_->size()
                                    ? std::min((*script_)[drawn_], max)
                                : drawn_ < leaning_.reach ? lean(max)
                                                          : random_.up_to(max);
    if (drawn_ == 0 && leaning_.reach > 0 && value <= Leaning::most_items) {
        leaning_.reach += Leaning::draws_for_each * value;
    }
    recent_[drawn_++ % recent_.size()] = value;
    if (record_) {
        record_->values.push_back(value);
        record_->maxima.push_back(max);
    }
    return value;
}

std::uint64_t DrawSource::lean(std::uint64_t max) {
    auto index =
        static_cast<std::size_t>(std::ranges::find(ranges_, max, &Range::max) - ranges_.begin());
    index = std::min(index, leaning_.styles.size() - 1);
    if (index == ranges_.size()) ranges_.emplace_back();
    Range& range = ranges_[index];
    range.max = max;
    const auto& [anchors, least, most] = leaning_.styles[index];
    const __int128_t anchor = place_of(anchors[random_.up_to(anchors.size() - 1)], range);
    const __int128_t offset = random_.up_to(static_cast<std::uint64_t>(most - least));
    range.previous =
        static_cast<std::uint64_t>(std::clamp<__int128_t>(anchor + least + offset, 0, max));
    return *range.previous;
}

std::uint64_t DrawSource::place_of(Anchor anchor, const Range& range) {
    if (anchor == Anchor::low) return 0;
    if (anchor == Anchor::high) return range.max;
    if (anchor == Anchor::middle) return range.max / 2;
    if (anchor == Anchor::previous && range.previous) return *range.previous;
    if (anchor == Anchor::recent && drawn_ > 0) {
        return recent_[random_.up_to(std::min(drawn_, recent_.size()) - 1)];
    }
    return random_.up_to(range.max);
}

}  // namespace host
