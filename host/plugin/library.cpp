#include "plugin/library.hpp"

#include "base/descriptor.hpp"
#include "plugin/call.hpp"
#include "process/wire.hpp"

namespace host {
namespace {

class JobRunner {
public:
    JobRunner(const Plugin& plugin, const std::string& input, int output, JobState& state)
        : plugin_(plugin), abi_(plugin.abi()), input_(input), output_(output), state_(state) {}

    tasks_status operator()(const job::Describe& /*job*/) const {
        Manifest manifest = plugin_.manifest();
        manifest.samples = plugin_.samples();
        return reply(manifest);
    }

    tasks_status operator()(const job::Solve& job) const {
        const tasks_solver& solver = plugin_.solver(job.solver);
        state_.may_exit = (solver.flags & TASKS_SOLVER_MAY_EXIT) != 0;
        Call call(state_, output_);
        return call_on_input(call, solver.solve, solver.context);
    }

    tasks_status operator()(const job::Validate& /*job*/) const {
        Call call(state_, output_);
        return call_on_input(call, required(abi_.validate, "validator"), abi_.context);
    }

    tasks_status operator()(const job::Check& /*job*/) const {
        wire::Decoder parts(input_);
        const auto input = parts.take<std::string>();
        const auto output = parts.take<std::string>();
        const auto answer = parts.take<std::string>();
        Call call(state_, output_);
        return check(call, input, output, answer);
    }

    tasks_status operator()(const job::RunCommand& job) const {
        const tasks_command& command = plugin_.command(job.command);
        std::vector<const char*> arguments(job.arguments.size() + 1);
        std::ranges::transform(job.arguments, arguments.begin(), &std::string::c_str);
        Call call(state_, output_);
        call.arguments = arguments.data();
        return call_on_input(call, command.run, command.context);
    }

    tasks_status operator()(const job::Explain& /*job*/) const {
        std::string answer;
        Call call(state_, answer);
        const auto status = call_on_input(call, required(abi_.explain, "picture"), abi_.context);
        return reply(Explanation{std::move(call.pictures), answer}, status);
    }

    tasks_status operator()(const job::Generate& job) const {
        Call call(state_, output_);
        return generate(call, DrawSource(job.seed), job.size.value_or(abi_.max_size));
    }

    tasks_status operator()(const job::Record& job) const {
        Generated generated;
        DrawSource draws(job.recipe.seed);
        draws.record_in(generated.draws);
        if (job.script) draws.follow(*job.script);
        Call call(state_, generated.input);
        const auto status = generate(call, draws, job.recipe.size);
        return reply(generated, status);
    }

    tasks_status operator()(const job::GenerateMany& job) const {
        const Stopwatch clock;
        std::vector<std::string> inputs;
        std::size_t bytes = 0;
        do {
            const DrawSource draws(job.first.seed + inputs.size());
            Call call(state_, inputs.emplace_back());
            if (const auto status = generate(call, draws, job.first.size)) return status;
            bytes += inputs.back().size();
        } while (inputs.size() < job.count && bytes < job.bytes && clock.seconds() < job.seconds);
        return reply(inputs);
    }

    tasks_status operator()(const job::Loop& job) const {
        const tasks_solver& solver = plugin_.solver(job.solver);
        const auto inputs = wire::decode<std::vector<std::string>>(input_);
        const std::size_t calls = job.warm_up_calls + job.timed_calls;

        // Every answer is kept, to be compared once the clock has stopped. Filling the buffers now
        // keeps their page faults out of the timing.
        std::string answers(16 * calls, '\0');
        answers.clear();
        std::vector<std::size_t> ends(calls + 1);
        Call call(state_, answers);
        Stopwatch clock;
        for (std::size_t done = 0, next = 0; done < calls; ++done) {
            if (done == job.warm_up_calls) clock = {};
            state_.progress.store(next, std::memory_order_relaxed);
            call.input = lend(inputs[next]);
            if (const auto status = call.invoke(solver.solve, solver.context)) return status;
            ends[done + 1] = answers.size();
            if (++next == inputs.size()) next = 0;
        }
        Looped looped{clock.seconds(), {}};
        for (std::size_t done = 0; done < calls; ++done) {
            const std::size_t input = done % inputs.size();
            auto answer = answers.substr(ends[done], ends[done + 1] - ends[done]);
            if (done == input || answer != looped.answers[input].text) {
                looped.answers.push_back({input, std::move(answer)});
            }
        }
        return reply(looped);
    }

    tasks_status operator()(const job::Search& job) const {
        const tasks_solver& solver = plugin_.solver(job.solver);
        const tasks_solver& reference = plugin_.solver(job.reference);
        std::string result;
        Call call(state_, result);
        const Stopwatch clock;
        for (state_.progress = job.first; state_.progress < job.end; ++state_.progress) {
            const auto [seed, size] = job.schedule.at(state_.progress);
            if (const auto status = generate(call, DrawSource(seed), size)) return status;
            const auto input = normalised(std::exchange(result, {}));
            call.input = lend(input);
            if (const auto status = call.invoke(reference.solve, reference.context)) return status;
            const auto answer = std::exchange(result, {});
            const double started = clock.seconds();
            if (const auto status = call.invoke(solver.solve, solver.context)) return status;
            const double ended = clock.seconds();
            const auto output = std::exchange(result, {});

            const bool right =
                abi_.check ? check(call, input, output, answer) == TASKS_DONE : output == answer;
            if (!right || ended - started > job.time_limit_s)
                return reply(Mismatch{output, answer});
            if (ended > job.seconds) {
                ++state_.progress;
                break;
            }
        }
        return TASKS_DONE;
    }

    tasks_status operator()(const job::Execute& /*job*/) const {
        throw Error("a plugin cannot run an outside program");
    }

private:
    tasks_function required(tasks_function function, std::string_view what) const {
        plugin_.manifest().require(function != nullptr, what);
        return function;
    }

    tasks_status call_on_input(Call& call, tasks_function function, const void* context) const {
        call.input = lend(input_);
        state_.call_clock = {};
        const auto status = call.invoke(function, context);
        state_.call_s = state_.call_clock.seconds();
        return status;
    }

    tasks_status generate(Call& call, DrawSource draws, std::uint64_t size) const {
        plugin_.manifest().require_size(size);
        call.input = {"", 0};
        call.draws = draws;
        call.input_size = size;
        return call.invoke(abi_.generate, abi_.context);
    }

    tasks_status check(Call& call, const std::string& input, const std::string& output,
                       const std::string& answer) const {
        call.input = lend(input);
        call.output = lend(output);
        call.answer = lend(answer);
        const auto status = call.invoke(required(abi_.check, "checker"), abi_.context);
        call.output = call.answer = {"", 0};
        return status;
    }

    template <class Reply>
    [[nodiscard]] tasks_status reply(const Reply& value, tasks_status status = TASKS_DONE) const {
        if (status == TASKS_DONE) write_all(output_, wire::encode(value), "the result");
        return status;
    }

    const Plugin& plugin_;
    const tasks_plugin& abi_;
    const std::string& input_;
    int output_;
    JobState& state_;
};

}  // namespace

void perform(const Plugin& plugin, const Job& job, const std::string& input, int output,
             JobState& state) {
    state.phase = JobState::Phase::running;
    const tasks_status status = std::visit(JobRunner(plugin, input, output, state), job);
    if (status == TASKS_DONE) return state.finish(RunStatus::done);
    if (state.said().empty()) state.say(format("it returned status {} and gave no reason", status));
    state.finish(status == TASKS_REFUSED ? RunStatus::refused : RunStatus::failed);
}

}  // namespace host
