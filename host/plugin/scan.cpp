#include "plugin/scan.hpp"

#include <tasks/standalone/scan_avx2.hpp>

namespace host {

Scanner vector_scanner() { return tasks::standalone::vector_scanner(); }

}  // namespace host
