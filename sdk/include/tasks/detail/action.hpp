// How each kind of function that an author writes is called on the host's behalf.
#pragma once

#include <exception>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "tasks/picture.hpp"
#include "tasks/random.hpp"
#include "tasks/reader.hpp"
#include "tasks/writer.hpp"

namespace tasks {

using Arguments = std::vector<std::string_view>;

/// What a checker or an interactor may return: `{}` for full credit, or `{0.5, "the reason"}`.
struct Credit {
    double share = 1;
    std::string reason{};
};

namespace detail {

inline Reader reader_of(const tasks_call& call, tasks_bytes bytes) {
    return Reader({bytes.data, bytes.size}, call.scan_integers);
}

inline Arguments arguments_of(const tasks_call& call) {
    Arguments arguments;
    for (const auto* item = call.arguments; item && *item; ++item) arguments.emplace_back(*item);
    return arguments;
}

inline bool is_dialogue(const tasks_call& call) {
    return TASKS_HAS(tasks_call, &call, listen) && call.listen;
}

// The kinds of function: overloads of `perform`, told apart by signature.
using Solve = void (*)(Reader&, Writer&);
using Validate = void (*)(Reader&);
using Generate = void (*)(Random&, int, Writer&);
using Check = void (*)(Reader&, Reader&, Reader&);
using Interact = void (*)(Reader&, Reader&, Writer&);
using Explain = void (*)(Reader&, Pictures&, Writer&);
using Run = void (*)(const Arguments&, Reader&, Writer&);

/// The other signature that a kind of function may have.
template <class Kind>
struct Longer {
    using Signature = Kind;
};
template <>
struct Longer<Validate> {
    using Signature = void (*)(Reader&, std::string_view);
};
template <>
struct Longer<Generate> {
    using Signature = void (*)(Random&, int, Writer&, const Arguments&);
};
template <>
struct Longer<Check> {
    using Signature = Credit (*)(Reader&, Reader&, Reader&);
};
template <>
struct Longer<Interact> {
    using Signature = Credit (*)(Reader&, Reader&, Writer&);
};

inline void perform(const tasks_call& call, Solve solve) {
    Reader in = reader_of(call, call.input);
    Writer out(call);
    if (is_dialogue(call)) in.listen_to(call, out);
    in.ask_of(call);
    solve(in, out);
    // In a dialogue, the other side decides whether enough was said.
    if (!is_dialogue(call)) in.expect_end();
}

template <class Body>
void read_whole_input(const tasks_call& call, Body body) {
    Reader in = reader_of(call, call.input);
    if (TASKS_HAS(tasks_call, &call, flags) && (call.flags & TASKS_CALL_STRICT)) in.be_strict();
    in.ask_of(call);
    Writer out(call);
    body(in, out);
    in.expect_end();
}

/// Runs a checker's or an interactor's `body`. Only a refusal of what is `judged` is a rejection.
template <class Body>
void judge(const tasks_call& call, const Reader& input, Reader& judged, Body body) {
    try {
        if constexpr (std::is_void_v<decltype(body())>) {
            body();
        } else if (const Credit credit = body(); credit.share != 1) {
            if (!TASKS_HAS(tasks_call, &call, credit)) judged.refuse(credit.reason);
            call.report(&call, TASKS_NOWHERE, credit.reason.data(), credit.reason.size());
            return call.credit(&call, credit.share);
        }
        // In a dialogue, this would wait for a solution that is itself waiting for the end.
        if (!is_dialogue(call)) judged.expect_end();
    } catch (const Refusal& refusal) {
        if (refusal.reader == &judged) throw;
        const char* const file = refusal.reader == &input ? "input" : "answer";
        throw std::runtime_error(text("the ", file, " is bad: ", refusal.message));
    }
}

inline void perform(const tasks_call& call, Validate validate) {
    read_whole_input(call, [&](Reader& in, Writer&) { validate(in); });
}

inline void perform(const tasks_call& call, Longer<Validate>::Signature validate) {
    const char* const group = TASKS_HAS(tasks_call, &call, group) && call.group ? call.group : "";
    read_whole_input(call, [&](Reader& in, Writer&) { validate(in, group); });
}

inline void perform(const tasks_call& call, Generate generate) {
    Random random(call);
    Writer out(call);
    generate(random, static_cast<int>(call.input_size), out);
}

inline void perform(const tasks_call& call, Longer<Generate>::Signature generate) {
    Random random(call);
    Writer out(call);
    generate(random, static_cast<int>(call.input_size), out, arguments_of(call));
}

template <class Result>
void perform(const tasks_call& call, Result (*check)(Reader&, Reader&, Reader&)) {
    Reader input = reader_of(call, call.input);
    Reader output = reader_of(call, call.output);
    Reader answer = reader_of(call, call.answer);
    judge(call, input, output, [&] { return check(input, output, answer); });
}

template <class Result>
void perform(const tasks_call& call, Result (*interact)(Reader&, Reader&, Writer&)) {
    Reader input = reader_of(call, call.input);
    Reader from_solution = reader_of(call, {"", 0});
    Writer to_solution(call);
    from_solution.listen_to(call, to_solution);
    judge(call, input, from_solution, [&] { return interact(input, from_solution, to_solution); });
}

inline void perform(const tasks_call& call, Explain explain) {
    Pictures pictures(call);
    read_whole_input(call, [&](Reader& in, Writer& out) { explain(in, pictures, out); });
}

inline void perform(const tasks_call& call, Run run) {
    Reader in = reader_of(call, call.input);
    Writer out(call);
    run(arguments_of(call), in, out);
}

/// streams.hpp specialises this for solvers written for iostream.
template <class Function>
struct PortedSolver {};

/// An author's function of one kind. One of another signature gets a one-line compile error.
template <class Kind>
class Action {
public:
    Action() = default;

