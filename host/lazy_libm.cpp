// Loading libm adds about a tenth to the time of `tasks run`, which calls none of it. These stand
// in for the functions that other commands use, and load it at the first call. A test
// notices when one is missing.
#include <dlfcn.h>
#include <gnu/lib-names.h>

#include <cstdio>
#include <cstdlib>

namespace {

void* find_in_libm(const char* name) {
    void* const library = dlopen(LIBM_SO, RTLD_LAZY);
    if (void* const function = library ? dlsym(library, name) : nullptr) return function;
    std::fprintf(stderr, "error: %s\n", dlerror());
    std::_Exit(2);
}

}  // namespace

#define FORWARD(name, ...)                                                             \
    static const auto real = reinterpret_cast<decltype(&(name))>(find_in_libm(#name)); \
    return real(__VA_ARGS__)

extern "C" {
double ceil(double x) { FORWARD(ceil, x); }
double erfc(double x) { FORWARD(erfc, x); }
double exp(double x) { FORWARD(exp, x); }
double exp2(double x) { FORWARD(exp2, x); }
int fegetround() { FORWARD(fegetround, ); }
int fesetround(int mode) { FORWARD(fesetround, mode); }
double floor(double x) { FORWARD(floor, x); }
double fmod(double x, double y) { FORWARD(fmod, x, y); }
double log(double x) { FORWARD(log, x); }
double log10(double x) { FORWARD(log10, x); }
double pow(double x, double y) { FORWARD(pow, x, y); }
double round(double x) { FORWARD(round, x); }
double sqrt(double x) { FORWARD(sqrt, x); }
}
