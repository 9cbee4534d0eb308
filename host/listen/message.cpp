#include "listen/message.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace host::listen {
namespace {

using Message = nlohmann::json;

double limit_in(const Message& message, const char* key) {
    return message.contains(key) && message[key].is_number() ? message[key].get<double>() : 0;
}

std::string file_in(const Message& message, const char* key, SentProblem& problem) {
    const Message stream = message.value(key, Message::object());
    const std::string type = stream.value("type", "std");
    if (type.starts_with("std")) return "";
    std::string name = stream.value("fileName", "");
    if (type == "file" && !name.empty() && !name.starts_with('.') && !mentions(name, "/") &&
        printable(name) == name) {
        return name;
    }
    problem.has_odd_files = true;
    return "";
}

}  // namespace

SentProblem read_message(const std::string& json) try {
    constexpr int deepest = 8;
    constexpr std::size_t most_samples = 1000;
    const auto message = Message::parse(json, [](int depth, auto /*event*/, auto& /*value*/) {
        if (depth > deepest) throw Error("it is nested too deeply");
        return true;
    });
    SentProblem problem{message.at("name"), message.value("url", ""),
                        message.contains("interactive") && message["interactive"] == true,
                        limit_in(message, "timeLimit"), limit_in(message, "memoryLimit")};
    problem.input_file = file_in(message, "input", problem);
    problem.output_file = file_in(message, "output", problem);
    for (const Message& test : message.at("tests").get_ref<const Message::array_t&>()) {
        problem.samples.push_back({test.at("input"), test.at("output")});
    }
    if (problem.samples.size() > most_samples) {
        throw Error("it has over {} samples", with_commas(most_samples));
    }
    return problem;
} catch (const Message::exception& error) {
    throw Error("it is not a problem from Competitive Companion: {}", shorten(error.what(), 200));
}

}  // namespace host::listen