    template <class Function>
    Action(Function function) {  // NOLINT(*-explicit-*): `.validate = validate` must convert
        using Signature = std::conditional_t<std::is_convertible_v<Function, Kind>, Kind,
                                             typename Longer<Kind>::Signature>;
        if constexpr (std::is_convertible_v<Function, Signature>) {
            adopt<Signature>(function, [](const tasks_call& call, Erased erased) {
                perform(call, reinterpret_cast<Signature>(erased));
            });
        } else if constexpr (is<Solve> && requires { &PortedSolver<Function>::perform; }) {
            using Ported = PortedSolver<Function>;
            adopt<typename Ported::Kind>(function, [](const tasks_call& call, Erased erased) {
                Ported::perform(call, reinterpret_cast<typename Ported::Kind>(erased));
            });
            may_exit_ = true;
        } else {
            static_assert(!is<Solve>,
                          "tasks: a solver is void(tasks::Reader&, tasks::Writer&) or, with "
                          "<tasks/streams.hpp>, void(std::istream&, std::ostream&)");
            static_assert(!is<Validate>,
                          "tasks: a validator is void(tasks::Reader&), or void(tasks::Reader&, "
                          "std::string_view group)");
            static_assert(!is<Generate>,
                          "tasks: a generator is void(tasks::Random&, int size, tasks::Writer&), "
                          "and may take const tasks::Arguments& last");
            static_assert(!is<Check>,
                          "tasks: a checker is void(tasks::Reader& input, tasks::Reader& output, "
                          "tasks::Reader& answer), or returns tasks::Credit");
            static_assert(!is<Interact>,
                          "tasks: an interactor is void(tasks::Reader& input, tasks::Reader& "
                          "from_solution, tasks::Writer& to_solution), or returns tasks::Credit");
            static_assert(
                !is<Explain>,
                "tasks: explain is void(tasks::Reader&, tasks::Pictures&, tasks::Writer&)");
            static_assert(!is<Run>,
                          "tasks: a command is void(const tasks::Arguments&, tasks::Reader&, "
                          "tasks::Writer&)");
        }
    }

    explicit operator bool() const { return function_ != nullptr; }
    [[nodiscard]] bool may_exit() const { return may_exit_; }

    /// No exception gets past here.
    tasks_status operator()(const tasks_call* call) const noexcept {
        const auto report = [&](tasks_status status, std::size_t offset, std::string_view message) {
            call->report(call, offset, message.data(), message.size());
            return status;
        };
        try {
            perform_(*call, function_);
            return TASKS_DONE;
        } catch (const Refusal& refusal) {
            return report(TASKS_REFUSED, refusal.offset, refusal.message);
        } catch (const std::exception& error) {
            return report(TASKS_FAILED, TASKS_NOWHERE, error.what());
        } catch (...) {
            return report(TASKS_FAILED, TASKS_NOWHERE, "it threw what is not a std::exception");
        }
    }

private:
    using Erased = void (*)();
    using Perform = void (*)(const tasks_call&, Erased);

    template <class Other>
    static constexpr bool is = std::is_same_v<Kind, Other>;

    template <class Pointer>
    void adopt(Pointer function, Perform how) {
        function_ = reinterpret_cast<Erased>(function);
        perform_ = how;
    }

    Erased function_ = nullptr;
    Perform perform_ = nullptr;
    bool may_exit_ = false;
};

}  // namespace detail
}  // namespace tasks
