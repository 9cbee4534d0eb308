#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "plugin/library.hpp"
#include "process/serve.hpp"

int main(int argc, char** argv) {
    // A WorkerExecutor starts its workers from the running executable, which here is this one.
    if (argc == 2 && argv[1] == host::worker_argument) host::serve(host::load_plugin);
    return doctest::Context(argc, argv).run();
}
