// tasks-listen PORT TEMPLATE: the server behind `tasks listen`. Either argument may be empty.
#include <httplib.h>

#include <array>
#include <mutex>

#include "base/error.hpp"
#include "base/system/terminal.hpp"
#include "base/text/units.hpp"
#include "listen/problem_files.hpp"

namespace host::listen {
namespace {

constexpr auto loopback = "127.0.0.1";
constexpr std::uint64_t largest_message = 16 * mebibyte;

/// The extension sends to all of these, each of which is some tool's. The popular tools' are last.
constexpr std::array usual_ports{10043, 6174, 10042, 4244, 1327, 10045, 27121};

struct Refusal {
    int status;
    std::string reason;
};

/// A page cannot send JSON to another site unless that agrees first, nor hide its origin. If its
/// own name is made to lead here, Host still shows that name.
std::optional<Refusal> refusal_of(const httplib::Request& request) {
    const std::string host = request.get_header_value("Host");
    const std::string name = host.substr(0, host.rfind(':'));
    const std::string origin = request.get_header_value("Origin");
    const bool is_an_extension = origin.substr(0, origin.find("://")).ends_with("-extension");
    if ((name != "localhost" && name != loopback) ||
        (request.has_header("Origin") && !is_an_extension)) {
        return Refusal{403, "it may have come from a web page"};
    }
    if (request.method != "POST" ||
        !request.get_header_value("Content-Type").starts_with("application/json")) {
        return Refusal{415, "it is not a POST of JSON"};
    }
    // The size of a body that comes in chunks, or compressed, is not known until too late.
    const auto size = parse_number(request.get_header_value("Content-Length"));
    if (!size || request.has_header("Transfer-Encoding") ||
        request.has_header("Content-Encoding")) {
        return Refusal{411, "it does not state its size"};
    }
    if (*size > largest_message) {
        return Refusal{413, "it is larger than " + format_bytes(largest_message)};
    }
    return std::nullopt;
}

void refuse(httplib::Response& response, const Refusal& refusal) {
    print_stderr(format("refused a message: {}\n", refusal.reason));
    response.status = refusal.status;
}

int bind_port(httplib::Server& server, const std::string& asked) {
    // The library's default would let two servers share a port, and each get half of a contest.
    server.set_socket_options([](int socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    if (asked.empty()) {
        for (const int port : usual_ports) {
            if (server.bind_to_port(loopback, port)) return port;
        }
        throw Error(
            "all of the extension's ports are taken; add one in its options, and give --port");
    }
    int port = std::stoi(asked);
    port = port == 0                             ? server.bind_to_any_port(loopback)
           : server.bind_to_port(loopback, port) ? port
                                                 : -1;
    if (port < 0) throw Error("cannot listen on port {}: it is taken, or not allowed", asked);
    return port;
}

void serve(const std::string& asked_port, const fs::path& source_template) {
    httplib::Server server;
    server.set_payload_max_length(largest_message);
    // Otherwise the unread body of a refused request would be taken for the next request.
    server.set_keep_alive_max_count(1);
    server.set_pre_routing_handler(
        [](const httplib::Request& request, httplib::Response& response) {
            const auto refusal = refusal_of(request);
            if (refusal) refuse(response, *refusal);
            return refusal ? httplib::Server::HandlerResponse::Handled
                           : httplib::Server::HandlerResponse::Unhandled;
        });
    std::mutex one_at_a_time;
    server.Post("/", [&](const httplib::Request& request, httplib::Response& response) {
        const std::lock_guard lock(one_at_a_time);
        try {
            print(write_problem(read_message(request.body), source_template));
        } catch (const std::runtime_error& error) {
            refuse(response, {400, printable(error.what())});
        }
    });
    print_stderr(
        format("listening on port {}; open a problem or a contest, and click the extension's +\n",
               bind_port(server, asked_port)));
    if (!server.listen_after_bind()) throw Error("cannot go on listening");
}

}  // namespace
}  // namespace host::listen

int main(int count, char** arguments) {
    try {
        if (count != 3) throw host::Error("usage: tasks-listen PORT TEMPLATE");
        host::listen::serve(arguments[1], arguments[2]);
        return 0;
    } catch (const std::exception& error) {
        host::print_stderr(host::format("error: {}\n", host::printable(error.what())));
        return static_cast<int>(host::ExitCode::error);
    }
}
