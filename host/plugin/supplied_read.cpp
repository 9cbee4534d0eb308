#include "plugin/supplied_read.hpp"

#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "base/error.hpp"

namespace host {
namespace {

/// What the child writes here, its parent has even after a crash. Unused pages cost nothing.
template <class Item>
class SharedList {
public:
    explicit SharedList(std::size_t capacity)
        : bytes_(sizeof(std::size_t) + capacity * sizeof(Item)),
          size_(
              static_cast<std::size_t*>(mmap(nullptr, bytes_, PROT_READ | PROT_WRITE,
                                             MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
        if (size_ == MAP_FAILED) throw_errno("reserve", "memory for an input");
    }
    SharedList(const SharedList&) = delete;
    SharedList& operator=(const SharedList&) = delete;
    ~SharedList() { munmap(size_, bytes_); }

    [[nodiscard]] Item* begin() const { return reinterpret_cast<Item*>(size_ + 1); }
    [[nodiscard]] Item* end() const { return begin() + *size_; }
    [[nodiscard]] std::size_t size() const { return *size_; }

    void drop_last() { --*size_; }

    /// False if it is full.
    bool add(const Item& item) {
        if (sizeof(std::size_t) + (*size_ + 1) * sizeof(Item) > bytes_) return false;
        begin()[(*size_)++] = item;
        return true;
    }

private:
    std::size_t bytes_;
    std::size_t* size_;
};

std::string_view view_of(tasks_bytes bytes) { return {bytes.data, bytes.size}; }

/// Decides where lines end: where the plugin says, else as in the samples, else as is usual.
class LineBreaker {
public:
    explicit LineBreaker(const InputShape& shape) : shape_(shape) {}

    bool breaks_before(const std::string& name, bool is_edge_of_list) {
        const bool breaks = decide(name, is_edge_of_list);
        if (breaks) on_line_.clear();
        on_line_.insert(name);
        previous_ = name;
        return breaks;
    }

private:
    [[nodiscard]] bool decide(const std::string& name, bool is_edge_of_list) const {
        if (shape_.states_line_ends) return false;
        for (const SampleGap& gap : shape_.gaps) {
            if (gap.after == name && gap.before == previous_ &&
                gap.is_edge_of_list == is_edge_of_list) {
                return gap.ends_line;
            }
        }
        const auto repeats = [&](const std::string& each) {
            return std::ranges::count(shape_.repeated, each) > 0;
        };
        return is_edge_of_list || (name != previous_ && (on_line_.contains(name) ||
                                                         repeats(name) != repeats(previous_)));
    }

    const InputShape& shape_;
    std::string previous_;
    std::set<std::string> on_line_;
};

class Supplier {
public:
    explicit Supplier(Supply supply) : supply_(std::move(supply)) {}

    SuppliedRead run(const Caller& caller) {
        outcome_.add({});
        const pid_t child = fork();
        if (child < 0) throw_errno("start", "a process to read an input");
        if (child == 0) call_plugin(caller);
        while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
        }
        SuppliedRead read{outcome_.begin()->end,
                          outcome_.begin()->reason.data(),
                          outcome_.begin()->states_line_ends,
                          {text_.begin(), text_.end()}};
        if (!read.input.ends_with('\n')) read.input += '\n';
        for (const auto& [value, max] : draws_) {
            read.draws.values.push_back(value);
            read.draws.maxima.push_back(max);
        }
        read.reads.assign(reads_.begin(), reads_.end());
        return read;
    }

private:
    struct Outcome {
        SuppliedRead::End end = SuppliedRead::End::crashed;
        bool states_line_ends = false;
        std::array<char, 256> reason{};
    };

    [[noreturn]] void call_plugin(const Caller& caller) {
        // A solver goes on to solve, and may hang. That is for the run that follows to show.
        const itimerval patience{{}, {plugin_patience_s, 0}};
        setitimer(ITIMER_VIRTUAL, &patience, nullptr);
        JobState state;
        Call call(state, [](std::string_view /*answer*/) {});
        call.supply_from([this](const tasks_wanted& wanted) { return supply(wanted); });
        const Words& group = caller.function.arguments;
        call.group = group.empty() ? nullptr : group.front().c_str();
        const tasks_plugin& abi = caller.plugin.abi();
        const tasks_solver& solver = caller.plugin.solvers().front();
        const tasks_status status = abi.validate ? call.invoke(abi.validate, abi.context)
                                                 : call.invoke(solver.solve, solver.context);
        using enum SuppliedRead::End;
        leave(status == TASKS_DONE      ? accepted
              : status == TASKS_REFUSED ? refused
                                        : crashed,
              state.said());
    }

    [[noreturn]] void leave(SuppliedRead::End end, std::string_view reason = "") {
        Outcome& outcome = *outcome_.begin();
        outcome.end = end;
        reason.copy(outcome.reason.data(), outcome.reason.size() - 1);
        _exit(0);
    }

    std::string_view supply(const tasks_wanted& wanted) try {
        if (wanted.kind == TASKS_WANTS_LIST_EDGE) {
            is_edge_of_list_ = true;
        } else if (wanted.kind == TASKS_WANTS_LINE_END) {
            outcome_.begin()->states_line_ends = true;
            if (!is_at_start_of_line()) append("\n");
        } else if (wanted.kind == TASKS_WANTS_MORE) {
            if (supply_.stored ? !trimmed(*supply_.stored).empty()
                               : supply_.choose(more_input, 0, 1, drawer()) == 1) {
                append(" ");
            }
        } else {
            add_value(wanted);
        }
        return {text_.begin(), text_.size()};
    } catch (const Error&) {
        leave(SuppliedRead::End::too_long);
    }

    void add_value(const tasks_wanted& wanted) {
        if (++values_ > supply_.most_values) leave(SuppliedRead::End::too_long);
        const std::string name(view_of(wanted.name));
        WatchedRead read{{},         wanted.kind, wanted.min,
                         wanted.max, 0,           std::exchange(is_edge_of_list_, false)};
        name.copy(read.name.data(), read.name.size() - 1);
        const std::string word = supply_.stored ? take_stored(read) : draw_word(wanted, name, read);
        if (text_.size() > 0 && text_.end()[-1] == ' ') {
            text_.drop_last();  // it only promised this word
        }
        if (!is_at_start_of_line()) append(read.starts_line ? "\n" : " ");
        append(word);
        if (supply_.keeps_reads) reads_.add(read);
    }

    std::string take_stored(WatchedRead& read) {
        std::string_view& rest = supply_.stored.value();
        const auto* const start = std::ranges::find_if_not(rest, is_space);
        const std::string word(start, std::find_if(start, rest.end(), is_space));
        read.starts_line = std::find(rest.begin(), start, '\n') != start;
        rest = {start + word.size(), rest.end()};
        read.value = static_cast<std::int64_t>(word.size());
        if (read.kind == TASKS_WANTS_INTEGER) {
            std::from_chars(word.data(), word.data() + word.size(), read.value);
        }
        return word;
    }

    std::string draw_word(const tasks_wanted& wanted, const std::string& name, WatchedRead& read) {
        // The rows of a grid end their lines unasked.
        const bool is_row =
            wanted.kind == TASKS_WANTS_WORD && read.is_edge_of_list && last_name_ == name;
        read.starts_line = breaker_.breaks_before(name, read.is_edge_of_list) || is_row;
        last_name_ = name;
        if (wanted.kind == TASKS_WANTS_REAL) return draw_real(wanted, name);
        if (wanted.kind != TASKS_WANTS_INTEGER && wanted.kind != TASKS_WANTS_WORD) {
            leave(SuppliedRead::End::no_bounds, name);
        }
        const std::int64_t min =
            wanted.kind == TASKS_WANTS_WORD ? std::max<std::int64_t>(wanted.min, 1) : wanted.min;
        if (min > wanted.max) {
            leave(SuppliedRead::End::refused,
                  format("no {} is from {} to {}", name, min, wanted.max));
        }
        read.value = min == wanted.max ? min : supply_.choose(name, min, wanted.max, drawer());
        if (wanted.kind == TASKS_WANTS_INTEGER) return std::to_string(read.value);
        const std::string_view alphabet =
            wanted.alphabet.size > 0 ? view_of(wanted.alphabet) : "abcdefghijklmnopqrstuvwxyz";
        std::string word;
        while (std::ssize(word) < read.value) word += alphabet[draw(alphabet.size() - 1)];
        return word;
    }

    /// In thousandths, unless it has fewer decimals.
    std::string draw_real(const tasks_wanted& wanted, const std::string& name) {
        const auto decimals = std::clamp<std::int64_t>(wanted.max, 0, 3);
        const double scale = std::pow(10, decimals);
        const double low = std::ceil(wanted.real_min * scale);
        const double steps = std::floor(wanted.real_max * scale) - low;
        if (!(steps < 1e18)) leave(SuppliedRead::End::no_bounds, name);
        if (steps < 0) return format("{:.12f}", wanted.real_min);
        const auto step = static_cast<double>(draw(static_cast<std::uint64_t>(steps)));
        return format("{:.{}f}", (low + step) / scale + 0.0, decimals);
    }

    std::uint64_t draw(std::uint64_t max) {
        const std::uint64_t value = supply_.draws.draw(max);
        if (!draws_.add({value, max})) leave(SuppliedRead::End::too_long);
        return value;
    }

    Supply::Draw drawer() { return std::bind_front(&Supplier::draw, this); }

    [[nodiscard]] bool is_at_start_of_line() const {
        return text_.size() == 0 || text_.end()[-1] == '\n';
    }

    void append(std::string_view bytes) {
        for (const char byte : bytes) {
            if (!text_.add(byte)) leave(SuppliedRead::End::too_long);
        }
    }

    static constexpr time_t plugin_patience_s = 3;

    Supply supply_;
    const InputShape no_shape_{};
    LineBreaker breaker_{supply_.shape ? *supply_.shape : no_shape_};
    SharedList<Outcome> outcome_{1};
    SharedList<char> text_{size_limit / 4};
    SharedList<std::array<std::uint64_t, 2>> draws_{4 * supply_.most_values};
    SharedList<WatchedRead> reads_{supply_.keeps_reads ? supply_.most_values : 0};
    std::size_t values_ = 0;
    std::string last_name_;
    bool is_edge_of_list_ = false;
};

}  // namespace

bool asks_for_its_input(const Plugin& plugin) {
    if (plugin.abi().validate) return (plugin.abi().flags & TASKS_PLUGIN_VALIDATOR_ASKS) != 0;
    return !plugin.abi().interact && (plugin.solvers().front().flags & TASKS_SOLVER_ASKS) != 0;
}

SuppliedRead read_supplied(const Caller& caller, Supply supply) {
    return Supplier(std::move(supply)).run(caller);
}

}  // namespace host
